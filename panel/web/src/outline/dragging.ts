// Moving a row with a mouse, pen or finger. The row itself travels through the list, so what is seen is what is saved.
import { Lift } from "./lift";
import { allRows, isSection, lessonsIn, outline, type Row, rowAt } from "./rows";

/** Within this many pixels of the window's top or bottom, the page scrolls: the nearer, the faster. */
const scrollZone = 72;

const middle = (element: Element) => {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
};

/** Puts a row before the first of the list's other rows that is below y. */
function placeIn(list: Element, row: Row, y: number): void {
  const below = [...list.children].find((other) => other !== row && middle(other) > y) ?? null;
  if (row.parentElement !== list || row.nextElementSibling !== below) list.insertBefore(row, below);
}

function follow(row: Row, y: number): void {
  const sections = allRows("section");
  const section = sections.findLast((candidate) => candidate.getBoundingClientRect().top <= y) ?? sections[0];
  if (section?.parentElement) placeIn(isSection(row) ? section.parentElement : lessonsIn(section), row, y);
}

function drag(row: Row, start: PointerEvent): void {
  const ended = new AbortController();
  const lift = new Lift(row);
  let y = start.clientY;
  let moving = false;

  const frame = () => {
    if (ended.signal.aborted) return;
    scrollBy(0, (Math.min(0, y - scrollZone) + Math.max(0, y - innerHeight + scrollZone)) / 2);
    follow(row, y);
    requestAnimationFrame(frame);
  };
  const begin = () => {
    moving = true;
    // Sections are dragged with their lessons out of the way, and the page must not jump as those go.
    const before = row.getBoundingClientRect().top;
    outline.classList.add("dragging", `dragging-${row.dataset.kind}`);
    scrollBy(0, row.getBoundingClientRect().top - before);
    frame();
  };
  const end = (saved: boolean) => {
    if (moving && saved) follow(row, y);
    ended.abort();
    outline.classList.remove("dragging", `dragging-${row.dataset.kind}`);
    if (saved) void lift.putDown();
    else lift.putBack();
    if (moving) row.firstElementChild?.scrollIntoView({ block: "nearest" });
  };

  const move = ({ clientY }: PointerEvent) => {
    y = clientY;
    if (!moving && Math.abs(y - start.clientY) > 4) begin();
  };
  addEventListener("pointermove", move, ended);
  addEventListener("pointerup", () => end(true), ended);
  addEventListener("pointercancel", () => end(false), ended);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(false), ended);
}

export function watchDragging(): void {
  outline.addEventListener("pointerdown", (event) => {
    const row = rowAt(event, ".grip");
    if (!row || event.button !== 0 || !event.isPrimary) return;
    // The row leaves the page for an instant at each move, and would take a finger's events with it.
    outline.setPointerCapture(event.pointerId);
    drag(row, event);
  });
}
