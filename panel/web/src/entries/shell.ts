// What every page gets: copy buttons, menus that close, dialogs and confirmations.
import { copyText } from "../clipboard";

const openMenus = () => document.querySelectorAll<HTMLDetailsElement>("details.menu[open]");

function closeMenusAwayFrom(target: Element): void {
  for (const menu of openMenus()) {
    if (!menu.contains(target)) menu.open = false;
  }
}

/** Does what `command` and `commandfor` do, in a browser that does not know them. */
function commandDialog(button: Element): void {
  const dialog = document.getElementById(button.getAttribute("commandfor") ?? "");
  if ("commandForElement" in button || !(dialog instanceof HTMLDialogElement)) return;
  if (button.getAttribute("command") === "close") dialog.close();
  else dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  closeMenusAwayFrom(target);
  const commander = target.closest("button[commandfor]");
  if (commander) commandDialog(commander);
  const copier = target.closest<HTMLElement>("button[data-copy]");
  const source = copier?.previousElementSibling;
  if (copier && source) void copyText(source, copier);
});

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element) closeMenusAwayFrom(target);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || document.querySelector("dialog[open]")) return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }
});

// A menu that would open past the edge of the window is pulled back in.
document.addEventListener(
  "toggle",
  ({ target }) => {
    const items = target instanceof Element && target.querySelector<HTMLElement>(":scope.menu[open] > .menu-items");
    if (!items) return;
    items.style.translate = "";
    const { left, right } = items.getBoundingClientRect();
    items.style.translate = `${Math.max(0, 8 - left) + Math.min(0, innerWidth - 8 - right)}px`;
  },
  true,
);

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm ?? (event.target as HTMLFormElement).getAttribute("data-confirm");
    if (question && !confirm(question)) event.preventDefault();
  },
  true,
);

// The server knows only UTC.
document.addEventListener("pointerover", ({ target }) => {
  if (target instanceof HTMLTimeElement && target.dateTime) {
    target.title = new Date(target.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
});
