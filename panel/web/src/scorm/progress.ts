import type { Answer, Outline } from "./model";

const SUSPEND_LIMIT = 4096;
const UNTRIED = "--";
const LESSONS_PER_DIGIT = 5;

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
    const [read = "", scores = "", lesson = "-1", answers = ""] = edition === outline.edition ? parts : [];
    const nextScores = scores.match(/../g) ?? [];
    this.read = outline.lessons.map((_, index) => {
      const digit = Number.parseInt(read.charAt(Math.floor(index / LESSONS_PER_DIGIT)), 32);
      return ((digit >> (index % LESSONS_PER_DIGIT)) & 1) === 1;
    });
    this.best = outline.lessons.map(({ points }) => {
      const score = points > 0 ? (nextScores.shift() ?? UNTRIED) : UNTRIED;
      return score === UNTRIED ? undefined : Number.parseInt(score, 16);
    });
    const decoded = answers.split(";").map((answer) => (answer ? answer.split(",").map(decodeURIComponent) : []));
    this.draft = { lesson: Number(lesson), answers: decoded };
  }

  /** Unchecked answers come last, and only as many as there is room for. */
  suspend(): string {
    let read = "";
    for (let first = 0; first < this.read.length; first += LESSONS_PER_DIGIT) {
      const group = this.read.slice(first, first + LESSONS_PER_DIGIT);
      read += group.reduce((digit, isRead, place) => digit | (Number(isRead) << place), 0).toString(32);
    }
    const scores = this.quizzes().map(({ best }) => best?.toString(16).padStart(2, "0") ?? UNTRIED);
    let suspended = [this.outline.edition, read, scores.join(""), this.draft.lesson, ""].join("|");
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
