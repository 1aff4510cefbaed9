import { el, fill } from "../../dom";
import { type Issue, type ListPatch, newID, patchList, type Question, type QuestionType, type Quiz } from "../model";
import { opening } from "../server";
import { button, byID } from "../ui/controls";
import { type MenuItem, openMenu } from "../ui/menu";
import { toast } from "../ui/toast";
import { Card } from "./card";
import { destroyEditors, type Part, slot, wholeNumber } from "./fields";
import { placeIssues } from "./issues";
import { tryQuiz } from "./try";
import { questionTypes } from "./types";

/** The lesson's questions, beneath its text. */
export class QuizEditor {
  private cards: Card[];
  private passMark!: Part<number>;
  private readonly list = el("ol", "question-list");
  private readonly settings = el("div", "actions");
  private readonly whole = slot("questions", "");
  private readonly hint = el("p", "muted", "A few questions let learners check what they understood.");
  private readonly unfinished = el(
    "p",
    { className: "hint", hidden: true },
    "An unfinished question is kept in this browser, and saved once it is complete.",
  );
  private readonly adder = button("Add a question", (anchor) => this.offerTypes(anchor), "", "plus");

  constructor(
    public value: Quiz,
    private readonly onChange: () => void,
    private readonly flush: () => Promise<boolean>,
  ) {
    this.cards = value.questions.map((question) => this.card(question));
    const importer = el(
      "a",
      { href: `${opening.lessonPath}/questions`, className: "button quiet" },
      "Import questions",
    );
    const [head, foot] = [
      el("div", "spread", el("h2", {}, "Quiz"), this.settings),
      el("div", "actions", this.adder, importer),
    ];
    const section = el(
      "section",
      { className: "quiz-editor", id: "lesson-quiz", ariaLabel: "Quiz" },
      head,
      this.hint,
      this.whole,
      this.list,
      foot,
      this.unfinished,
    );
    section.addEventListener("edited", () => this.changed());
    byID("lesson-quiz").replaceWith(section);
    this.showPassMark(value.pass_percent);
    this.arrange();
  }

  take(questions?: ListPatch<Question>, passPercent?: number): void {
    if (passPercent !== undefined) this.showPassMark(passPercent);
    if (questions) {
      const cards = new Map(this.cards.map((card) => [card.question.id, card]));
      for (const question of questions.changed) cards.get(question.id)?.replace(question);
      this.cards = patchList(this.value.questions, questions, ({ id }) => id).map(
        (question) => cards.get(question.id) ?? this.card(question),
      );
      this.arrange();
    }
    this.gather();
  }

  showIssues(issues: Issue[]): void {
    for (const card of this.cards) card.showIssues(issues.filter(({ question }) => question === card.question.id));
    placeIssues(
      [this.passMark.element],
      this.whole,
      issues.filter(({ question }) => !question),
    );
    this.unfinished.hidden = !issues.some(({ question, advice }) => question && !advice);
  }

  reveal(id: string): HTMLElement | undefined {
    const card = this.cards.find(({ question }) => question.id === id);
    card?.setOpen(true);
    return card?.element;
  }

  private card(question: Question): Card {
    return new Card(question, (card) => this.actionsOf(card));
  }

  private gather(): void {
    this.value = { pass_percent: this.passMark.read(), questions: this.cards.map((card) => card.question) };
  }

  private changed(): void {
    this.gather();
    this.onChange();
  }

  private showPassMark(percent: number): void {
    this.passMark = wholeNumber("pass_percent", "Pass mark (%)", percent, 0, 100);
    fill(
      this.settings,
      this.passMark.element,
      button("Try it", () => tryQuiz(this.flush), "", "play"),
    );
  }

  /** Moves only the cards that are out of place, since moving one takes the focus from it. */
  private arrange(): void {
    const wanted = new Set<Element>(this.cards.map((card) => card.element));
    for (const gone of [...this.list.children].filter((element) => !wanted.has(element))) {
      destroyEditors(gone);
      gone.remove();
    }
    for (const [index, { element }] of this.cards.entries()) {
      if (this.list.children[index] !== element) this.list.insertBefore(element, this.list.children[index] ?? null);
    }
    this.hint.hidden = this.cards.length > 0;
    this.settings.hidden = this.list.hidden = this.cards.length === 0;
  }

  /** Puts a card at an index or, with none, takes it out. */
  private place(card: Card, index?: number): void {
    this.cards = this.cards.filter((other) => other !== card);
    if (index !== undefined) this.cards.splice(Math.max(index, 0), 0, card);
    this.arrange();
    this.changed();
    (index === undefined ? this.adder : card).focus();
  }

  private offerTypes(anchor: HTMLElement): void {
    const add = (type: QuestionType) => {
      const card = this.card({ id: newID(), type });
      card.element.classList.add("fresh");
      card.setOpen(true);
      card.readForm();
      this.place(card, this.cards.length);
      card.element.scrollIntoView({ block: "nearest" });
    };
    const items = Object.entries(questionTypes).map(([type, { label, icon }]) => ({
      label,
      icon,
      run: () => add(type as QuestionType),
    }));
    openMenu(anchor, "Type of question", items);
  }

  private actionsOf(card: Card): MenuItem[] {
    const index = () => this.cards.indexOf(card);
    const remove = () => {
      const from = index();
      this.place(card);
      toast("The question was deleted.", {
        action: button("Undo", () => this.place(this.card(card.question), from), "small"),
      });
    };
    return [
      {
        label: "Comment",
        icon: "comment",
        run: () => card.element.dispatchEvent(new Event("comment", { bubbles: true })),
      },
      {
        label: "Duplicate",
        icon: "copy",
        run: () => this.place(this.card({ ...card.question, id: newID(), stored: undefined }), index() + 1),
      },
      { label: "Move up", icon: "up", run: () => this.place(card, index() - 1) },
      { label: "Move down", icon: "down", run: () => this.place(card, index() + 1) },
      { label: "Delete", icon: "trash", also: "remove", run: remove },
    ];
  }
}
