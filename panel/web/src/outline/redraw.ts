// Bringing the page up to date with a newer copy of itself.
import { allRows, part } from "./rows";
import { applyView } from "./view";
import { rememberWork } from "./work";

const sourcesIn = (page: Document) => new Map(allRows("section", page).map(({ id, outerHTML }) => [id, outerHTML]));

/** Each section as the server last sent it. Those that have not changed are left alone, which a long outline needs. */
let sent = sourcesIn(document);

export function redraw(page: Document): void {
  const restore = rememberWork();
  const [shown, next, sources] = [allRows("section"), allRows("section", page), sourcesIn(page)];
  const sameSections = shown.length === next.length && shown.every(({ id }, i) => id === next[i]?.id);
  if (sameSections) {
    for (const [i, section] of next.entries()) {
      if (sources.get(section.id) !== sent.get(section.id)) shown[i]?.replaceWith(section);
    }
  }
  for (const region of ["#course-head", "#outline-margin", ...(sameSections ? [] : ["#outline-body"])]) {
    part(region).replaceChildren(...part(region, page).childNodes);
  }
  sent = sources;
  applyView();
  restore();
}
