import { drawIcon, el } from "./dom";

const arrows = { up: "M8 13V3M4 7l4-4 4 4", down: "M8 3v10M4 9l4 4 4-4" };

function arrowButton(direction: keyof typeof arrows, item: HTMLElement, move: () => void): HTMLButtonElement {
  const ariaLabel = `Move ${direction}: ${item.querySelector(".prose")?.textContent?.trim()}`;
  return el(
    "button",
    { type: "button", className: "button quiet icon-only", ariaLabel, onclick: move },
    drawIcon(arrows[direction]),
  );
}

/** Lets a quiz's items be moved by buttons and by dragging. Their hidden lists of places follow. */
export function makeSortable(list: HTMLElement): void {
  const status = el("p", { className: "visually-hidden", role: "status" });
  list.after(status);
  let dragged: HTMLElement | undefined;

  const moved = (item: HTMLElement) => {
    for (const [place, select] of list.querySelectorAll("select").entries()) select.selectedIndex = place;
    status.textContent = `Now at place ${[...list.children].indexOf(item) + 1} of ${list.children.length}`;
  };

  for (const select of list.querySelectorAll("select")) {
    const item = select.parentElement as HTMLElement;
    select.hidden = true;
    // The neighbour is what moves, so that the pressed button keeps the focus.
    const up = () => {
      if (item.previousElementSibling) item.after(item.previousElementSibling);
      moved(item);
    };
    const down = () => {
      if (item.nextElementSibling) item.before(item.nextElementSibling);
      moved(item);
    };
    item.append(arrowButton("up", item, up), arrowButton("down", item, down));

    item.draggable = true;
    item.addEventListener("dragstart", () => {
      dragged = item;
      item.classList.add("dragged");
    });
    item.addEventListener("dragend", () => {
      dragged = undefined;
      item.classList.remove("dragged");
    });
    item.addEventListener("dragover", (event) => {
      if (!dragged) return;
      event.preventDefault();
      if (dragged === item) return;
      const { top, height } = item.getBoundingClientRect();
      if (event.clientY < top + height / 2) item.before(dragged);
      else item.after(dragged);
      moved(dragged);
    });
  }
}
