// The parts that a question's form is made of. Each reads its value from the page, and announces an edit with an
// "edited" event. A part's data-path is where the validator's messages about it belong; # stands for its row.

import { type AnyExtension, type Editor, Extension } from "@tiptap/core";
import { type Child, el } from "../../dom";
import { toBlocks, toContent } from "../convert";
import { createEditor } from "../create";
import type { Block } from "../model";
import { button, byID, iconButton, uniqueID } from "../ui/controls";

export interface Part<Value> {
  element: HTMLElement;
  read(): Value;
}

type Field = HTMLElement & { editor?: Editor };

export const edited = (element: Element) => element.dispatchEvent(new Event("edited", { bubbles: true }));

const goToNextRow = (element: Element) => element.dispatchEvent(new Event("nextrow", { bubbles: true }));

export function slot(path: string, classes: string, ...children: Child[]): HTMLElement {
  const element = el("div", classes, ...children);
  element.dataset.path = path;
  return element;
}

export function focusIn(element: Element | null | undefined): void {
  const field = element?.querySelector<Field>(".ProseMirror, input[type=text]");
  (field?.editor?.view ?? field)?.focus();
}

export function destroyEditors(element: Element): void {
  for (const field of element.querySelectorAll<Field>(".ProseMirror")) field.editor?.destroy();
}

const enterLeavesRow = Extension.create({
  name: "enterLeavesRow",
  priority: 250,
  addKeyboardShortcuts: () => ({
    Enter({ editor: { state, view } }) {
      const { $from, empty } = state.selection;
      return empty && $from.depth === 1 && $from.parent.type.name === "paragraph" && goToNextRow(view.dom);
    },
  }),
});

/** Text with everything that a lesson's can have. */
export function richText(
  path: string,
  label: string,
  blocks: Block[] | undefined,
  hint = label,
  extensions: AnyExtension[] = [],
): Part<Block[]> & { editor: Editor } {
  const { lang, dir } = byID("lesson");
  const field = el("div", { className: "prose rich-field", lang, dir });
  const editor = createEditor(field, {
    content: toContent(blocks),
    label,
    hint,
    extensions: path.includes("#") ? [enterLeavesRow] : extensions,
  });
  editor.on("update", () => edited(field));
  return { element: slot(path, "grow", field), editor, read: () => toBlocks(editor.state.doc.children) };
}

export function plainText(path: string, label: string, value = "", labelled = true): Part<string> {
  const input = el("input", {
    type: "text",
    id: uniqueID(),
    value,
    dir: "auto",
    oninput: () => edited(input),
  });
  input.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && goToNextRow(input));
  if (!labelled) Object.assign(input, { ariaLabel: label, placeholder: label });
  return {
    element: slot(path, "field grow", labelled && el("label", { htmlFor: input.id }, label), input),
    read: () => input.value,
  };
}

export function wholeNumber(path: string, label: string, value: number, min: number, max: number): Part<number> {
  const input = el("input", {
    type: "number",
    value: String(value),
    min: String(min),
    max: String(max),
    oninput: () => edited(input),
  });
  // What is not a whole number is sent as one out of range, for the validator to explain.
  const read = () => (/^\d{1,6}$/.test(input.value) && input.valueAsNumber >= min ? input.valueAsNumber : -1);
  return { element: slot(path, "", el("label", "inline-field", label, input)), read };
}

export function tick(label: string, checked = false, radioGroup?: string): Part<boolean> {
  const input = el("input", {
    type: radioGroup ? "radio" : "checkbox",
    name: radioGroup ?? "",
    checked,
    onchange: () => edited(input),
  });
  return { element: el("label", "check", input, el("span", {}, label)), read: () => input.checked };
}

export const heading = (text: string, hint?: string) => el("p", "part-heading", text, hint && el("span", "hint", hint));

/** A list whose rows can be added, moved and removed. */
export function rows<Value>(
  path: string,
  noun: string,
  values: Value[],
  empty: Value,
  make: (value: Value) => Part<Value>,
): Part<Value[]> {
  const list = el("div", "rows");
  const parts = new WeakMap<Element, Part<Value>>();
  const add = (value: Value) => {
    const part = make(value);
    const move = () => {
      if (row.previousElementSibling) row.after(row.previousElementSibling);
      if (!row.previousElementSibling) focusIn(row); // its button is gone
      edited(list);
    };
    const remove = () => {
      destroyEditors(row);
      row.remove();
      adder.focus();
      edited(list);
    };
    const tools = el(
      "div",
      "row-tools",
      iconButton("up", `Move ${noun} up`, move),
      iconButton("close", `Remove ${noun}`, remove),
    );
    const row: HTMLElement = slot(`${path}[#]`, "quiz-row", part.element, tools);
    row.addEventListener("nextrow", () => (row.nextElementSibling ? focusIn(row.nextElementSibling) : addEmpty()));
    parts.set(row, part);
    return list.appendChild(row);
  };
  const addEmpty = () => {
    focusIn(add(empty));
    edited(list);
  };
  const adder = button(`Add ${noun}`, addEmpty, "quiet small", "plus");
  for (const value of values) add(value);
  return {
    element: slot(path, "", list, adder),
    read: () => [...list.children].map((row) => parts.get(row)?.read() ?? empty),
  };
}
