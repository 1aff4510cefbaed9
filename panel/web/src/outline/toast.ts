// Telling the person what happened.
import { el } from "../dom";
import { part } from "./rows";

const toast = part("#outline-toast");
const undoButton = part("#outline-undo");
let undo: (() => void) | undefined;

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  part("#outline-status").textContent = text;
}

/** Shows a message until it is dismissed or replaced. Its Undo takes the focus, since the row that had it is gone. */
export function say(text: string, options: { failed?: boolean; undo?: () => void } = {}): void {
  undo = options.undo;
  part("span", toast).textContent = text;
  toast.classList.toggle("failed", options.failed === true);
  toast.hidden = false;
  undoButton.hidden = !undo;
  if (undo) undoButton.focus();
  announce(text);
}

export function hideToast(): void {
  toast.hidden = true;
}

export function watchToast(): void {
  part("#outline-dismiss").addEventListener("click", hideToast);
  undoButton.addEventListener("click", () => {
    hideToast();
    undo?.();
  });
}

/** Shows why a form was refused, beside its field. */
export function refuse(input: HTMLInputElement, reason: string): void {
  const error = el("p", { className: "field-error", role: "alert" }, reason);
  input.form?.querySelector(".field-error")?.remove();
  input.form?.append(error);
  input.ariaInvalid = "true";
  const withdraw = () => {
    error.remove();
    input.ariaInvalid = null;
  };
  input.addEventListener("input", withdraw, { once: true });
  input.focus();
}
