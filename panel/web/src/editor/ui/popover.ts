import { autoUpdate, computePosition, flip, offset, type Placement, shift, size } from "@floating-ui/dom";
import type { EditorView } from "@tiptap/pm/view";
import { type Child, el } from "../../dom";
import { reasonOf } from "../../requests";
import { button, uniqueID } from "./controls";

export interface Anchor {
  getBoundingClientRect(): DOMRect;
}

/** Follows a stretch of the text. */
export function textAnchor(view: EditorView, from: number, to = from): Anchor {
  return {
    getBoundingClientRect() {
      const at = (position: number, side: number) =>
        view.coordsAtPos(Math.min(position, view.state.doc.content.size), side);
      const [start, end] = [at(from, 1), at(to, to > from ? -1 : 1)];
      return new DOMRect(
        Math.min(start.left, end.left),
        start.top,
        Math.abs(end.left - start.left),
        end.bottom - start.top,
      );
    },
  };
}

/** Keeps an element beside an anchor and inside the window, until the function that it returns is called. */
export function float(element: HTMLElement, anchor: Anchor, placement: Placement = "bottom-start"): () => void {
  const padding = { top: 56, right: 8, bottom: 8, left: 8 }; // clear of the editor's bar
  const fit = size({
    padding,
    apply: ({ availableHeight }) => element.style.setProperty("--room", `${Math.max(availableHeight, 160)}px`),
  });
  element.classList.add("floating");
  document.body.append(element);
  const stop = autoUpdate(anchor, element, async () => {
    const middleware = [offset(6), flip({ padding, flipAlignment: false }), shift({ padding }), fit];
    const { x, y } = await computePosition(anchor, element, { placement, strategy: "fixed", middleware });
    element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });
  return () => {
    stop();
    element.remove();
  };
}

/** Opens a small dialog that takes the focus. Escape closes it, and so does leaving it, after onLeave. */
export function popover(element: HTMLElement, label: string, anchor: Anchor, onLeave?: () => void): () => void {
  const opener = document.activeElement;
  Object.assign(element, { role: "dialog", ariaLabel: label, tabIndex: -1 });
  const remove = float(element, anchor);
  const listening = new AbortController();
  const close = () => {
    listening.abort();
    if (element.contains(document.activeElement) && opener instanceof HTMLElement) {
      opener.dispatchEvent(new Event("refocus"));
      opener.focus({ preventScroll: true });
    }
    remove();
  };
  for (const type of ["pointerdown", "focusin"]) {
    const leave = ({ target }: Event) => {
      if (element.contains(target as Node)) return;
      onLeave?.();
      close();
    };
    document.addEventListener(type, leave, { signal: listening.signal, capture: true });
  }
  element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });
  (element.querySelector<HTMLElement>("input, textarea") ?? element).focus({ preventScroll: true });
  return close;
}

interface Prompt {
  label: string;
  value?: string;
  hint?: string;
  /** Enter starts a new line. */
  lines?: boolean;
  onInput?: (value: string) => void;
}

/** Asks for a few values. Leaving the dialog keeps what was changed, and an error from submit is shown in it. */
export function ask(anchor: Anchor, prompts: Prompt[], submit: (values: string[]) => unknown, extra?: Child): void {
  const inputs = prompts.map(({ value = "", lines, onInput }) => {
    const input = lines ? el("textarea", { value, rows: 3 }) : el("input", { value, autocomplete: "off" });
    return Object.assign(input, { id: uniqueID(), dir: "auto", oninput: () => onInput?.(input.value) });
  });
  const fields = prompts.map(({ label, hint }, i) =>
    el("div", "field", el("label", { htmlFor: inputs[i]?.id }, label), inputs[i], hint && el("p", "hint", hint)),
  );
  const error = el("p", { className: "field-error", role: "alert", hidden: true });
  const done = button("Done", () => {}, "primary small");
  done.type = "submit";
  const form = el("form", "stack", ...fields, extra, error, el("div", "actions", done));
  const values = () => inputs.map((input) => input.value);
  const finish = async () => {
    if (done.ariaDisabled) return; // submit may move the focus, which counts as leaving
    done.ariaDisabled = "true";
    try {
      const outcome = submit(values());
      if (outcome instanceof Promise) await outcome;
      close();
    } catch (reason) {
      done.ariaDisabled = null;
      Object.assign(error, { textContent: reasonOf(reason), hidden: false });
    }
  };
  const close = popover(el("div", "ask", form), prompts[0]?.label ?? "", anchor, () => {
    if (values().some((value, i) => value !== (prompts[i]?.value ?? ""))) void finish();
  });
  inputs[0]?.select();
  form.onsubmit = (event) => {
    event.preventDefault();
    void finish();
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
}
