// One menu serves every row, which keeps a long outline light.
import { actions } from "./actions";
import { neighbour, outline, part, type Row, rowAt } from "./rows";
import { refresh } from "./server";

const menu = part("#outline-menu");
const items = [...menu.querySelectorAll("button")];
let owner: Row | undefined;

function open(row: Row): void {
  const opener = part(".more", row);
  for (const item of items) {
    const { action, only } = item.dataset;
    item.hidden = only !== undefined && only !== row.dataset.kind;
    item.disabled = (action === "up" || action === "down") && !neighbour(row, action === "up");
  }
  owner = row;
  opener.ariaExpanded = "true";
  menu.showPopover();
  const { top, bottom, right } = opener.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight + 8 < innerHeight;
  menu.style.top = `${scrollY + (fitsBelow ? bottom + 4 : Math.max(8, top - menu.offsetHeight - 4))}px`;
  menu.style.left = `clamp(8px, ${right - menu.offsetWidth}px, 100% - ${menu.offsetWidth + 8}px)`;
  items[0]?.focus({ preventScroll: true });
}

function close(): void {
  const row = owner;
  owner = undefined;
  if (!row) return;
  const opener = part(".more", row);
  opener.ariaExpanded = null;
  if (menu.contains(document.activeElement)) opener.focus();
  menu.hidePopover();
}

function walk(event: KeyboardEvent): void {
  const usable = items.filter((item) => !item.hidden && !item.disabled);
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move) {
    event.preventDefault();
    usable.at((usable.indexOf(event.target as HTMLButtonElement) + move) % usable.length)?.focus();
  } else if (event.key === "Escape" || event.key === "Tab") {
    close();
    refresh();
  }
}

export function watchMenu(): void {
  menu.addEventListener("keydown", walk);
  document.addEventListener("click", (event) => {
    const [was, clicked] = [owner, rowAt(event, ".more")];
    const item = items.find((candidate) => event.composedPath().includes(candidate));
    close();
    if (clicked && outline.contains(clicked)) {
      event.preventDefault();
      if (clicked !== was) open(clicked);
    } else if (was && item) {
      actions[item.dataset.action ?? ""]?.(was);
    }
    if (was) refresh();
  });
}
