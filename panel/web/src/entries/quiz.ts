// Improves the quiz forms of package lessonview, wherever and whenever they appear. They work without it.

import { el } from "../dom";
import { makeSortable } from "../ordering";
import { fetchPage, reasonOf } from "../requests";

function makeListsSortable(): void {
  for (const list of document.querySelectorAll<HTMLElement>(".quiz .items:has(select:not([hidden]))")) {
    makeSortable(list);
  }
}

/** Grades in place, so that a failure costs the learner none of their answers. */
async function send(form: HTMLFormElement): Promise<void> {
  form.ariaBusy = "true";
  form.querySelector(":scope > .notice.danger")?.remove();
  try {
    const next = (await fetchPage(form.action, new FormData(form))).getElementById("quiz");
    if (!next) throw new Error("The answers could not be checked. Try again, or reload the page.");
    form.replaceWith(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView();
  } catch (reason) {
    const message = `${reasonOf(reason)} Your answers are still here.`;
    form.lastElementChild?.before(el("p", { className: "notice danger", role: "alert", lang: "en" }, message));
    form.ariaBusy = null;
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches(".quiz")) return;
  event.preventDefault();
  if (!form.ariaBusy) void send(form);
});

// Enter in a field would hand in the whole quiz. It goes on to the next field instead.
document.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !(field instanceof HTMLInputElement)) return;
  const controls = [...(field.closest(".quiz")?.querySelectorAll<HTMLInputElement>("input, select, button") ?? [])];
  const next = controls
    .slice(controls.indexOf(field) + 1)
    .find((control) => control.name !== field.name && !control.disabled && control.offsetParent);
  if (!next) return;
  event.preventDefault();
  next.focus();
});

makeListsSortable();
new MutationObserver((changes) => {
  const added = changes.flatMap((change) => [...change.addedNodes]);
  if (added.some((node) => node instanceof Element && (node.matches(".quiz") || node.querySelector(".quiz")))) {
    makeListsSortable();
  }
}).observe(document.body, { childList: true, subtree: true });
