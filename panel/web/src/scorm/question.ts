import { el } from "../dom";
import { label, prose } from "./elements";
import { isChosenFrom, partIsRight, partsEarned } from "./grade";
import type { Answer, Question } from "./model";

const INSTRUCTIONS: Record<Question["type"], string> = {
  single: "Choose one",
  multiple: "Choose all that apply",
  true_false: "True or false",
  short_answer: "Type your answer",
  numeric: "Type a number",
  matching: "Match each one",
  ordering: "Give each its place",
  cloze: "Fill in the blanks",
};

function order(count: number, keep: boolean): number[] {
  const ranked = Array.from({ length: count }, (_, index) => ({ index, rank: keep ? index : Math.random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ index }) => index);
}

const letter = (place: number): string => String.fromCharCode(65 + (place % 26)).repeat(1 + Math.floor(place / 26));

/** One question on the page. Its controls are kept in the question's own order, whatever order they are shown in. */
export class QuestionView {
  readonly element: HTMLFieldSetElement;
  private readonly controls: (HTMLInputElement | HTMLSelectElement)[] = [];
  private readonly legend: HTMLLegendElement;

  constructor(
    private readonly question: Question,
    number: number,
    draft: Answer,
  ) {
    const title = el("b", {}, `Question ${number}`);
    this.legend = el("legend", { lang: "en" }, title, " ", INSTRUCTIONS[question.type]);
    this.element = el("fieldset", { className: "question" }, this.legend, prose(question.prompt));
    if (isChosenFrom(question)) {
      this.addOptions(`question-${number}`, draft);
      return;
    }
    if (question.left.length > 0) this.addRows();
    else this.addFields();
    for (const [part, control] of this.controls.entries()) control.value = draft[part] ?? "";
  }

  private addOptions(name: string, draft: Answer): void {
    const { choices, keepOrder, type } = this.question;
    for (const [place, index] of order(choices.length, keepOrder).entries()) {
      const value = String(index);
      const input = el("input", {
        type: type === "multiple" ? "checkbox" : "radio",
        name,
        value,
        checked: draft.includes(value),
      });
      const marker = keepOrder && type !== "true_false" ? `${letter(place)}.` : "";
      this.controls[index] = input;
      this.element.append(el("label", { className: "option" }, input, marker, prose(choices[index]?.html ?? "")));
    }
  }

  /** A list holds only plain text, so richer choices stand above it, with letters. */
  private addRows(): void {
    const { choices, left, keepOrder, type } = this.question;
    const offered = order(choices.length, type === "ordering");
    const lettered = choices.some(({ plain }) => !plain);
    if (lettered) {
      const items = offered.map((index) => el("li", {}, prose(choices[index]?.html ?? "")));
      this.element.append(el("ol", { className: "choices", type: "A" }, ...items));
    }
    const rows = order(left.length, keepOrder && type === "matching");
    if (type === "ordering" && rows.every((index, place) => index === place)) rows.reverse();
    for (const index of rows) {
      const options = offered.map(
        (choice, place) => new Option(lettered ? letter(place) : choices[choice]?.plain, String(choice)),
      );
      const select = el("select", {}, new Option("", ""), ...options);
      this.controls[index] = select;
      this.element.append(el("label", { className: "pair" }, prose(left[index] ?? ""), select));
    }
  }

  private addFields(): void {
    const field = (name: string): HTMLInputElement =>
      el("input", {
        className: "answer",
        ariaLabel: name,
        autocomplete: "off",
        spellcheck: false,
        dir: "auto",
        maxLength: 200,
      });
    for (const gap of this.element.querySelectorAll<HTMLElement>("[data-blank]")) {
      const part = Number(gap.dataset.blank);
      this.controls[part] = field(`Blank ${part + 1}`);
      gap.append(this.controls[part]);
    }
    if (this.question.type === "cloze") return;
    this.controls[0] = field("Your answer");
    this.element.append(el("div", { className: "typed" }, this.controls[0], this.question.unit));
  }

  answer(): Answer {
    const given = isChosenFrom(this.question)
      ? this.controls.filter((control) => control.matches(":checked"))
      : this.controls;
    return given.map((control) => control.value);
  }

  showGraded(): void {
    const { question } = this;
    const earned = partsEarned(question, this.answer());
    const [verdict, tone] =
      earned === question.key.length
        ? ["Correct", "success"]
        : earned > 0
          ? ["Partly correct", "warning"]
          : ["Incorrect", "danger"];
    this.legend.append(label(verdict, `badge ${tone}`));
    for (const [index, control] of this.controls.entries()) {
      if (isChosenFrom(question)) this.markOption(index, control);
      else this.markPart(index, control);
    }
    if (question.explanation) this.element.append(prose(question.explanation, "explanation"));
    this.element.disabled = true;
  }

  private markOption(index: number, control: HTMLElement): void {
    const row = control.parentElement;
    const right = this.question.key.flat().includes(String(index));
    const feedback = this.question.choices[index]?.feedback;
    if (right) row?.append(label("Correct answer", "badge success"));
    if (!control.matches(":checked")) return;
    row?.classList.add(right ? "right" : "wrong");
    if (feedback) row?.after(prose(feedback, "feedback"));
  }

  private markPart(part: number, control: HTMLInputElement | HTMLSelectElement): void {
    const right = partIsRight(this.question, part, control.value);
    control.classList.add(right ? "right" : "wrong");
    if (right) return;
    const accepted = this.question.key[part]?.[0] ?? "";
    const shown =
      control instanceof HTMLSelectElement
        ? [...control.options].find(({ value }) => value === accepted)?.text
        : accepted;
    control.after(" ", el("span", { className: "mended" }, label("Correct answer: "), el("bdi", {}, shown ?? "")));
  }
}
