// What is ticked and reviewed, and which cards are in view.

const all = <T extends HTMLElement>(selector: string) => [...document.querySelectorAll<T>(selector)];
const pins = () => all<HTMLInputElement>("input[name=change]");
const ticked = () => pins().filter((pin) => pin.checked || pin.type === "hidden");

export function tally(): void {
  const reviewed = all(".change.is-reviewed").length;
  document.querySelector("[data-ticked]")?.replaceChildren(String(ticked().length));
  document.querySelector("[data-reviewed]")?.replaceChildren(String(reviewed));
  document.querySelector("#progress")?.setAttribute("value", String(reviewed));
}

/** Ticks or unticks the cards that are in view. "Only reviewed" leaves alone what cannot be marked. */
export function tick(which: string): void {
  for (const box of all<HTMLInputElement>(".change:not([hidden]) input[name=change][type=checkbox]")) {
    if (which !== "reviewed") box.checked = which === "all";
    else if (box.closest("[data-lesson]")) box.checked = box.closest(".is-reviewed") !== null;
  }
  tally();
}

export function filter(): void {
  const words = document.querySelector<HTMLInputElement>("[data-find]")?.value.trim().toLocaleLowerCase() ?? "";
  const kind = document.querySelector<HTMLSelectElement>("[data-filter]")?.value ?? "*";
  for (const card of all(".change")) {
    card.hidden = !card.matches(kind) || !card.querySelector("h3")?.textContent?.toLocaleLowerCase().includes(words);
  }
}

/** Sends the ticks as one value, since the server reads at most 10,000, and lists the cards as they are now. */
export function pack(form: FormData): void {
  const joined = (inputs: HTMLInputElement[]) => inputs.map((input) => input.value).join(" ");
  form.set("change", joined(ticked()));
  form.set("shown", joined(pins()));
}
