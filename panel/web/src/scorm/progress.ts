import type { Answer, Outline } from "./model";

const SUSPEND_LIMIT = 4096;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_BITS = 6;
const SCORE_BITS = 7;
const UNTRIED = 127;

const bitsOf = (value: number, width: number): string => value.toString(2).padStart(width, "0");

/** What a learner has done, in a form that fits SCORM 1.2's suspend_data. */
export class Progress {
  readonly read: boolean[];
  /** The best percentage in each lesson's quiz. */
  readonly best: (number | undefined)[];
  /** Answers that are not checked yet, to the quiz of one lesson. */
  draft: { lesson: number; answers: Answer[] } = { lesson: -1, answers: [] };

  constructor(
    private readonly outline: Outline,
    suspended: string,
  ) {
    const [edition, ...parts] = suspended.split("|");
    const [packed = "", lesson = "-1", answers = ""] = edition === outline.edition ? parts : [];
    const bits = [...packed].map((digit) => bitsOf(DIGITS.indexOf(digit), DIGIT_BITS)).join("");
    const scores = bits.slice(outline.lessons.length).match(new RegExp(`.{${SCORE_BITS}}`, "g")) ?? [];
    this.read = outline.lessons.map((_, index) => bits[index] === "1");
    this.best = outline.lessons.map(({ points }) => {
      const score = points > 0 ? Number.parseInt(scores.shift() ?? "", 2) : UNTRIED;
      return score <= 100 ? score : undefined;
    });
    const decoded = answers.split(";").map((answer) => (answer ? answer.split(",").map(decodeURIComponent) : []));
    this.draft = { lesson: Number(lesson), answers: decoded };
  }

  /** A bit for each lesson and seven for each quiz. Unchecked answers come last, and only as many as there is room for. */
  suspend(): string {
    const scores = this.quizzes().map(({ best }) => bitsOf(best ?? UNTRIED, SCORE_BITS));
    const bits = this.read.map(Number).join("") + scores.join("");
    const digit = (group: string): string => DIGITS.charAt(Number.parseInt(group.padEnd(DIGIT_BITS, "0"), 2));
    const packed = bits.replace(new RegExp(`.{1,${DIGIT_BITS}}`, "g"), digit);
    let suspended = [this.outline.edition, packed, this.draft.lesson, ""].join("|");
    for (const answer of this.draft.answers) {
      const encoded = `${answer.map(encodeURIComponent).join(",")};`;
      if (suspended.length + encoded.length > SUSPEND_LIMIT) break;
      suspended += encoded;
    }
    return suspended;
  }

  private quizzes(): { points: number; pass: number; best: number | undefined }[] {
    return this.outline.lessons
      .map((entry, index) => ({ ...entry, best: this.best[index] }))
      .filter(({ points }) => points > 0);
  }

  /** The best attempts, weighted by points. A quiz that was not tried counts as 0. */
  score(): number | undefined {
    const quizzes = this.quizzes();
    if (quizzes.every(({ best }) => best === undefined)) return undefined;
    const earned = quizzes.reduce((sum, { points, best }) => sum + points * (best ?? 0), 0);
    return Math.floor(earned / quizzes.reduce((sum, { points }) => sum + points, 0));
  }

  status(): "incomplete" | "completed" | "passed" | "failed" {
    const quizzes = this.quizzes();
    if (this.read.includes(false) || quizzes.some(({ best }) => best === undefined)) return "incomplete";
    if (quizzes.length === 0) return "completed";
    return quizzes.every(({ pass, best }) => (best ?? 0) >= pass) ? "passed" : "failed";
  }
}
