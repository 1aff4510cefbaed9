// The review page: opens, marks, undoes and comments in place, so that ticks and the place on the page are kept.
import { cancelComment, follow, submit } from "../review/actions";
import { cardOf, describe, goTo, setOpen, visibleCards } from "../review/cards";
import { listenForKeys } from "../review/keys";
import { filter, pack, tally, tick } from "../review/ticks";
import { useLocalTime } from "../review/zone";

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const which = event.target.closest<HTMLElement>("[data-tick]")?.dataset.tick;
  if (which) tick(which);
  const link = event.target.closest<HTMLAnchorElement>("a:is([data-toggle], [data-load], [data-cancel])");
  const card = cardOf(link);
  if (!link || !card) return;
  event.preventDefault();
  const thread = link.closest("form");
  if (link.matches("[data-toggle]")) void setOpen(card, link.ariaExpanded !== "true");
  else if (thread) cancelComment(card, thread);
  else void follow(card, link);
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter: button } = event;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !(button instanceof HTMLButtonElement)) return;
  const [card, then] = [cardOf(button), button.dataset.then ?? form.dataset.then];
  if (!card || !then) return;
  event.preventDefault();
  void submit(card, form, button, then);
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[data-find], [data-filter]")) filter();
  else if (target.matches("[name=change]")) tally();
});

function openLinkedCard(): void {
  const card = cardOf(document.querySelector(":target"));
  if (card?.matches(":target")) void goTo(card);
}

document.querySelector("#publish")?.addEventListener("formdata", (event) => pack((event as FormDataEvent).formData));
document.querySelectorAll<HTMLInputElement>("input[type=datetime-local]").forEach(useLocalTime);
visibleCards().forEach(describe);
addEventListener("hashchange", openLinkedCard);
addEventListener("load", openLinkedCard);
listenForKeys();
