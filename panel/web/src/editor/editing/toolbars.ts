// The bars that float over selected text, a link or a table.

import { type Editor, Extension } from "@tiptap/core";
import { AllSelection, Plugin, TextSelection } from "@tiptap/pm/state";
import { type Child, el } from "../../dom";
import { styles } from "../schema/marks";
import { button, iconButton, keepFocus } from "../ui/controls";
import { icon } from "../ui/icons";
import { openMenu } from "../ui/menu";
import { type Anchor, float, textAnchor } from "../ui/popover";
import { requestComment } from "./block-menu";
import { blockTypes, insertAtom } from "./catalogue";
import { ancestor } from "./commands";
import { editLink, linkAtCaret, setLink } from "./link";
import { tableActions } from "./table";

interface Bar {
  label: string;
  /** Changes when the bar has to be made again. */
  key: string;
  anchor: Anchor;
  below?: boolean;
  controls(): Child[];
}

const gap = () => el("span", "gap");

function formatBar(editor: Editor): Bar | undefined {
  const { selection } = editor.state;
  const isText = selection instanceof TextSelection || selection instanceof AllSelection;
  if (!isText || selection.empty || selection.$from.parent.type.spec.code) return undefined;
  const anchor = textAnchor(editor.view, selection.from, selection.to);
  const turnInto = () => button("Turn into", () => openMenu(anchor, "Turn into", blockTypes(editor, "")), "quiet");
  return {
    label: "Format",
    key: `${selection.from}-${selection.to}`,
    anchor,
    below: matchMedia("(pointer: coarse)").matches, // a phone puts its own menu above
    controls: () => [
      turnInto(),
      gap(),
      ...styles.map(({ name, label, icon, keys }) => {
        const toggle = iconButton(icon, label, () => editor.commands.toggleMark(name), keys);
        toggle.dataset.mark = name;
        return toggle;
      }),
      gap(),
      iconButton("link", "Link", () => editLink(editor), "Mod-k"),
      iconButton("math", "Inline formula", () => insertAtom(editor, "inlineMath")),
      iconButton("comment", "Comment", () => requestComment(editor)),
    ],
  };
}

function linkBar(editor: Editor): Bar | undefined {
  const link = editor.state.selection.empty && linkAtCaret(editor);
  if (!link || editor.state.selection.from === link.to) return undefined;
  const href = link.href.replace(/^([^:]*)\.md(?=#|$)/, "$1"); // a lesson's address is relative to this one's
  return {
    label: "Link",
    key: `${link.from} ${link.href}`,
    anchor: textAnchor(editor.view, link.from),
    below: true,
    controls: () => [
      el(
        "a",
        { href, target: "_blank", rel: "noopener", className: "button quiet" },
        icon("open"),
        el("span", "truncate", link.href),
      ),
      iconButton("edit", "Edit link", () => editLink(editor), "Mod-k"),
      iconButton("trash", "Remove link", () => setLink(editor, null)),
    ],
  };
}

function tableBar(editor: Editor): Bar | undefined {
  const table = ancestor(editor.state.selection.$from, "table");
  const anchor = table && editor.view.nodeDOM(table.pos);
  if (!(anchor instanceof Element)) return undefined;
  return {
    label: "Table",
    key: String(table?.pos),
    anchor,
    controls() {
      const actions = tableActions(editor);
      const more = iconButton("more", "More table actions", () => {
        const place = more.getBoundingClientRect();
        openMenu({ getBoundingClientRect: () => place }, "Table actions", actions.slice(5));
      });
      return [...actions.slice(0, 5).map(({ icon = "table", label, run }) => iconButton(icon, label, run)), more];
    },
  };
}

function toolbarPlugin(editor: Editor): Plugin {
  let shown: { key: string; element: HTMLElement; remove(): void } | undefined;
  let selecting = false;
  let entering = false; // the focus is on its way from the text to the bar
  const hide = () => {
    const { remove } = shown ?? {};
    shown = undefined;
    remove?.();
  };
  const show = (bar: Bar) => {
    const element = keepFocus(
      el("div", { className: "toolbar", role: "toolbar", ariaLabel: bar.label }, ...bar.controls()),
    );
    element.onkeydown = ({ key, target }) => {
      const controls = [...element.querySelectorAll<HTMLElement>(".button")];
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) controls.at((controls.indexOf(target as HTMLElement) + step) % controls.length)?.focus();
      if (key === "Escape") editor.view.focus();
    };
    element.addEventListener("focusout", () => setTimeout(update));
    shown = {
      key: bar.label + bar.key,
      element,
      remove: float(element, bar.anchor, bar.below ? "bottom-start" : "top-start"),
    };
  };
  const update = () => {
    if (editor.isDestroyed || entering) return;
    const active = !selecting && (editor.view.hasFocus() || shown?.element.contains(document.activeElement));
    const bar = active ? (formatBar(editor) ?? linkBar(editor) ?? tableBar(editor)) : undefined;
    if (!bar || bar.label + bar.key !== shown?.key) hide();
    if (bar && !shown) show(bar);
    for (const toggle of shown?.element.querySelectorAll<HTMLElement>("[data-mark]") ?? []) {
      toggle.ariaPressed = String(editor.isActive(toggle.dataset.mark ?? ""));
    }
  };
  const release = () => {
    selecting = false;
    update();
  };
  return new Plugin({
    view: () => ({ update, destroy: hide }),
    props: {
      handleKeyDown(_, { key, altKey }) {
        if (key !== "F10" || !altKey || !shown) return false;
        entering = true;
        shown.element.querySelector<HTMLElement>(".button")?.focus();
        entering = false;
        return true;
      },
      handleDOMEvents: {
        blur: () => void setTimeout(update),
        mousedown(_, { button }) {
          selecting = button === 0;
          for (const type of ["mouseup", "dragend"]) document.addEventListener(type, release, { once: true });
        },
      },
    },
  });
}

export const toolbars = Extension.create({
  name: "toolbars",
  addProseMirrorPlugins() {
    return [toolbarPlugin(this.editor)];
  },
});
