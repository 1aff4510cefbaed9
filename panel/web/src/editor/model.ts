// The JSON of packages blocks and panel/editor. Go leaves out what is empty, and writes an empty list as null.

export interface Run {
  type?: "math" | "break" | "footnote" | "blank";
  text?: string;
  marks?: string[];
  link?: { href: string; title?: string };
}

export interface Block {
  id?: string;
  type: string;
  level?: number;
  ordered?: boolean;
  start?: number;
  loose?: boolean;
  task?: string;
  kind?: string;
  info?: string;
  source?: string;
  label?: string;
  media?: string;
  alt?: string;
  caption?: string;
  align?: string[];
  rows?: (Run[] | null)[][];
  text?: Run[];
  blocks?: Block[];
}

export type QuestionType =
  "single" | "multiple" | "true_false" | "short_answer" | "numeric" | "matching" | "ordering" | "cloze";

export interface Option {
  text?: Block[];
  correct?: boolean;
  feedback?: Block[];
}

export interface Question {
  /** Present until the question is edited. The server then ignores the other fields. */
  stored?: string;
  id: string;
  type: QuestionType;
  prompt?: Block[];
  options?: Option[];
  answer?: boolean;
  accepted?: string[];
  value?: string;
  tolerance?: string;
  unit?: string;
  pairs?: { left?: Block[]; right?: Block[] }[];
  distractors?: Block[][];
  items?: Block[][];
  case_sensitive?: boolean;
  points?: number;
  keep_order?: boolean;
  explanation?: Block[];
}

export interface Quiz {
  pass_percent: number;
  questions: Question[];
}

/** A lesson at one moment. Its values are never modified, so what has not changed is the same object. */
export interface Content {
  title: string;
  blocks: Block[];
  quiz: Quiz;
}

export interface WantedPicture {
  block: string;
  alt: string;
}

export interface Issue {
  question?: string;
  path: string;
  message: string;
  advice?: boolean;
}

export interface Note {
  code: string;
  line: number;
  message: string;
}

export interface Converted {
  blocks: Block[] | null;
  pictures: WantedPicture[] | null;
  notes: Note[] | null;
}

export interface MediaFile {
  id: string;
  kind: string;
  name: string;
  url: string;
}

export interface Opening {
  person: string;
  lesson: string;
  coursePath: string;
  lessonPath: string;
  revision: number;
  title: string;
  blocks: Block[] | null;
  quiz: Quiz;
  pictures: WantedPicture[] | null;
  issues: Issue[] | null;
  maxFileBytes: number;
}

export interface ListPatch<Item> {
  order: string[];
  changed: Item[];
  removed: string[];
}

export interface Patch {
  title?: string;
  blocks?: ListPatch<Block>;
  markdown?: string;
  questions?: ListPatch<Question>;
  pass_percent?: number;
}

export type Choice = "ours" | "theirs" | "both";

export interface Conflict {
  key: string;
  subject: "title" | "block" | "question" | "pass_percent" | "order";
  ours: string;
  theirs: string;
}

export interface SaveReply {
  revision: number;
  badge: string;
  authors?: string[];
  conflicts?: Conflict[];
  patch?: Patch;
  pictures?: WantedPicture[];
  issues?: Issue[];
  notes?: Note[];
}

/** An id for a block or a question. */
export function newID(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32)).join("");
}

/** Applies a patch. An item that the server does not know, such as an empty paragraph, stays after its neighbour. */
export function patchList<Item>(items: readonly Item[], patch: ListPatch<Item>, idOf: (item: Item) => string): Item[] {
  const byID = new Map([...items, ...patch.changed].map((item) => [idOf(item), item]));
  const [stored, removed] = [new Set(patch.order), new Set(patch.removed)];
  const leading: Item[] = [];
  const following = new Map<string, Item[]>();
  let unknown = leading;
  for (const item of items) {
    if (stored.has(idOf(item))) {
      unknown = [];
      following.set(idOf(item), unknown);
    } else if (!removed.has(idOf(item))) {
      unknown.push(item);
    }
  }
  const ordered = patch.order.flatMap((id) => [byID.get(id) ?? [], following.get(id) ?? []].flat() as Item[]);
  return following.size > 0 ? [...leading, ...ordered] : [...ordered, ...leading];
}
