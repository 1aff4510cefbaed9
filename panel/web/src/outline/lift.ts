// A row in the air: it can be moved about the page, and is then either put down, which saves it, or put back.
import { describePlace, isSection, pathOf, positionOf, type Row, sectionOf, titleOf } from "./rows";
import { attempt, refresh } from "./server";
import { announce } from "./toast";
import { reveal } from "./view";

export class Lift {
  private readonly parent: HTMLElement | null;
  private readonly next: Element | null;

  constructor(readonly row: Row) {
    this.parent = row.parentElement;
    this.next = row.nextElementSibling;
    row.classList.add("lifted");
  }

  async putDown(): Promise<void> {
    const { row } = this;
    row.classList.remove("lifted");
    reveal(row);
    announce(`${titleOf(row)} is now ${describePlace(row)}.`);
    if (row.parentElement === this.parent && row.nextElementSibling === this.next) return refresh();
    const section = isSection(row) ? "" : (sectionOf(row).dataset.slug ?? "");
    const saved = await attempt(`${pathOf(row)}/move`, { section, position: String(positionOf(row)) });
    if (!saved && row.isConnected) this.putBack();
  }

  putBack(): void {
    const focused = document.activeElement;
    this.row.classList.remove("lifted");
    this.parent?.insertBefore(this.row, this.next?.parentElement === this.parent ? this.next : null);
    if (focused instanceof HTMLElement) focused.focus();
    refresh();
  }
}
