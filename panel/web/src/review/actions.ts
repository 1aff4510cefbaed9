// What follows a link or a button inside a card.
import { el } from "../dom";
import { fetchPage } from "../requests";
import { announce, goTo, loadBody, reloadBody, reloadCard, rowNamed, setOpen, visibleCards, working } from "./cards";
import { tally } from "./ticks";

const partOf = (element: Element | null) => element?.closest<HTMLElement>(".diff-row")?.dataset.part;

export function focusOn(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: element.matches(".change") });
}

/** Follows a link to another drawing of the card's lesson: all its changes, or with a box for a comment. */
export function follow(card: HTMLElement, link: HTMLAnchorElement): Promise<void> {
  const selection = getSelection();
  const selected = link.closest(".diff-row")?.contains(selection?.anchorNode ?? null)
    ? selection?.toString().trim()
    : "";
  return working(card, link, async () => {
    await loadBody(card, link.href);
    const field = card.querySelector<HTMLTextAreaElement>("#new-comment");
    const quote = field?.form?.querySelector<HTMLInputElement>("[name=quote]");
    if (quote && selected) quote.value = selected;
    if (field) field.focus();
    else focusOn(card);
  });
}

export function cancelComment(card: HTMLElement, form: HTMLFormElement): void {
  const [holder, row] = [form.parentElement, form.closest<HTMLElement>(".diff-row")];
  form.remove();
  if (holder?.childElementCount === 0) holder.remove();
  focusOn(row ?? card);
}

/** Draws the whole page again, keeping the ticks and the note, near where the person was. */
function redrawPage(card: HTMLElement): void {
  const button = document.querySelector<HTMLButtonElement>("[name=refresh]");
  if (!button?.form) {
    location.assign(location.pathname.replace(/\/[^/]*$/, ""));
    return;
  }
  const cards = visibleCards();
  const neighbour = cards[cards.indexOf(card) + 1] ?? cards[cards.indexOf(card) - 1];
  card.remove();
  button.formAction = `${location.pathname}#${neighbour?.id ?? ""}`;
  button.click();
}

async function afterMark(card: HTMLElement, button: HTMLButtonElement): Promise<void> {
  const reviewed = card.classList.toggle("is-reviewed", button.value === "true");
  Object.assign(button, { value: String(!reviewed), ariaPressed: String(reviewed) });
  tally();
  if (!reviewed || (!document.querySelector("[data-lesson]:not(.is-reviewed)") && visibleCards().length === 1)) return;
  await setOpen(card, false);
  const cards = visibleCards();
  const next = cards.slice(cards.indexOf(card)).find((other) => other.matches("[data-lesson]:not(.is-reviewed)"));
  if (next) await goTo(next);
  else document.querySelector<HTMLElement>("#note")?.focus();
}

async function afterUndo(card: HTMLElement, part: string | undefined): Promise<void> {
  if (!card.dataset.lesson) return location.assign(location.pathname);
  const fresh = await reloadCard(card);
  if (!fresh) return redrawPage(card);
  const row = rowNamed(fresh, part);
  focusOn(row?.checkVisibility() ? row : fresh);
  announce("That change was undone in the draft.");
}

async function afterComment(card: HTMLElement, form: HTMLFormElement): Promise<void> {
  const part = partOf(form);
  form.reset();
  await reloadBody(card);
  const open = card.querySelectorAll(".review-thread textarea[id^=reply]").length;
  card.querySelector(".has-comments")?.remove();
  const badge = el("span", "badge info has-comments", open === 1 ? "1 comment" : `${open} comments`);
  if (open > 0) card.querySelector(".change-name")?.append(badge);
  const row = rowNamed(card, part);
  focusOn(row?.checkVisibility() ? row : card);
  announce("The comments were updated.");
}

/** Sends a form in the background. `then` says how much has to be drawn again. */
export function submit(
  card: HTMLElement,
  form: HTMLFormElement,
  button: HTMLButtonElement,
  then: string,
): Promise<void> {
  return working(card, button, async () => {
    await fetchPage(button.getAttribute("formaction") ?? form.action, new FormData(form, button));
    if (then === "mark") await afterMark(card, button);
    else if (then === "card") await afterUndo(card, partOf(button));
    else if (then === "body") await afterComment(card, form);
    else redrawPage(card);
  });
}
