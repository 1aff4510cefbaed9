// What the row menu does.
import { Lift } from "./lift";
import { part, pathOf, type Row, step, titleOf } from "./rows";
import { attempt, refresh, send } from "./server";
import { announce, refuse, say } from "./toast";
import { reveal } from "./view";

function rename(row: Row): void {
  const title = part(".outline-title", row);
  const form = part<HTMLFormElement>("form", part<HTMLTemplateElement>("#outline-rename").content);
  const editor = document.importNode(form, true);
  const input = part<HTMLInputElement>("input", editor);
  const close = () => {
    const hadFocus = editor.contains(document.activeElement);
    editor.remove();
    if (hadFocus) part(".more", row).focus();
    refresh();
  };
  editor.addEventListener("reset", close);
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  editor.addEventListener("submit", (event) => {
    event.preventDefault();
    send(`${pathOf(row)}/rename`, { title: input.value }).then(
      () => {
        title.textContent = input.value;
        announce("Renamed.");
        close();
      },
      (error: Error) => refuse(input, error.message),
    );
  });
  input.value = titleOf(row);
  title.after(editor);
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
