import { type Child, el } from "../../dom";
import { iconButton } from "./controls";

const shownFor = 8000;
const mostAtOnce = 3;
const toasts = el("div", { className: "toasts", role: "status" });
document.body.append(toasts);

/** Says something in passing. An error stays until it is dismissed. */
export function toast(message: string, { error = false, action = undefined as Child } = {}): void {
  [...toasts.children].find((shown) => shown.firstChild?.textContent === message)?.remove();
  const dismiss = () => shown.remove();
  const shown = el(
    "div",
    error ? "toast error" : "toast",
    el("p", "grow", message),
    action,
    iconButton("close", "Dismiss", dismiss),
  );
  if (action instanceof HTMLElement) action.addEventListener("click", dismiss);
  if (!error) setTimeout(dismiss, action ? 2 * shownFor : shownFor);
  toasts.append(shown);
  if (toasts.children.length > mostAtOnce) toasts.firstElementChild?.remove();
}
