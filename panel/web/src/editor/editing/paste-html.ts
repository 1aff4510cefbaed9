// Word and Google Docs say what text means with styles. This turns those into the tags that the schema reads.
import type { PastedImage } from "./pictures";

const styleOf = (element: Element) => element.getAttribute("data-style") ?? "";

const styledAs: [RegExp, string][] = [
  [/(?<!-)font-weight:\s*(bold|[6-9]00)/, "b"],
  [/(?<!-)font-style:\s*italic/, "i"],
  [/text-decoration[^;]*line-through/, "s"],
  [/vertical-align:\s*sub/, "sub"],
  [/vertical-align:\s*super/, "sup"],
  [/(?<!-)font-family:\s*["']?(courier|consolas|menlo|monaco|[\w ]*mono\b)/i, "code"],
];

export function cleanHTML(html: string): { html: string; images: PastedImage[] } {
  // The Content-Security-Policy refuses styles even in a document that is never shown, so they are renamed unread.
  const inert = html
    .replace(/<style[\s>][\s\S]*?<\/style>/gi, "")
    .replace(/<[a-z][^>]*>/gi, (tag) => tag.replace(/\sstyle\s*=/gi, " data-style="));
  if (inert.includes("data-pm-slice")) return { html: inert, images: [] };
  const { body } = new DOMParser().parseFromString(inert, "text/html");
  for (const junk of body.querySelectorAll("script, meta, link, br.Apple-interchange-newline")) junk.remove();
  buildWordLists(body);
  for (const wrapper of body.querySelectorAll("b")) {
    if (/(?<!-)font-weight:\s*(normal|400)/.test(styleOf(wrapper))) wrapper.replaceWith(...wrapper.childNodes);
  }
  for (const span of body.querySelectorAll("span[data-style]")) {
    for (const [style, tag] of styledAs) {
      if (style.test(styleOf(span)) && !(tag === "b" && span.closest("h1, h2, h3, h4, h5, h6"))) wrapContent(span, tag);
    }
  }
  for (const title of body.querySelectorAll("p.MsoTitle, p.title")) title.replaceWith(wrapContent(title, "h1"));
  for (const item of body.querySelectorAll("li")) readTask(item);
  const images = [...body.querySelectorAll("img")].map(reduceImage);
  for (const table of body.querySelectorAll("table")) squareTable(table);
  for (const spacer of body.querySelectorAll("p, body > br")) {
    if (!spacer.textContent?.trim()) spacer.remove();
  }
  return { html: body.innerHTML, images };
}

function wrapContent(element: Element, tag: string): Element {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  return element.appendChild(wrapper);
}

/** Word writes a list as paragraphs that each name a level and begin with their own bullet or number. */
function buildWordLists(body: HTMLElement): void {
  let open: Element[] = [];
  for (const paragraph of body.querySelectorAll("p[data-style*='mso-list']")) {
    const [, list = "", level] = styleOf(paragraph).match(/mso-list:\s*(l\d+) level(\d+)/) ?? [];
    if (!level) continue;
    const marker = [...paragraph.querySelectorAll("span")].find((span) => /mso-list:\s*ignore/i.test(styleOf(span)));
    const number = marker?.textContent?.trim().match(/^\(?(\w+)(\.\w+)*[.)]/)?.[1];
    marker?.remove();
    const continues =
      paragraph.previousElementSibling === open[0] && (level !== "1" || open[0]?.getAttribute("data-list") === list);
    open = continues ? open.slice(0, Number(level)) : [];
    if (open.length < Number(level)) {
      const made = body.ownerDocument.createElement(number ? "ol" : "ul");
      made.setAttribute("data-list", list);
      made.setAttribute("start", String(Number(number) || 1));
      if (open.length > 0) open.at(-1)?.lastElementChild?.append(made);
      else paragraph.before(made);
      open.push(made);
    }
    open.at(-1)?.appendChild(body.ownerDocument.createElement("li")).append(paragraph);
  }
}

function readTask(item: HTMLElement): void {
  const box = item.querySelector(":scope > input[type=checkbox], :scope > p > input[type=checkbox]");
  if (box) item.dataset.task = box.hasAttribute("checked") ? "done" : "todo";
  if (item.role !== "checkbox") return;
  item.dataset.task = item.ariaChecked === "true" ? "done" : "todo";
  item.querySelector(":scope > img")?.remove(); // Google Docs draws the box
}

/** Nothing is fetched: only an image whose bytes came with the text is uploaded. */
function reduceImage(image: HTMLImageElement, index: number): PastedImage {
  const alt = image.alt.replace(/\s+/g, " ").trim();
  const words = alt || `[Picture ${index + 1}]`;
  const [, format, encoded] =
    image.getAttribute("src")?.match(/^data:image\/(\w+)[^,]*;base64,((?:[\w+/]*)={0,2})$/) ?? [];
  const line = image.ownerDocument.createElement("p");
  line.textContent = words;
  image.replaceWith(line);
  try {
    const bytes = encoded && Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
    return { words, alt, file: bytes ? new File([bytes], `picture.${format}`) : undefined };
  } catch {
    return { words, alt }; // the bytes were cut short
  }
}

const widestSpan = 50;

/** Gives each cell one line and one place: a merged cell keeps its text in the first of its places. */
function squareTable(table: HTMLTableElement): void {
  if (table.caption) table.before(wrapContent(table.caption, "p"));
  table.deleteCaption();
  const rows = [...table.rows];
  for (const [index, row] of rows.entries()) {
    for (let column = 0; column < row.cells.length; column++) {
      const cell = row.cells[column] as HTMLTableCellElement;
      const [wide, tall] = [Math.min(cell.colSpan, widestSpan), cell.rowSpan];
      cell.colSpan = cell.rowSpan = 1;
      for (let more = 1; more < wide; more++) row.insertCell(column + 1).rowSpan = tall;
      for (const below of rows.slice(index + 1, index + tall)) below.insertCell(Math.min(column, below.cells.length));
      const first = cell.querySelector("p") ?? cell;
      const align = `${styleOf(first)};${styleOf(cell)};text-align:${first.getAttribute("align")}`.match(
        /text-align:\s*(center|right)/,
      )?.[1];
      cell.dataset.align = index === 0 ? (align ?? "") : (rows[0]?.cells[column]?.dataset.align ?? "");
      for (const block of cell.querySelectorAll(
        "p, div, br, h1, h2, h3, h4, h5, h6, ul, ol, li, pre, blockquote, hr, table, tbody, thead, tr, td, th",
      )) {
        block.replaceWith(" ", ...block.childNodes, " ");
      }
    }
  }
}
