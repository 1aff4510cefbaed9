import { type Child, el } from "../../dom";
import { iconButton } from "./controls";

/** Opens a modal dialog, which is removed when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const head = el(
    "div",
    "spread",
    el("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  const dialog: HTMLDialogElement = el("dialog", { className: "editor-dialog", ariaLabel: title }, head, ...content);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
