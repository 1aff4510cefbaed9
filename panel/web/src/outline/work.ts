// What the person is in the middle of, which must outlast the outline being drawn again.
import { outline, part } from "./rows";

const holderOf = (element: Element | null) => element?.closest("[id]")?.id ?? "";

/** Notes what is typed, being renamed, unfolded and focused, and returns the function that puts it all back. */
export function rememberWork(): () => void {
  const typed = [...outline.querySelectorAll<HTMLInputElement>(".outline-add input[id]")].filter(({ value }) => value);
  const renaming = [...outline.querySelectorAll(".outline-rename")].map((form) => ({ form, rowID: holderOf(form) }));
  const checksOpen = document.querySelector("#outline-margin details[open]") !== null;
  const focused = document.activeElement;
  const focusedID = holderOf(focused);
  return () => {
    // The old field itself goes back, since it knows its caret.
    for (const input of typed) document.getElementById(input.id)?.replaceWith(input);
    for (const { form, rowID } of renaming) {
      const row = document.getElementById(rowID);
      if (row) part(".outline-title", row).after(form);
    }
    document.querySelector("#outline-margin details")?.toggleAttribute("open", checksOpen);
    if (focused instanceof HTMLElement) successorOf(focused, focusedID)?.focus({ preventScroll: true });
  };
}

function successorOf(control: HTMLElement, holderID: string): HTMLElement | null | undefined {
  if (control.isConnected) return control;
  const holder = document.getElementById(holderID);
  return control.id ? holder : holder?.querySelector<HTMLElement>(`[class="${control.className}"]`);
}
