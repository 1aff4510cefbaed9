import { isiOS, isMacOS } from "@tiptap/core";
import { el } from "../../dom";
import { type Icon, icon } from "./icons";

export function byID(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

let idsMade = 0;

export const uniqueID = () => `editor-${++idsMade}`;

type OnPress = (button: HTMLButtonElement) => void;

export function button(label: string, onPress: OnPress, classes = "", glyph?: Icon): HTMLButtonElement {
  const made = el("button", { type: "button", className: `button ${classes}` }, glyph && icon(glyph), label);
  made.onclick = () => onPress(made);
  return made;
}

export function iconButton(glyph: Icon, label: string, onPress: OnPress, keys?: string): HTMLButtonElement {
  const made = button("", onPress, "quiet icon-only", glyph);
  return Object.assign(made, { ariaLabel: label, title: keys ? `${label} (${keyName(keys)})` : label });
}

/** Writes a shortcut such as Mod-Shift-s as this keyboard names it. */
export function keyName(keys: string): string {
  const apple = isMacOS() || isiOS();
  const names: Record<string, string> = { Mod: apple ? "⌘" : "Ctrl", ArrowUp: "↑", ArrowDown: "↓" };
  return keys
    .split("-")
    .map((key) => names[key] ?? (key.length === 1 ? key.toUpperCase() : key))
    .join("+");
}

/** Keeps the caret where it is when something in the element is pressed. */
export function keepFocus<Made extends HTMLElement>(element: Made): Made {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

const waiting = new WeakMap<Element, () => void>();
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      watcher.unobserve(target);
      waiting.get(target)?.();
    }
  },
  { rootMargin: "800px" },
);

/** Runs work once the element is near the window, in the place of any work still waiting for it. */
export function whenNear(element: Element, work: () => void): void {
  waiting.set(element, work);
  watcher.observe(element);
}
