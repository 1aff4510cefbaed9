import type { Editor } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Selection, TextSelection } from "@tiptap/pm/state";
import { el } from "../dom";
import { isBlank, toBlocks, toContent, toNode } from "./convert";
import { createEditor } from "./create";
import { change } from "./editing/commands";
import { addBlockHandle } from "./editing/handle";
import { blockIDs } from "./editing/ids";
import { wantedPictures } from "./editing/pictures";
import { reconcile } from "./editing/reconcile";
import { addFiles } from "./editing/upload";
import { type Block, type ListPatch, newID, patchList } from "./model";
import { byID } from "./ui/controls";
import { toast } from "./ui/toast";

const idOf = (node: Node): string => node.attrs.id;

/** The lesson's text, in the place of what the server drew. */
export class Body {
  readonly editor: Editor;
  readonly frame = el("div", "editor-frame");
  private converted?: { doc: Node; blocks: Block[] };

  constructor(blocks: Block[], onChange: () => void) {
    const drawn = byID("lesson-body");
    const element = el("div", { className: "prose", id: drawn.id });
    const content = toContent(blocks.length > 0 ? blocks : [{ type: "paragraph", id: newID() }]);
    const hint = "Start writing, or type / to add a picture, a table and more";
    this.editor = createEditor(element, {
      content,
      label: "Lesson text",
      hint,
      extensions: [blockIDs, wantedPictures],
    });
    this.editor.on("update", ({ transaction }) => transaction.getMeta("addToHistory") === false || onChange());
    const linkedTo = [...drawn.querySelectorAll<HTMLAnchorElement>("[id], a[name]")]
      .find(({ id, name }) => `#${encodeURIComponent(id || name)}` === location.hash)
      ?.closest<HTMLElement>("[data-block]")?.dataset.block;
    this.frame.append(element, el("div", { className: "editor-tail", onclick: () => this.writeAtEnd() }));
    drawn.replaceWith(this.frame);
    if (linkedTo) this.elementOf(linkedTo)?.scrollIntoView();
    addBlockHandle(this.editor, this.frame);
    this.acceptStrayDrops();
  }

  get blocks(): Block[] {
    const { doc } = this.editor.state;
    if (this.converted?.doc !== doc) this.converted = { doc, blocks: toBlocks(doc.children) };
    return this.converted.blocks;
  }

  positionOf(id: string, doc = this.editor.state.doc): number | undefined {
    let found: number | undefined;
    doc.forEach((node, pos) => {
      if (idOf(node) === id) found = pos;
    });
    return found;
  }

  elementOf(id: string): HTMLElement | undefined {
    const pos = this.positionOf(id);
    return pos === undefined ? undefined : (this.editor.view.nodeDOM(pos) as HTMLElement);
  }

  /** Whether the person has left alone, since it was sent, the order of the blocks and each one that a patch touches. */
  canTake(patch: ListPatch<Block>, sent: Block[] = []): boolean {
    const touched = new Set([...patch.removed, ...patch.changed.map((block) => block.id)]);
    const intact = (block: Block, i: number) =>
      block === sent[i] || (block.id === sent[i]?.id && !touched.has(block.id));
    return !this.editor.view.composing && this.blocks.length === sent.length && this.blocks.every(intact);
  }

  /** Applies someone else's change. It is not the person's to undo. */
  take(patch: ListPatch<Block>): void {
    const { state, view } = this.editor;
    const changed = patch.changed.map((block) => state.schema.nodeFromJSON(toNode(block)));
    const next = patchList(state.doc.children, { ...patch, changed }, idOf);
    const { tr, selection } = state;
    reconcile(tr, next.length > 0 ? next : [state.schema.node("paragraph", { id: newID() })]);
    // A block that was moved was taken out and put in again, so the caret has to follow it.
    const home = selection.$from.depth > 0 ? selection.$from.node(1) : undefined;
    const moved =
      home && tr.selection.$from.node(1)?.attrs.id !== idOf(home) ? this.positionOf(idOf(home), tr.doc) : undefined;
    if (moved !== undefined)
      tr.setSelection(
        TextSelection.near(
          tr.doc.resolve(Math.min(moved + selection.from - selection.$from.before(1), tr.doc.content.size)),
        ),
      );
    view.dispatch(tr.setMeta("addToHistory", false).setStoredMarks(state.storedMarks));
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    for (const node of changed.slice(0, 20)) {
      const tint = "color-mix(in srgb, var(--accent) 14%, transparent)";
      this.elementOf(idOf(node))?.animate(
        { backgroundColor: [tint, "transparent"], boxShadow: [`0 0 0 4px ${tint}`, "0 0 0 4px transparent"] },
        2500,
      );
    }
  }

  /** Makes the person's own change to the whole text. */
  replace(blocks: Block[]): void {
    const { tr, schema } = this.editor.state;
    reconcile(
      tr,
      toContent(blocks).map((node) => schema.nodeFromJSON(node)),
    );
    this.editor.view.dispatch(tr);
  }

  private writeAtEnd(): void {
    change(this.editor, (tr) => {
      if (!isBlank(tr.doc.lastChild as Node)) tr.insert(tr.doc.content.size, this.editor.schema.node("paragraph"));
      tr.setSelection(Selection.atEnd(tr.doc));
    });
  }

  /** A file dropped beside the text would otherwise be opened in the page's place. */
  private acceptStrayDrops(): void {
    const isStrayFile = ({ dataTransfer, defaultPrevented }: DragEvent) =>
      !defaultPrevented && dataTransfer?.types.includes("Files");
    document.addEventListener("dragover", (event) => isStrayFile(event) && event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!isStrayFile(event)) return;
      event.preventDefault();
      if (this.frame.hidden) return toast("Leave the Markdown view to add a file.");
      const { view, state } = this.editor;
      const beside = view.posAtCoords({ left: view.dom.getBoundingClientRect().left + 1, top: event.clientY });
      void addFiles(this.editor, [...(event.dataTransfer?.files ?? [])], {
        pos: beside?.pos ?? state.doc.content.size,
      });
    });
  }
}
