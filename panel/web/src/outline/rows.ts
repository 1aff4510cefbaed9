// The outline's rows: finding them, saying where they stand, and moving them on the page alone.

/** A part of the page that the template always has. */
export function part<Part extends Element = HTMLElement>(selector: string, within: ParentNode = document): Part {
  const found = within.querySelector<Part>(selector);
  if (!found) throw new Error(`The outline has no ${selector}.`);
  return found;
}

export const outline = part("#outline");

/** A row is the `<li>` of a section or a lesson. */
export type Row = HTMLElement;

export const allRows = (kind: "section" | "lesson", within: ParentNode = outline): Row[] => [
  ...within.querySelectorAll<Row>(`[data-kind="${kind}"]`),
];

/** The row whose control an event came from, if that control matches the selector. */
export function rowAt({ target }: Event, control: string): Row | undefined {
  return (target instanceof Element && target.closest(control)?.closest<Row>("[data-kind]")) || undefined;
}

export const isSection = (row: Row) => row.dataset.kind === "section";
export const titleOf = (row: Row) => part(".outline-title", row).textContent;
export const sectionOf = (row: Row) => row.closest<Row>('[data-kind="section"]') ?? row;
export const lessonsIn = (section: Row) => part(".outline-lessons", section);
export const positionOf = (row: Row) => [...(row.parentElement?.children ?? [])].indexOf(row) + 1;

/** Where a row's plain forms are. Each action is beneath it. */
export const pathOf = (row: Row) => part<HTMLAnchorElement>(".more", row).pathname;

export function describePlace(row: Row): string {
  const place = `${positionOf(row)} of ${row.parentElement?.childElementCount}`;
  return isSection(row) ? `section ${place}` : `${place} in ${titleOf(sectionOf(row))}`;
}

/** The next row up or down. Past the end of its section, a lesson's is the next section. */
export function neighbour(row: Row, up: boolean): Row | null {
  const beside = (element: Element) => (up ? element.previousElementSibling : element.nextElementSibling) as Row | null;
  return beside(row) ?? beside(sectionOf(row));
}

/** Moves a row one place, if there is one. */
export function step(row: Row, up: boolean): void {
  const other = neighbour(row, up);
  if (!other) return;
  if (isSection(other) === isSection(row)) other[up ? "before" : "after"](row);
  else lessonsIn(other)[up ? "append" : "prepend"](row);
}
