// Opening, closing and redrawing the card of one change.
import { el } from "../dom";
import { fetchPage, reasonOf } from "../requests";
import { tally } from "./ticks";

export const cardOf = (element: Element | null) => element?.closest<HTMLElement>(".change") ?? null;
export const visibleCards = () => [...document.querySelectorAll<HTMLElement>(".change:not([hidden])")];
const bodyOf = (card: HTMLElement) => card.querySelector<HTMLElement>(".change-body");
const toggleOf = (card: HTMLElement) => card.querySelector<HTMLAnchorElement>("[data-toggle]");

/** The server draws everything. The script fetches the pages that links lead to, and takes parts of them. */
const fetchPart = async (url: string, selector: string) => (await fetchPage(url)).querySelector<HTMLElement>(selector);

export function announce(text: string): void {
  document.querySelector("[data-announce]")?.replaceChildren(text);
}

/** Runs one request for a card at a time, and says beside `near` why it failed. */
export async function working(card: HTMLElement, near: Element | null, work: () => Promise<void>): Promise<void> {
  if (card.ariaBusy === "true") return;
  card.ariaBusy = "true";
  card.querySelector(".change-error")?.remove();
  try {
    await work();
  } catch (failure) {
    const notice = el("p", { className: "notice danger change-error", role: "alert" }, reasonOf(failure));
    (
      near?.closest(".review-thread, .diff-row")?.querySelector(".review-reply, .diff-content") ??
      near?.closest(".change-foot") ??
      card.querySelector(".change-head") ??
      card
    ).append(notice);
  } finally {
    card.ariaBusy = null;
  }
}

/** Gives a redrawn part what the person had typed and unfolded in the old one. */
function carryOver(old: Element, fresh: Element): void {
  for (const field of old.querySelectorAll("textarea")) {
    const twin = fresh.querySelector<HTMLTextAreaElement>(`#${CSS.escape(field.id)}`);
    if (twin) twin.value = field.value;
  }
  for (const fold of old.querySelectorAll<HTMLElement>("details[open][data-fold]")) {
    fresh.querySelector(`[data-fold="${CSS.escape(fold.dataset.fold ?? "")}"]`)?.setAttribute("open", "");
  }
  // A comment that is still being written stays under its block.
  const draft = old.querySelector<HTMLTextAreaElement>("#new-comment");
  const composer = draft?.value && !fresh.querySelector("#new-comment") ? draft.form : null;
  if (!composer) return;
  const row = rowNamed(fresh, composer.closest<HTMLElement>(".diff-row")?.dataset.part);
  const holder = el("div", row ? "diff-below" : "change-notes", composer);
  if (row) row.append(holder);
  else fresh.querySelector(".change-foot")?.before(holder);
  row?.closest("details")?.setAttribute("open", "");
}

export const rowNamed = (within: Element, part: string | undefined) =>
  within.querySelector<HTMLElement>(`[data-part="${CSS.escape(part ?? "")}"]`);

/** Shows the span at `url` in a card. Its revision numbers are in the address, so it is what the card's pin means. */
export async function loadBody(card: HTMLElement, url: string): Promise<void> {
  const fresh = await fetchPart(url, ".change-body");
  if (!fresh) throw new Error("The changes could not be shown. Check for new changes, and try again.");
  const old = bodyOf(card);
  if (old) carryOver(old, fresh);
  if (old) old.replaceWith(fresh);
  else card.append(fresh);
  describe(card);
}

export const reloadBody = (card: HTMLElement) => loadBody(card, bodyOf(card)?.dataset.src ?? "");

/** Draws a card again at its lesson's newest revision, pin and all. Gives null if the lesson no longer differs. */
export async function reloadCard(card: HTMLElement): Promise<HTMLElement | null> {
  const fresh = await fetchPart(`${card.dataset.lesson}/publish`, ".change[data-lesson]");
  if (!fresh) return null;
  carryOver(card, fresh);
  const [before, after] = [card, fresh].map((side) => side.querySelector<HTMLInputElement>("[name=change]"));
  if (before && after) after.checked = before.checked;
  card.replaceWith(fresh);
  describe(fresh);
  tally();
  return fresh;
}

/** Tells assistive technology that the title opens and closes the card. */
export function describe(card: HTMLElement): void {
  const toggle = toggleOf(card);
  if (toggle) Object.assign(toggle, { role: "button", ariaExpanded: String(bodyOf(card)?.hidden === false) });
}

export async function setOpen(card: HTMLElement, open: boolean): Promise<void> {
  const [body, toggle] = [bodyOf(card), toggleOf(card)];
  if (!toggle) return;
  if (body) body.hidden = !open;
  else if (open) await working(card, null, () => loadBody(card, toggle.href));
  describe(card);
}

export async function goTo(card: HTMLElement): Promise<void> {
  card.hidden = false;
  card.focus({ preventScroll: true });
  await setOpen(card, true);
  card.scrollIntoView();
}
