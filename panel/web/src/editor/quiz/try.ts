import { el } from "../../dom";
import { fetchPage } from "../../requests";
import { opening } from "../server";
import { byID } from "../ui/controls";
import { openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";

/** Shows the saved quiz as a learner gets it. The page's "quiz" script sends its form. */
export async function tryQuiz(flush: () => Promise<boolean>): Promise<void> {
  const action = `${opening.lessonPath}/try`;
  const page = (await flush()) ? await fetchPage(action).catch(() => undefined) : undefined;
  if (!page) return toast("The quiz can be tried once it is saved.", { error: true });
  const { lang, dir } = byID("lesson");
  const sheet = el("div", { lang, dir }, ...page.body.childNodes);
  sheet.addEventListener("submit", ({ target }) => (target as HTMLFormElement).setAttribute("action", action));
  const leftOut = document.querySelector(".question-summary .danger") !== null;
  const warning =
    leftOut && el("p", "notice warning", "An unfinished question is left out, or shown as it was last saved.");
  openDialog("Try the quiz", warning, sheet).classList.add("wide");
}
