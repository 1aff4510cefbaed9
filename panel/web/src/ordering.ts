const SVG = "http://www.w3.org/2000/svg";
const arrows = { up: "M8 13V3M4 7l4-4 4 4", down: "M8 3v10M4 9l4 4 4-4" };

function arrowButton(direction: keyof typeof arrows, item: HTMLElement, move: () => void): HTMLButtonElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", arrows[direction]);
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("class", "icon");
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.append(path);
  const button = document.createElement("button");
  button.type = "button";
  button.className = "button quiet icon-only";
  button.ariaLabel = `Move ${direction}: ${item.querySelector(".prose")?.textContent?.trim()}`;
  button.append(icon);
  button.addEventListener("click", move);
  return button;
}

/** Lets a quiz's items be moved by buttons and by dragging. Their hidden lists of places follow. */
export function makeSortable(list: HTMLElement): void {
  const status = document.createElement("p");
  status.className = "visually-hidden";
  status.role = "status";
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
