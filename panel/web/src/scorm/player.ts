import { el } from "../dom";
import { renderMath } from "../math";
import { label, prose } from "./elements";
import { percentEarned } from "./grade";
import { Lms } from "./lms";
import type { Entry, Outline, Page } from "./model";
import { Progress } from "./progress";
import { QuestionView } from "./question";

const addressOf = (entry: Entry): string => `#/${encodeURIComponent(entry.slug)}/`;

/** Bad TeX stays as it was typed. */
function typeset(within: HTMLElement): void {
  for (const formula of within.querySelectorAll<HTMLElement>(".math:not(:has(math))")) {
    renderMath(formula.textContent, formula, formula.classList.contains("display")).catch(() => {});
  }
}

/** Shows one lesson at a time, at the address #/slug/anchor, and tells the LMS of each step. */
export class Player {
  private readonly lms = new Lms();
  private readonly progress: Progress;
  private readonly links: HTMLAnchorElement[];
  private readonly standing = el("p", { className: "muted small", lang: "en", role: "status" });
  private readonly main = el("main", { tabIndex: -1 });
  private current = 0;
  private anchor = "";

  constructor(private readonly outline: Outline) {
    this.progress = new Progress(outline, this.lms.get("cmi.suspend_data"));
    this.links = outline.lessons.map((entry) => el("a", { href: addressOf(entry) }, entry.title));
    const rows = this.links.flatMap((link, index) => {
      const section = outline.lessons[index]?.section ?? "";
      return section === outline.lessons[index - 1]?.section ? [link] : [el("h2", {}, section), link];
    });
    const list = el("details", { open: innerWidth > 800 }, el("summary", {}, outline.title), ...rows);
    document.body.append(el("nav", { ariaLabel: "Lessons" }, list, this.standing), this.main);
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("pagehide", () => {
      this.save();
      this.lms.finish();
    });
    const resumed = Number(this.lms.get("cmi.core.lesson_location"));
    if (!this.followAddress()) this.load(resumed in outline.lessons ? resumed : 0);
  }

  private followAddress(): boolean {
    const [start, slug, anchor = ""] = location.hash.split("/").map(decodeURIComponent);
    const index = this.outline.lessons.findIndex((entry) => entry.slug === slug);
    if (start !== "#" || index < 0) return false;
    this.anchor = anchor;
    this.load(index);
    return true;
  }

  private load(index: number): void {
    this.current = index;
    const script = el("script", { src: `lessons/${index}.js`, onload: () => script.remove() });
    script.onerror = () =>
      this.main.replaceChildren(label("This lesson could not be loaded. Check the connection.", "notice danger"));
    document.head.append(script);
  }

  /** A lesson's script calls this. */
  show(page: Page): void {
    const { lessons } = this.outline;
    const entry = lessons[this.current];
    if (entry?.slug !== page.slug) return;
    const step = (to: Entry | undefined, name: string): HTMLElement =>
      to ? el("a", { className: "button", href: addressOf(to) }, label(`${name}:`), to.title) : el("span", {});
    this.main.replaceChildren(
      el("h1", {}, entry.title),
      prose(page.html),
      page.questions.length > 0 ? this.quiz(page, entry) : "",
      el("footer", {}, step(lessons[this.current - 1], "Previous"), step(lessons[this.current + 1], "Next")),
    );
    // A site opened in the LMS's frame would end the visit, and many refuse to be framed.
    for (const link of this.main.querySelectorAll<HTMLAnchorElement>('a[href^="http"]')) link.target = "_blank";
    typeset(this.main);
    this.main.focus({ preventScroll: true });
    (document.getElementsByName(this.anchor)[0] ?? document.documentElement).scrollIntoView();
    this.progress.read[this.current] = true;
    this.save();
  }

  private quiz(page: Page, entry: Entry): HTMLFormElement {
    const lesson = this.current;
    const draft = this.progress.draft.lesson === lesson ? this.progress.draft.answers : [];
    const views = page.questions.map((question, index) => new QuestionView(question, index + 1, draft[index] ?? []));
    const answers = (): string[][] => views.map((view) => view.answer());
    const actions = el(
      "div",
      { className: "actions" },
      el("button", { className: "button primary", lang: "en" }, "Check answers"),
    );
    const heading = el(
      "div",
      { className: "quiz-head", lang: "en" },
      el("h2", {}, "Quiz"),
      `The pass mark is ${entry.pass}%.`,
    );
    const form = el("form", { className: "quiz" }, heading, ...views.map((view) => view.element), actions);
    form.oninput = () => {
      this.progress.draft = { lesson, answers: answers() };
    };
    form.onchange = () => this.save();
    // Enter in a field would check the whole quiz.
    form.onkeydown = (event) => !(event.key === "Enter" && event.target instanceof HTMLInputElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      const percent = percentEarned(page.questions, answers());
      this.progress.best[lesson] = Math.max(percent, this.progress.best[lesson] ?? 0);
      this.progress.draft = { lesson: -1, answers: [] };
      this.save();
      for (const view of views) view.showGraded();
      const passed = percent >= entry.pass;
      const score = el("p", {
        className: `quiz-score notice ${passed ? "success" : "warning"}`,
        lang: "en",
        tabIndex: -1,
      });
      score.append(el("strong", {}, `${percent}%`), passed ? "Passed" : "Not passed yet");
      const again = el("button", { type: "button", className: "button", lang: "en" }, "Try again");
      again.onclick = () => {
        const fresh = this.quiz(page, entry);
        form.replaceWith(fresh);
        typeset(fresh);
        fresh.querySelector<HTMLElement>("input, select")?.focus();
      };
      heading.after(score);
      actions.replaceChildren(again);
      typeset(form);
      score.focus();
    };
    return form;
  }

  private save(): void {
    const { progress } = this;
    const kept = this.lms.save(progress, this.current);
    for (const [index, link] of this.links.entries()) {
      const best = progress.best[index];
      link.ariaCurrent = index === this.current ? "page" : null;
      link.dataset.done =
        best === undefined ? (progress.read[index] && !this.outline.lessons[index]?.points ? "✓" : "") : `${best}%`;
    }
    const score = progress.score();
    this.standing.textContent = [
      `${progress.read.filter(Boolean).length} of ${this.links.length} opened.`,
      score === undefined ? "" : `Score: ${score}%.`,
      kept ? "" : "Your progress is not being saved.",
    ].join(" ");
  }
}
