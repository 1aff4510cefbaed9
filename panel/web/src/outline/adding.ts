// Adding sections and lessons without leaving the field, so that a whole outline can be typed in one go.
import { reasonOf } from "../requests";
import { allRows, outline, part } from "./rows";
import { send } from "./server";
import { announce, refuse } from "./toast";

async function add(form: HTMLFormElement): Promise<void> {
  const input = part<HTMLInputElement>("[name=title]", form);
  const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
  input.value = "";
  try {
    await send(form.action, fields);
    announce(`Added ${fields.title}.`);
    const lastSection = fields.section ? undefined : allRows("section").at(-1);
    const next = part<HTMLInputElement>(`[id="${input.id}"]`);
    if (lastSection && next.value === "") part("[name=title]", lastSection).focus();
    document.activeElement?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    const shown = part<HTMLInputElement>(`[id="${input.id}"]`);
    shown.value ||= fields.title ?? "";
    refuse(shown, reasonOf(error));
  }
}

export function watchAdding(): void {
  outline.addEventListener("submit", (event) => {
    if (!(event.target instanceof HTMLFormElement && event.target.matches(".outline-add"))) return;
    event.preventDefault();
    void add(event.target);
  });
}
