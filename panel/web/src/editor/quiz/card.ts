import { el, fill } from "../../dom";
import { plainText } from "../convert";
import { insertAtom } from "../editing/catalogue";
import type { Issue, Question, QuestionType } from "../model";
import { blank } from "../schema/inline";
import { button, iconButton, keepFocus } from "../ui/controls";
import { type MenuItem, openMenu } from "../ui/menu";
import { destroyEditors, edited, focusIn, heading, richText, wholeNumber } from "./fields";
import { placeIssues } from "./issues";
import { questionTypes } from "./types";

/** One question: a line that sums it up, and its form, which is made when it is first opened. */
export class Card {
  readonly element = el("li", "question-card");
  private readonly summary = el("button", { type: "button", className: "question-summary", ariaExpanded: "false" });
  private readonly form = el("div", { className: "question-form", hidden: true });
  private readonly words = el("bdi", "question-prompt grow truncate");
  private readonly facts = el("span", "row");
  private issues: Issue[] = [];
  private read?: () => Question;

  constructor(
    public question: Question,
    actions: (card: Card) => MenuItem[],
  ) {
    this.element.dataset.question = question.id;
    const more = iconButton("more", "Question actions", () => openMenu(more, "Question actions", actions(this)));
    this.summary.append(this.words, this.facts);
    this.element.append(el("div", "question-head", this.summary, more), this.form);
    this.summary.onclick = () => this.setOpen(!!this.form.hidden);
    this.form.addEventListener("edited", () => this.readForm());
    // While a new question is being written, what it lacks is a list of things to do rather than of mistakes.
    this.form.addEventListener("focusout", ({ relatedTarget: next }) => {
      if (next instanceof Element && !this.element.contains(next) && !next.closest(".floating"))
        this.element.classList.remove("fresh");
    });
    this.summarise();
  }

  setOpen(open: boolean): void {
    if (open && !this.read) this.build();
    this.form.hidden = !open;
    this.summary.ariaExpanded = String(open);
  }

  readForm(): void {
    this.question = this.read?.() ?? this.question;
    this.summarise();
  }

  focus(): void {
    if (this.form.hidden) this.summary.focus();
    else focusIn(this.form);
  }

  /** Shows someone else's version. */
  replace(question: Question): void {
    const hadFocus = this.form.contains(document.activeElement);
    this.question = question;
    if (this.read) this.build();
    if (hadFocus) this.focus();
    this.summarise();
  }

  showIssues(issues: Issue[]): void {
    if (issues.length + this.issues.length === 0) return;
    this.issues = issues;
    this.summarise();
    if (this.read) this.placeIssues();
  }

  private placeIssues(): void {
    placeIssues([...this.form.querySelectorAll<HTMLElement>("[data-path]")], this.form, this.issues);
  }

  private summarise(): void {
    const tips = this.issues.length;
    const badge = this.issues.some((issue) => !issue.advice)
      ? el("span", "badge danger", "Unfinished")
      : tips > 0 && el("span", "badge warning", tips > 1 ? `${tips} tips` : "1 tip");
    this.words.textContent = plainText(this.question.prompt) || "New question";
    fill(this.facts, badge, el("span", "hint roomy", questionTypes[this.question.type].label));
  }

  private build(): void {
    destroyEditors(this.form);
    const { id } = this.question;
    const prompt = richText("prompt", "Question", this.question.prompt, "Write the question", [blank]);
    const explanation = richText("explanation", "Explanation", this.question.explanation, "Why the answer is right");
    const points = wholeNumber("points", "Points", this.question.points ?? 1, 1, 99);
    const choices = Object.entries(questionTypes).map(([value, { label }]) => el("option", { value }, label));
    const select = el("select", { ariaLabel: "Type of question" }, ...choices);
    select.value = this.question.type;
    const type = () => select.value as QuestionType;
    const makeBlank = keepFocus(button("Make a blank", () => insertAtom(prompt.editor, "blank"), "small", "blank"));
    const blanks = el(
      "div",
      "row",
      makeBlank,
      el("span", "hint", "Select the words to hide first. Click a blank to accept more answers."),
    );

    let answers = questionTypes[type()].answers(this.question);
    let written = this.question; // the answers of every type that was tried, so that going back loses none
    blanks.hidden = type() !== "cloze";
    select.onchange = () => {
      written = { ...written, ...answers.read() };
      const next = questionTypes[type()].answers(written);
      destroyEditors(answers.element);
      answers.element.replaceWith(next.element);
      answers = next;
      blanks.hidden = type() !== "cloze";
      edited(select);
    };
    this.read = () => ({
      id,
      type: type(),
      prompt: prompt.read(),
      explanation: explanation.read(),
      points: points.read(),
      ...answers.read(),
    });
    const why = el("div", {}, heading("Explanation", "Shown after answering"), explanation.element);
    fill(this.form, el("div", "spread", select, points.element), prompt.element, blanks, answers.element, why);
    this.placeIssues();
  }
}
