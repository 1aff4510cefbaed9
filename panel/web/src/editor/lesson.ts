import { Body } from "./body";
import { Comments } from "./comments";
import { showNotes } from "./editing/paste";
import { picturesWanted, wantPictures } from "./editing/pictures";
import { isUploading } from "./editing/upload";
import type { Content, Issue, Patch, SaveReply } from "./model";
import { QuizEditor } from "./quiz/quiz";
import { Autosave } from "./saving/autosave";
import { showConflicts } from "./saving/conflicts";
import type { Draft } from "./saving/draft";
import { recover } from "./saving/stash";
import { showSaveState } from "./saving/status";
import { opening } from "./server";
import { SourceView } from "./source-view";
import { Title } from "./title";
import { addTools } from "./tools";
import { byID } from "./ui/controls";
import { toast } from "./ui/toast";

/** The whole page: title, text and quiz, saved together. */
export class Lesson implements Draft {
  private readonly title: Title;
  private readonly body: Body;
  private readonly source: SourceView;
  private readonly quiz: QuizEditor;
  private readonly comments: Comments;
  private readonly autosave: Autosave;
  private notesShown = "";

  constructor() {
    const recovered = recover();
    const { title, blocks, quiz } = recovered?.content ?? opening;
    const changed = () => this.autosave.changed();
    const flush = () => this.autosave.flush();
    this.body = new Body(blocks ?? [], changed);
    this.title = new Title(title, changed, () => this.body.editor.commands.focus("start"));
    this.source = new SourceView(this.body, changed);
    this.quiz = new QuizEditor(quiz, changed, flush);
    this.comments = new Comments(this.body, this.quiz, flush);
    addTools(this.body.editor, this.source.toggle);
    wantPictures(this.body.editor, opening.pictures);
    this.showIssues(opening.issues ?? []);
    if (recovered?.markdown !== undefined) this.source.resume(recovered.markdown);
    if (recovered) toast("What you had not saved was kept, and is back.");
    this.autosave = new Autosave(this, recovered);
    this.saveBeforeLeaving();
    if (!blocks?.length && quiz.questions.length === 0) this.body.editor.view.focus();
  }

  content = (): Content => ({ title: this.title.value, blocks: this.body.blocks, quiz: this.quiz.value });
  pictures = () => picturesWanted(this.body.editor);
  unconverted = () => this.source.unconverted;
  convert = () => this.source.convert();
  showsMarkdown = () => this.source.open;
  onState = showSaveState;

  take(patch: Patch, sent: Partial<Content>): boolean {
    const changesQuiz = patch.questions || patch.pass_percent !== undefined;
    if (patch.title !== undefined && this.title.value !== sent.title) return false;
    if (changesQuiz && this.quiz.value !== sent.quiz) return false;
    if (patch.blocks && !this.body.canTake(patch.blocks, sent.blocks)) return false;
    if (patch.blocks && this.source.open && (patch.markdown === undefined || !this.source.idle)) return false;

    if (patch.title !== undefined) this.title.value = patch.title;
    if (changesQuiz) this.quiz.take(patch.questions, patch.pass_percent);
    if (patch.blocks) this.body.take(patch.blocks);
    if (patch.markdown !== undefined) this.source.take(patch.markdown);
    return true;
  }

  onReply(reply: SaveReply, patched: boolean): void {
    this.onPoll(reply.badge);
    this.showIssues(reply.issues ?? []);
    showConflicts(reply.conflicts, reply.authors, (key, choice) => this.autosave.choose(key, choice));
    wantPictures(this.body.editor, reply.pictures);
    if (reply.notes && this.notesShown !== JSON.stringify(reply.notes)) showNotes(reply.notes);
    if (reply.notes) this.notesShown = JSON.stringify(reply.notes);
    if (patched && reply.authors) toast(`Updated by ${reply.authors[0]}`);
    if (patched) void this.comments.refresh();
  }

  onPoll(badge: string): void {
    if (byID("lesson-status").innerHTML !== badge) byID("lesson-status").innerHTML = badge;
  }

  private showIssues(issues: Issue[]): void {
    this.title.showIssues(issues);
    this.quiz.showIssues(issues.filter(({ path, question }) => question || path !== "title"));
  }

  private saveBeforeLeaving(): void {
    document.addEventListener("click", async (event) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([target])");
      if (!link || link.isContentEditable || event.ctrlKey || event.metaKey || event.shiftKey || !this.autosave.unsaved)
        return;
      event.preventDefault();
      await this.autosave.flush();
      location.assign(link.href);
    });
    addEventListener("beforeunload", (event) => {
      if (this.autosave.unsaved || isUploading()) event.preventDefault();
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "s" || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void this.autosave.flush();
    });
  }
}
