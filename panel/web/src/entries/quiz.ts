// Improves the quiz forms of package lessonview, wherever and whenever they appear. They work without it.
import { makeSortable } from "../ordering";

function makeListsSortable(): void {
  for (const list of document.querySelectorAll<HTMLElement>(".quiz .items:has(select:not([hidden]))")) {
    makeSortable(list);
  }
}

async function fetchNextForm(form: HTMLFormElement): Promise<HTMLElement> {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const response = await fetch(form.action, { method: "POST", body }).catch(() => {
    throw new Error("The server could not be reached. Your answers are still here: try again.");
  });
  if (response.status === 401) throw new Error("You are signed out. Sign in from another tab, then try again here.");
  const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("quiz");
  if (!next) throw new Error("The answers could not be checked. Try again, or reload the page.");
  return next;
}

/** Grades in place, so that a failure costs the learner none of their answers. */
async function send(form: HTMLFormElement): Promise<void> {
  form.ariaBusy = "true";
  form.querySelector(":scope > .notice.danger")?.remove();
  try {
    const next = await fetchNextForm(form);
    form.replaceWith(next);
    next.focus({ preventScroll: true });
    next.scrollIntoView();
  } catch (reason) {
    const notice = document.createElement("p");
    notice.className = "notice danger";
    notice.role = "alert";
    notice.textContent = reason instanceof Error ? reason.message : String(reason);
    form.lastElementChild?.before(notice);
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
