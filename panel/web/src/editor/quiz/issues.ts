import { el } from "../../dom";
import type { Issue } from "../model";
import { uniqueID } from "../ui/controls";

function pathOf(slot: HTMLElement): string {
  const row = slot.closest(".quiz-row");
  return (
    slot.dataset.path?.replace("#", String([...(row?.parentElement?.children ?? [])].indexOf(row as Element))) ?? ""
  );
}

const fieldOf = (slot: HTMLElement) =>
  slot.querySelector(":scope > .ProseMirror, :scope > input, :scope > .inline-field > input");

/** Puts each message in the slot with its path, or else in the nearest that would hold it, or else in the last resort. */
export function placeIssues(slots: HTMLElement[], lastResort: HTMLElement, issues: Issue[]): void {
  for (const slot of [...slots, lastResort]) {
    for (const old of slot.querySelectorAll(":scope > .issue")) old.remove();
    for (const name of ["aria-invalid", "aria-describedby"]) fieldOf(slot)?.removeAttribute(name);
  }
  const byPath = new Map(slots.map((slot) => [pathOf(slot), slot])); // of two with one path, the inner
  for (const { path, message, advice } of issues) {
    let within = path;
    while (within && !byPath.has(within)) within = within.replace(/(\.?\w+|\[\d+\]|.)$/, "");
    const slot = byPath.get(within) ?? lastResort;
    const blank = path.match(/^blanks\[(\d+)\]/)?.[1];
    const words = blank ? `Blank ${Number(blank) + 1}: ${message}` : message;
    const note = slot.appendChild(
      el("p", { className: advice ? "issue advice" : "issue field-error", id: uniqueID() }, words),
    );
    fieldOf(slot)?.setAttribute("aria-describedby", note.id);
    if (!advice) fieldOf(slot)?.setAttribute("aria-invalid", "true");
  }
}
