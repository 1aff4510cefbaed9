// What has not reached the server yet is kept in the browser: for each person, lesson and tab.
import { type Choice, type Content, newID, type WantedPicture } from "../model";
import { opening } from "../server";

export interface SaveRequest {
  base: number;
  accepted: Partial<Content>;
  changed: Partial<Content>;
  pictures: WantedPicture[];
  choices: Record<string, Choice>;
}

export interface Stash {
  at: number;
  base: number;
  accepted: Partial<Content>;
  unanswered?: SaveRequest;
  content: Content;
  /** Typed in the source view, and not converted yet. */
  markdown?: string;
}

const prefix = `lectern:unsaved:${opening.person}:${opening.lesson}:`;
const ownKey = prefix + newID();

/** Reports whether it was kept: storage may be full or turned off. */
export function keep(stash: Stash | undefined): boolean {
  try {
    if (stash) localStorage.setItem(ownKey, JSON.stringify(stash));
    else localStorage.removeItem(ownKey);
    return true;
  } catch {
    return false;
  }
}

/** Takes over the latest stash that another tab left. Any others wait for the next time the lesson is opened. */
export function recover(): Stash | undefined {
  try {
    const [latest] = Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => ({ key, stash: JSON.parse(localStorage.getItem(key) ?? "") as Stash }))
      .sort((a, b) => b.stash.at - a.stash.at);
    if (!latest) return undefined;
    localStorage.removeItem(latest.key);
    keep(latest.stash);
    return latest.stash;
  } catch {
    return undefined;
  }
}
