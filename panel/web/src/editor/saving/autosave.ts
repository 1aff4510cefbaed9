// Keeps the page and the server in step, with one save in flight.
//
// The base moves to a new revision only when the page holds all that the revision does. When a reply's patch cannot
// be applied, because the person has typed in the same place since, what was sent becomes `accepted` instead, and the
// next save merges from there.
import { Failure, reasonOf } from "../../requests";
import type { Choice, Content, SaveReply } from "../model";
import { call, opening } from "../server";
import type { Draft, SaveState } from "./draft";
import { keep, type SaveRequest, type Stash } from "./stash";

type PartName = keyof Content;

const [pause, longestWait, stashPause, pollEvery] = [600, 4000, 500, 1500];
const partNames: PartName[] = ["title", "blocks", "quiz"];

const same = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => item === b[i]));

const pick = (content: Content, parts: PartName[]): Partial<Content> =>
  Object.fromEntries(parts.map((part) => [part, content[part]]));

export class Autosave {
  private base = opening.revision;
  private accepted: Partial<Content> = {};
  /** Each part as the server last had it from this page. */
  private known: Partial<Content> = {};
  /** Parts that the server could store only some of. They go with every save. */
  private unfinished: PartName[] = [];
  /** It may have been stored, so it is sent again before anything newer, which would otherwise conflict with it. */
  private unanswered: SaveRequest | undefined;
  private choices: Record<string, Choice> = {};
  private trouble: SaveState | undefined;
  /** While the lesson is at this revision, only the person can end the trouble. */
  private stuckAt: number | undefined;
  private running: Promise<void> | undefined;
  private waitingSince = 0;
  private saveTimer = 0;
  private stashTimer = 0;

  constructor(
    private readonly draft: Draft,
    recovered: Stash | undefined,
  ) {
    if (recovered) {
      ({ accepted: this.accepted, unanswered: this.unanswered } = recovered);
      this.base = Math.min(recovered.base, opening.revision); // the site may have been restored from a backup
      void this.run();
    } else {
      this.known = draft.content();
    }
    this.report();
    setInterval(() => document.hidden || this.poll(), pollEvery);
    addEventListener("online", () => this.poll());
    addEventListener("pagehide", () => this.stash());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.flush() : this.poll()));
  }

  get unsaved(): boolean {
    return this.changedParts().length > 0 || !!this.unanswered || this.draft.unconverted() !== undefined;
  }

  /** Call after every edit. */
  changed(): void {
    this.waitingSince ||= Date.now();
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.run(), Math.min(pause, this.waitingSince + longestWait - Date.now()));
    this.stashTimer ||= setTimeout(() => this.stash(), stashPause);
    if (!this.trouble) this.draft.onState({ name: "saving" });
  }

  choose(key: string, choice: Choice): void {
    this.choices[key] = choice;
    void this.flush();
  }

  /** Saves now, and reports whether nothing is left unsaved. */
  async flush(): Promise<boolean> {
    await this.running;
    if (this.unsaved || this.trouble) await this.run();
    return !this.unsaved;
  }

  private changedParts(): PartName[] {
    const content = this.draft.content();
    return partNames.filter((part) => !same(content[part], this.known[part]));
  }

  private async poll(): Promise<void> {
    if (this.running) return;
    const head = await call<{ revision: number; badge: string }>("head").catch((reason: Failure) => {
      if ([401, 403, 404].includes(reason.status)) this.fail(reason);
    });
    if (!head) return;
    this.draft.onPoll(head.badge);
    if (head.revision !== (this.trouble ? this.stuckAt : this.base)) await this.run();
  }

  private run(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.waitingSince = 0;
    this.running ??= this.save()
      .catch((reason: unknown) => this.fail(reason))
      .finally(() => {
        this.running = undefined;
        this.stash();
        this.report();
        if (this.unsaved && !this.trouble) this.changed();
      });
    return this.running;
  }

  private async save(): Promise<void> {
    if (this.unanswered) await this.send(this.unanswered);
    await this.draft.convert();
    const { base, accepted, choices, draft } = this;
    const changed = pick(draft.content(), [...this.changedParts(), ...this.unfinished]);
    await this.send({ base, accepted, changed, choices, pictures: draft.pictures() });
  }

  private async send(request: SaveRequest): Promise<void> {
    if (Object.keys(request.changed).length > 0) {
      this.unanswered = request;
      this.stash();
    }
    const reply = await call<SaveReply>("save", {
      ...request,
      person: opening.person,
      markdown: this.draft.showsMarkdown(),
    });
    this.unanswered = undefined;
    [this.trouble, this.stuckAt] = reply.conflicts ? [{ name: "conflict" }, reply.revision] : [];
    this.draft.onReply(reply, !reply.conflicts && this.catchUp(request, reply));
  }

  /** Reports whether the page took in someone else's changes. */
  private catchUp(request: SaveRequest, { patch, revision, issues = [] }: SaveReply): boolean {
    this.unfinished = issues.filter(({ advice }) => !advice).map(({ path }) => (path === "title" ? "title" : "quiz"));
    this.known = { ...this.known, ...request.changed };
    const typedSince = this.changedParts();
    if (patch && !this.draft.take(patch, this.known)) {
      this.accepted = { ...request.accepted, ...request.changed };
      return false;
    }
    [this.base, this.accepted, this.choices] = [revision, {}, {}];
    if (patch)
      this.known = pick(
        this.draft.content(),
        partNames.filter((part) => !typedSince.includes(part)),
      );
    return !!patch;
  }

  private fail(reason: unknown): void {
    const status = reason instanceof Failure ? reason.status : 400;
    const name = status === 401 ? "signedOut" : status === 0 || status === 429 || status >= 500 ? "offline" : "refused";
    // These two are about the content, so it was not stored this time or before. Any other refusal can lift by itself.
    const forContent = status === 413 || status === 422;
    if (forContent) this.unanswered = undefined;
    [this.trouble, this.stuckAt] = [{ name, reason: reasonOf(reason), kept: true }, forContent ? this.base : undefined];
    this.stash();
    this.report();
  }

  private stash(): void {
    clearTimeout(this.stashTimer);
    this.stashTimer = 0;
    const { base, accepted, unanswered, draft } = this;
    const stash = {
      at: Date.now(),
      base,
      accepted,
      unanswered,
      content: draft.content(),
      markdown: draft.unconverted(),
    };
    const kept = keep(this.unsaved || this.unfinished.length > 0 ? stash : undefined);
    if (this.trouble && "kept" in this.trouble) this.trouble.kept = kept;
  }

  private report(): void {
    const name = this.unsaved ? "saving" : this.unfinished.length > 0 ? "unfinished" : "saved";
    this.draft.onState(this.trouble ?? { name });
  }
}
