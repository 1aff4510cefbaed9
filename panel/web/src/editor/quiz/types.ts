// The eight types of question, and the fields of each.
import { type Child, el } from "../../dom";
import type { Block, Option, Question, QuestionType } from "../model";
import { iconButton, uniqueID } from "../ui/controls";
import type { Icon } from "../ui/icons";
import { focusIn, heading, type Part, plainText, richText, rows, slot, tick } from "./fields";

type Answers = Part<Partial<Question>>;

const answers = (read: Answers["read"], ...children: Child[]): Answers => ({
  element: el("div", "question-answers", ...children),
  read,
});

function optionRow(option: Option, radioGroup?: string): Part<Option> {
  const correct = tick("Correct", option.correct, radioGroup);
  correct.element.title = "Correct";
  correct.element.lastElementChild?.classList.add("visually-hidden");
  const text = richText("options[#].text", "Option", option.text);
  let feedback: Part<Block[]> | undefined;
  const addFeedback = () => {
    feedback = richText("options[#].feedback", "Feedback", option.feedback, "Feedback for a learner who chooses this");
    feedback.element.classList.add("option-feedback");
    element.append(feedback.element);
  };
  const offer = iconButton("comment", "Add feedback", () => {
    if (!feedback) addFeedback();
    focusIn(feedback?.element);
  });
  const element = el("div", "option-row grow", correct.element, text.element, offer);
  if (option.feedback?.length) addFeedback();
  return { element, read: () => ({ text: text.read(), correct: correct.read(), feedback: feedback?.read() }) };
}

function options(question: Question, single: boolean): Answers {
  const group = single ? uniqueID() : undefined;
  const list = rows("options", "option", question.options ?? [{}, {}, {}], {}, (option) => optionRow(option, group));
  const keepOrder = tick("Keep this order, instead of shuffling", question.keep_order);
  const title = heading("Options", single ? "Mark the right one" : "Tick every right one");
  return answers(
    () => ({ options: list.read(), keep_order: keepOrder.read() }),
    title,
    list.element,
    keepOrder.element,
  );
}

function trueOrFalse({ answer }: Question): Answers {
  const group = uniqueID();
  const [yes, no] = [tick("True", answer === true, group), tick("False", answer === false, group)];
  const read = () => ({ answer: yes.read() || (no.read() ? false : undefined) });
  return answers(
    read,
    heading("The statement is"),
    slot("answer", "", el("div", "row truth", yes.element, no.element)),
  );
}

const caseTick = (question: Question) => tick("Capital letters must match", question.case_sensitive);

function shortAnswer(question: Question): Answers {
  const list = rows("accepted", "answer", question.accepted ?? [""], "", (answer) =>
    plainText("accepted[#]", "Accepted answer", answer, false),
  );
  const exact = caseTick(question);
  const title = heading("Accepted answers", "Any one of them is right");
  return answers(() => ({ accepted: list.read(), case_sensitive: exact.read() }), title, list.element, exact.element);
}

function numeric(question: Question): Answers {
  const value = plainText("value", "Right number", question.value);
  const tolerance = plainText("tolerance", "Give or take", question.tolerance);
  const unit = plainText("unit", "Unit", question.unit);
  const read = () => ({ value: value.read(), tolerance: tolerance.read(), unit: unit.read() });
  return answers(read, el("div", "side-by-side", value.element, tolerance.element, unit.element));
}

function matching(question: Question): Answers {
  const pairs = rows("pairs", "pair", question.pairs ?? [{}, {}], {}, (pair) => {
    const [left, right] = [
      richText("pairs[#].left", "Item", pair.left),
      richText("pairs[#].right", "Its match", pair.right),
    ];
    return {
      element: el("div", "side-by-side grow", left.element, right.element),
      read: () => ({ left: left.read(), right: right.read() }),
    };
  });
  const spare = rows("distractors", "wrong match", question.distractors ?? [], [], (text) =>
    richText("distractors[#]", "Wrong match", text),
  );
  const keepOrder = tick("Keep this order of the items", question.keep_order);
  const read = () => ({ pairs: pairs.read(), distractors: spare.read(), keep_order: keepOrder.read() });
  return answers(
    read,
    heading("Pairs"),
    pairs.element,
    heading("Wrong matches", "Offered too, but fit nothing"),
    spare.element,
    keepOrder.element,
  );
}

function ordering(question: Question): Answers {
  const list = rows("items", "item", question.items ?? [[], [], []], [], (text) => richText("items[#]", "Item", text));
  list.element.classList.add("numbered");
  return answers(
    () => ({ items: list.read() }),
    heading("Items, in the right order", "Learners get them shuffled"),
    list.element,
  );
}

function cloze(question: Question): Answers {
  const exact = caseTick(question);
  return answers(() => ({ case_sensitive: exact.read() }), slot("blanks", ""), exact.element);
}

export const questionTypes: Record<QuestionType, { label: string; icon: Icon; answers(question: Question): Answers }> =
  {
    single: { label: "Single answer", icon: "radio", answers: (question) => options(question, true) },
    multiple: { label: "Multiple answers", icon: "task", answers: (question) => options(question, false) },
    true_false: { label: "True or false", icon: "check", answers: trueOrFalse },
    short_answer: { label: "Short answer", icon: "text", answers: shortAnswer },
    numeric: { label: "Number", icon: "numbers", answers: numeric },
    matching: { label: "Matching", icon: "pairs", answers: matching },
    ordering: { label: "Ordering", icon: "ordering", answers: ordering },
    cloze: { label: "Fill in the blanks", icon: "blank", answers: cloze },
  };
