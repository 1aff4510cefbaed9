import type { Content, Patch, SaveReply, WantedPicture } from "../model";

export type SaveState =
  | { name: "saved" | "saving" | "unfinished" | "conflict" }
  | { name: "offline" | "signedOut" | "refused"; reason: string; kept: boolean };

/** The page, as saving sees it. */
export interface Draft {
  content(): Content;
  pictures(): WantedPicture[];
  /** Markdown that content() does not hold until convert() has run. */
  unconverted(): string | undefined;
  convert(): Promise<void>;
  showsMarkdown(): boolean;
  /** Applies a patch to what was sent, or reports that it cannot. */
  take(patch: Patch, sent: Partial<Content>): boolean;
  onReply(reply: SaveReply, patched: boolean): void;
  onPoll(badge: string): void;
  onState(state: SaveState): void;
}
