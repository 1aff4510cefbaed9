import { Plugin, PluginKey } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { el, fill } from "../dom";
import type { Body } from "./body";
import { commentForm, type Subject, type Thread, threadCard } from "./comment-thread";
import type { QuizEditor } from "./quiz/quiz";
import { call } from "./server";
import { button, byID, iconButton } from "./ui/controls";

const refreshEvery = 8000;
const longestQuote = 200;
const key = new PluginKey<Set<string>>("comments");

/** Marks the blocks that have an open thread. */
const marking = new Plugin<Set<string>>({
  key,
  state: { init: () => new Set(), apply: (tr, ids) => tr.getMeta(key) ?? ids },
  props: {
    decorations(state) {
      const [ids, marks] = [key.getState(state), [] as Decoration[]];
      if (!ids?.size) return null;
      state.doc.forEach((node, pos) => {
        if (ids.has(node.attrs.id)) marks.push(Decoration.node(pos, pos + node.nodeSize, { class: "commented" }));
      });
      return DecorationSet.create(state.doc, marks);
    },
  },
});

/** The lesson's threads, beside the editor. Agents read the open ones and can reply. */
export class Comments {
  private readonly count = el("span");
  private readonly toggle = button("", () => this.show(!!this.panel.hidden), "quiet", "comment");
  private readonly composer = el("div");
  private readonly open = el("div", "stack");
  private readonly resolved = el("div", "stack");
  private readonly fold = el("details", { hidden: true }, el("summary", "muted", "Resolved"), this.resolved);
  private readonly panel = el("aside", { className: "editor-comments stack", ariaLabel: "Comments", hidden: true });
  private cards = new Map<string, HTMLElement>();

  constructor(
    private readonly body: Body,
    private readonly quiz: QuizEditor,
    private readonly flush: () => Promise<boolean>,
  ) {
    Object.assign(this.toggle, { title: "Comments", ariaPressed: "false" }).append(
      el("span", "visually-hidden", "Comments"),
      this.count,
    );
    const head = el(
      "div",
      "spread",
      el("h2", {}, "Comments"),
      iconButton("close", "Close comments", () => this.show(false)),
    );
    fill(this.panel, head, this.composer, this.open, this.fold);
    byID("lesson-status").after(this.toggle);
    byID("editor-columns").append(this.panel);
    body.editor.registerPlugin(marking);
    document.addEventListener("comment", ({ target }) => {
      this.show(true);
      this.compose(this.subjectAt(target as Element))
        .querySelector("textarea")
        ?.focus();
    });
    this.compose({});
    void this.refresh().then(() => this.open.children.length > 0 && innerWidth >= 1400 && this.show(true));
    setInterval(() => document.hidden || this.refresh(), refreshEvery);
  }

  async refresh(): Promise<void> {
    await this.ask("comments").catch(() => {}); // saving reports a lost connection
  }

  private show(shown: boolean): void {
    if (!shown && this.panel.contains(document.activeElement)) this.toggle.focus();
    this.panel.hidden = !shown;
    this.toggle.ariaPressed = String(shown);
  }

  private subjectAt(origin: Element): Subject {
    const question = origin.closest<HTMLElement>("[data-question]");
    if (question)
      return {
        question: question.dataset.question,
        quote: question.querySelector(".question-prompt")?.textContent ?? "",
      };
    const { selection, doc } = this.body.editor.state;
    const block = doc.child(selection.$from.index(0));
    const quote = doc.textBetween(selection.from, selection.to, " ") || block.textBetween(0, block.content.size, " ");
    return { block: block.attrs.id, quote: [...quote].slice(0, longestQuote).join("") };
  }

  private compose(subject: Subject): HTMLElement {
    const typed = this.composer.querySelector("textarea")?.value;
    const form = commentForm(
      subject.quote ? "Comment on this" : "Comment on the whole lesson",
      "Add comment",
      typed,
      async (text) => {
        await this.flush(); // the server has to know the block
        await this.ask("comments", { ...subject, text });
        this.composer.replaceChildren();
        this.compose({}).querySelector("textarea")?.focus();
      },
    );
    fill(this.composer, subject.quote && el("blockquote", { dir: "auto" }, subject.quote), form);
    return form;
  }

  private async ask(path: string, body?: unknown): Promise<void> {
    const { threads } = await call<{ threads: Thread[] }>(path, body);
    const drawn = threads.map((thread) => JSON.stringify(thread));
    if (drawn.join() === [...this.cards.keys()].join()) return;
    const reveal = (thread: Thread) =>
      (thread.question ? this.quiz.reveal(thread.question) : this.body.elementOf(thread.block))?.scrollIntoView({
        block: "center",
      });
    const focused = this.panel.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    const draw = (thread: Thread) => {
      const typed = this.panel.querySelector<HTMLTextAreaElement>(`[data-thread="${thread.id}"] textarea`)?.value;
      return threadCard(
        thread,
        path.includes(thread.id) ? "" : typed,
        () => reveal(thread),
        (action, said) => this.ask(`comments/${thread.id}/${action}`, said),
      );
    };
    this.cards = new Map(threads.map((thread, i) => [drawn[i] ?? "", this.cards.get(drawn[i] ?? "") ?? draw(thread)]));
    const cards = [...this.cards.values()];
    fill(this.open, ...cards.filter((_, i) => !threads[i]?.resolved));
    fill(this.resolved, ...cards.filter((_, i) => threads[i]?.resolved));
    this.fold.hidden = this.resolved.children.length === 0;
    this.count.textContent = String(this.open.children.length || "");
    const thread = focused?.closest<HTMLElement>("[data-thread]")?.dataset.thread;
    (focused?.isConnected
      ? focused
      : focused && (this.open.querySelector<HTMLElement>(`[data-thread="${thread}"] textarea`) ?? this.toggle)
    )?.focus();
    const { view, state } = this.body.editor;
    view.dispatch(
      state.tr.setMeta(key, new Set(threads.filter(({ resolved }) => !resolved).map(({ block }) => block))),
    );
  }
}
