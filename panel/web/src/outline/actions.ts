// What the row menu does.
import { reasonOf } from "../requests";
import { Lift } from "./lift";
import { part, pathOf, type Row, step, titleOf } from "./rows";
import { attempt, send } from "./server";
import { announce, refuse, say } from "./toast";
import { reveal } from "./view";

function rename(row: Row): void {
  const form = part<HTMLFormElement>("form", part<HTMLTemplateElement>("#outline-rename").content);
  const editor = document.importNode(form, true);
  const input = part<HTMLInputElement>("input", editor);
  // The row may have been drawn again by then, with the editor moved into it.
  const close = () => {
    const line = editor.parentElement;
    const hadFocus = editor.contains(document.activeElement);
    editor.remove();
    if (line && hadFocus) part(".more", line).focus();
  };
  editor.addEventListener("reset", close);
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  editor.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await send(`${pathOf(row)}/rename`, { title: input.value });
      announce("Renamed.");
      close();
    } catch (error) {
      refuse(input, reasonOf(error));
    }
  });
  input.value = titleOf(row);
  part(".outline-title", row).after(editor);
  input.focus();
  input.select();
}

function nudge(row: Row, up: boolean): Promise<void> {
  const lift = new Lift(row);
  step(row, up);
  reveal(row);
  part(".more", row).focus();
  return lift.putDown();
}

async function trash(row: Row): Promise<void> {
  const path = pathOf(row);
  const notice = (await attempt(`${path}/trash`))?.querySelector(".notice.once")?.textContent;
  if (!notice) return;
  const undo = async () => {
    if (await attempt(`${path}/restore`)) document.getElementById(row.id)?.querySelector<HTMLElement>(".more")?.focus();
  };
  say(notice, { undo });
}

export const actions: Record<string, (row: Row) => unknown> = {
  rename,
  trash,
  up: (row) => nudge(row, true),
  down: (row) => nudge(row, false),
  elsewhere: (row) => location.assign(pathOf(row)),
  history: (row) => location.assign(`${part<HTMLAnchorElement>("a.outline-title", row).pathname}/history`),
  duplicate: async (row) => (await attempt(`${pathOf(row)}/duplicate`)) && announce("The copy is below the lesson."),
};
