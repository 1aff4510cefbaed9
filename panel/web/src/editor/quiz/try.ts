import { opening } from "../server";
import { openDialog } from "../ui/dialog";
import { byID, el } from "../ui/dom";
import { toast } from "../ui/toast";

/** Shows the saved quiz as a learner gets it. The page's "quiz" script sends its form. */
export async function tryQuiz(flush: () => Promise<boolean>): Promise<void> {
  const action = `${opening.lessonPath}/try`;
  const response = (await flush()) ? await fetch(action).catch(() => undefined) : undefined;
  if (!response?.ok) return toast("The quiz can be tried once it is saved.", { error: true });
  const { lang, dir } = byID("lesson");
  const sheet = el("div", { lang, dir, innerHTML: await response.text() });
  sheet.addEventListener("submit", ({ target }) => (target as HTMLFormElement).setAttribute("action", action));
  const leftOut = document.querySelector(".question-summary .danger") !== null;
  const warning =
    leftOut && el("p", "notice warning", "An unfinished question is left out, or shown as it was last saved.");
  openDialog("Try the quiz", warning, sheet).classList.add("wide");
}
