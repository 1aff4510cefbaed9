// What package exchange/scorm writes into a package.

export interface Outline {
  title: string;
  edition: string;
  lessons: Entry[];
}

export interface Entry {
  slug: string;
  title: string;
  section: string;
  /** 0 without a quiz. */
  points: number;
  pass: number;
}

export interface Page {
  slug: string;
  html: string;
  questions: Question[];
}

export interface Question {
  type: "single" | "multiple" | "true_false" | "short_answer" | "numeric" | "matching" | "ordering" | "cloze";
  prompt: string;
  explanation: string;
  points: number;
  keepOrder: boolean;
  caseSensitive: boolean;
  choices: { html: string; plain?: string; feedback?: string }[];
  left: string[];
  /** For each part of an answer, what is accepted there. Choices are named by their index. */
  key: string[][];
  tolerance: string;
  unit: string;
}

/** The chosen options' indexes, or what was given for each part. */
export type Answer = string[];
