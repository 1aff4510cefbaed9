// Which rows are shown: the filter, and the sections that are folded.
import { allRows, outline, part, type Row, rowAt, sectionOf, titleOf } from "./rows";

/** A shorter outline is taken in at a glance, and needs no tools. */
const longOutline = 8;

const filter = part<HTMLInputElement>("#outline-filter");
const show = part<HTMLSelectElement>("#outline-show");
const foldAll = part("#outline-fold");
const storageKey = `folded ${outline.dataset.path}`;
const folded = new Set<string>(JSON.parse(sessionStorage.getItem(storageKey) ?? "[]"));

const wanted: Record<string, string> = {
  "": "*",
  unpublished: ':not([data-status="published"])',
  comments: ":has(.icon-comment)",
  checks: ":has([data-checks])",
};

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function applyView(): void {
  const words = plain(filter.value).split(/\s+/).filter(Boolean);
  const filtered = words.length > 0 || show.value !== "";
  const sections = allRows("section");
  for (const section of sections) {
    const lessons = allRows("lesson", section);
    for (const lesson of lessons) {
      const text = filtered ? plain(`${titleOf(section)} ${titleOf(lesson)}`) : "";
      lesson.hidden = !words.every((word) => text.includes(word)) || !lesson.matches(wanted[show.value] ?? "*");
    }
    section.hidden = filtered && lessons.every((lesson) => lesson.hidden);
    const shut = !filtered && folded.has(section.id);
    section.classList.toggle("folded", shut);
    part(".fold", section).ariaExpanded = String(!shut);
  }
  outline.classList.toggle("filtered", filtered);
  part("#outline-no-match").hidden = !filtered || sections.some((section) => !section.hidden);
  part("#outline-tools").hidden = !filtered && allRows("lesson").length < longOutline;
  foldAll.textContent = sections.every(({ id }) => folded.has(id)) ? "Expand all" : "Collapse all";
}

function fold(sections: Row[], shut: boolean): void {
  for (const { id } of sections) folded[shut ? "add" : "delete"](id);
  sessionStorage.setItem(storageKey, JSON.stringify([...folded]));
  applyView();
}

/** Unfolds the section that a lesson is in. */
export function reveal(row: Row): void {
  if (row !== sectionOf(row) && folded.has(sectionOf(row).id)) fold([sectionOf(row)], false);
}

export function watchView(): void {
  filter.addEventListener("input", applyView);
  show.addEventListener("change", applyView);
  foldAll.addEventListener("click", () => {
    const sections = allRows("section");
    fold(sections, !sections.every(({ id }) => folded.has(id)));
  });
  outline.addEventListener("click", (event) => {
    const section = rowAt(event, ".fold");
    if (section) fold([section], !folded.has(section.id));
  });
  applyView();
  const target = allRows("lesson").find(({ id }) => `#${encodeURIComponent(id)}` === location.hash);
  if (target) reveal(target);
}
