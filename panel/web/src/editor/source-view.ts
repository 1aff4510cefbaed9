import { el, fill } from "../dom";
import { reasonOf } from "../requests";
import type { Body } from "./body";
import { wantPictures } from "./editing/pictures";
import { isUploading } from "./editing/upload";
import type { Converted } from "./model";
import { call } from "./server";
import { button } from "./ui/controls";
import { toast } from "./ui/toast";

/** Someone else's change rewrites the text in its canonical form, so it waits for this long a pause in typing. */
const quietFor = 2500;

/** The lesson as Markdown. What is typed here is converted into the hidden editor, which is what gets saved. */
export class SourceView {
  readonly toggle = button("", () => this.switchView(), "quiet", "markdown");
  private readonly field = el("textarea", {
    className: "source-view",
    ariaLabel: "Lesson as Markdown",
    spellcheck: false,
    dir: "auto",
  });
  private readonly notes = el("ul", { className: "source-notes hint", lang: "en", dir: "ltr" });
  private readonly element = el("div", { hidden: true }, this.field, this.notes);
  private converted = "";
  private typedAt = 0;

  constructor(
    private readonly body: Body,
    onChange: () => void,
  ) {
    this.toggle.append(el("span", "roomy", "Markdown"));
    Object.assign(this.toggle, { ariaLabel: "Markdown", title: "Edit as Markdown", ariaPressed: "false" });
    body.frame.after(this.element);
    this.field.oninput = () => {
      this.typedAt = Date.now();
      onChange();
    };
  }

  get open(): boolean {
    return !this.element.hidden;
  }

  get unconverted(): string | undefined {
    return this.field.value === this.converted ? undefined : this.field.value;
  }

  get idle(): boolean {
    return this.unconverted === undefined && Date.now() - this.typedAt > quietFor;
  }

  /** Shows text that was typed earlier and never converted. */
  resume(markdown: string): void {
    this.field.value = markdown;
    this.converted = `${markdown}\n`;
    this.show(true);
  }

  async convert(): Promise<void> {
    const markdown = this.unconverted;
    if (markdown === undefined) return;
    const { blocks, notes, pictures } = await call<Converted>("blocks", { markdown, blocks: this.body.blocks });
    if (!this.open) return; // a later conversion came first, and the person has gone on from it
    this.body.replace(blocks ?? []);
    wantPictures(this.body.editor, pictures);
    this.converted = markdown;
    fill(this.notes, ...(notes ?? []).map(({ line, message }) => el("li", {}, `Line ${line}: ${message}`)));
  }

  /** Replaces only what differs, which keeps the caret in its place. */
  take(markdown: string): void {
    const old = this.field.value;
    let [start, end] = [0, 0];
    while (start < old.length && old[start] === markdown[start]) start++;
    while (end < Math.min(old.length, markdown.length) - start && old.at(-1 - end) === markdown.at(-1 - end)) end++;
    this.field.setRangeText(markdown.slice(start, markdown.length - end), start, old.length - end, "preserve");
    this.converted = this.field.value;
  }

  private async switchView(): Promise<void> {
    const opening = !this.open;
    // The file would arrive in the hidden editor, and the next thing typed here would remove it.
    if (opening && isUploading()) return toast("The Markdown can be shown once the upload has finished.");
    try {
      while (!opening && this.unconverted !== undefined) await this.convert();
      for (let blocks: unknown; opening && blocks !== this.body.blocks; ) {
        blocks = this.body.blocks;
        this.field.value = (await call<{ markdown: string }>("markdown", { blocks })).markdown;
        this.converted = this.field.value;
      }
    } catch (reason) {
      return toast(`The view could not be changed. ${reasonOf(reason)}`, { error: true });
    }
    this.show(opening);
    if (!opening) return this.body.editor.view.focus();
    this.field.setSelectionRange(0, 0);
    this.field.focus({ preventScroll: true });
  }

  private show(open: boolean): void {
    [this.element.hidden, this.body.frame.hidden] = [!open, open];
    this.toggle.ariaPressed = String(open);
    for (const tool of this.toggle.parentElement?.querySelectorAll<HTMLButtonElement>(".edits-text") ?? [])
      tool.disabled = open;
  }
}
