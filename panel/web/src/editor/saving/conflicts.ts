import { el } from "../../dom";
import type { Choice, Conflict } from "../model";
import { button, byID } from "../ui/controls";

const subjects = {
  title: "The title",
  block: "This passage",
  question: "This question",
  pass_percent: "The pass mark",
  order: "The order of the questions",
};

/** Shows the first conflict at the foot of the window. It never takes the focus from someone who is typing. */
export function showConflicts(
  conflicts: Conflict[] = [],
  authors: string[] = [],
  choose: (key: string, choice: Choice) => void,
): void {
  const old = document.getElementById("conflict");
  const [conflict] = conflicts;
  const drawn = JSON.stringify([conflict, conflicts.length]);
  if (old?.dataset.drawn === drawn) return;
  const hadFocus = old?.contains(document.activeElement);
  old?.remove();
  if (!conflict) return;
  const { lang, dir } = byID("lesson");
  const version = (heading: string, label: string, side: "ours" | "theirs") => {
    const shown = conflict[side]
      ? el("div", { className: "prose", innerHTML: conflict[side], lang, dir })
      : el("p", "muted", "Deleted");
    return el(
      "div",
      "conflict-version",
      el("h3", {}, heading),
      el("div", { className: "diff", tabIndex: 0 }, shown),
      button(label, () => choose(conflict.key, side)),
    );
  };
  const others = authors.length > 0 ? new Intl.ListFormat("en").format(authors) : "Someone else";
  const canKeepBoth = conflict.subject === "block" && conflict.ours && conflict.theirs;
  const head = el(
    "div",
    "spread",
    el(
      "div",
      { role: "alert" },
      el("h2", {}, `${subjects[conflict.subject]} has two versions`),
      el("p", "muted", `${others} edited the lesson while you did. Choose what to keep.`),
    ),
    conflicts.length > 1 && el("span", "badge warning", `${conflicts.length - 1} more after this`),
    canKeepBoth && button("Keep both", () => choose(conflict.key, "both")),
  );
  const versions = el(
    "div",
    "conflict-versions",
    version("Yours", "Keep mine", "ours"),
    version("Theirs", "Use theirs", "theirs"),
  );
  const panel = el("section", { id: "conflict", className: "conflict", ariaLabel: "Two versions" }, head, versions);
  panel.dataset.drawn = drawn;
  byID("editor").append(panel);
  if (hadFocus) panel.querySelector<HTMLElement>(".diff")?.focus();
}
