// Grades as package quiz does. A Go test holds the two against each other.
import type { Answer, Question } from "./model";
import { isWithin } from "./numbers";

export function isChosenFrom(question: Question): boolean {
  return question.type === "single" || question.type === "multiple" || question.type === "true_false";
}

function comparable(text: string, caseSensitive: boolean): string {
  const spaced = text.trim().replace(/\s+/g, " ").normalize("NFC");
  // Through upper case, so that ß equals ss, as case folding has it.
  return caseSensitive ? spaced : spaced.toLowerCase().toUpperCase().toLowerCase().normalize("NFC");
}

export function partIsRight(question: Question, part: number, given: string): boolean {
  return (question.key[part] ?? []).some((accepted) =>
    question.type === "numeric"
      ? isWithin(given, accepted, question.tolerance, question.unit)
      : comparable(accepted, question.caseSensitive) === comparable(given, question.caseSensitive),
  );
}

/** How many of the key's parts an answer earns. */
export function partsEarned(question: Question, answer: Answer): number {
  if (isChosenFrom(question)) {
    const right = answer.filter((chosen) => question.key.flat().includes(chosen)).length;
    return Math.max(0, right - (answer.length - right));
  }
  const right = question.key.filter((_, part) => partIsRight(question, part, answer[part] ?? "")).length;
  return question.type === "ordering" && right < question.key.length ? 0 : right;
}

/** Rounded down from exact fractions, so it reaches a pass mark only when the answers do. */
export function percentEarned(questions: Question[], answers: Answer[]): number {
  let [earned, whole, points] = [0n, 1n, 0n];
  for (const [index, question] of questions.entries()) {
    const parts = BigInt(question.key.length);
    earned = earned * parts + BigInt(partsEarned(question, answers[index] ?? []) * question.points) * whole;
    whole *= parts;
    points += BigInt(question.points);
  }
  return Number((100n * earned) / (whole * points));
}
