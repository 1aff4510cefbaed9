import { type Editor, Extension } from "@tiptap/core";
import { Fragment, type Node, Slice } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { isInTable } from "@tiptap/pm/tables";
import { toContent } from "../convert";
import type { Converted, Note } from "../model";
import { call } from "../server";
import { toast } from "../ui/toast";
import { change, track } from "./commands";
import { asAddress, setLink } from "./link";
import { cleanHTML } from "./paste-html";
import { adoptImages, type PastedImage } from "./pictures";
import { addFiles } from "./upload";

const markdownSigns =
  /^ {0,3}(#{1,6} |[-*+] |\d+[.)] |>|```|~~~|:::|\$\$|---|.*\|\s*:?-)|\*\*\S|~~\S|`[^`]+`|\]\(|(^|\s)([*_$])\S[^\n]*\3/m;
const formattingTags = /<(p|h[1-6]|li|table|b|strong|i|em|a|img|blockquote|code|figure|aside)[\s>]|data-pm-slice/i;

export function showNotes(notes: Note[] | null = []): void {
  const [first] = notes?.filter(({ code }) => code !== "image_reduced" && code !== "emphasis_suspect") ?? [];
  if (first) toast(first.message);
}

/** Pastes the text as it is, and puts what the server makes of it in its place unless it has been edited meanwhile. */
async function pasteMarkdown(editor: Editor, markdown: string, plain: Slice): Promise<void> {
  const { from } = editor.state.selection;
  change(editor, (tr) => tr.replaceSelection(plain));
  const pasted = editor.state.doc.slice(from, editor.state.selection.to);
  const start = track(editor, from, -1);
  const converted = await call<Converted>("blocks", { markdown }).catch((reason: Error) =>
    toast(`It was pasted as plain text. ${reason.message}`),
  );
  const at = start();
  if (!converted?.blocks?.length || editor.isDestroyed) return;
  const { doc, tr } = editor.state;
  const end = at + pasted.size;
  if (end > doc.content.size || doc.textBetween(at, end) !== pasted.content.textBetween(0, pasted.content.size)) return;
  const blocks = Fragment.fromJSON(editor.schema, toContent(converted.blocks));
  const open = (node: Node | null) => (node?.type.name === "paragraph" ? 1 : 0);
  const slice = new Slice(blocks, open(blocks.firstChild), open(blocks.lastChild));
  tr.delete(at, end).replaceRange(at, at, isInTable(editor.state) ? onOneLine(editor, slice) : slice);
  editor.view.dispatch(tr.scrollIntoView());
  adoptImages(
    editor,
    converted.pictures?.map(({ alt }) => ({ words: alt, alt })) ?? [],
    Math.min(at, tr.doc.content.size),
  );
  showNotes(converted.notes);
}

/** A cell holds one line. */
function onOneLine(editor: Editor, slice: Slice): Slice {
  const runs: Node[] = [];
  slice.content.descendants((node) => {
    if ((node.isTextblock && runs.length > 0) || node.type.name === "hardBreak") runs.push(editor.schema.text(" "));
    else if (node.isInline) runs.push(node);
  });
  return new Slice(Fragment.from(runs), 0, 0);
}

function pastePlugin(editor: Editor): Plugin {
  let images: PastedImage[] = [];
  let asPlainText = false;
  return new Plugin({
    props: {
      transformPastedHTML(html) {
        const cleaned = cleanHTML(html);
        images = cleaned.images;
        return cleaned.html;
      },
      transformPasted(slice, view) {
        const holdsCells = /^(table|row|cell)$/.test(slice.content.firstChild?.type.name ?? "");
        return isInTable(view.state) && !holdsCells && !view.dragging ? onOneLine(editor, slice) : slice;
      },
      handleKeyDown(_, { shiftKey, key }) {
        asPlainText = shiftKey && key.toLowerCase() === "v";
        return false;
      },
      handlePaste({ state: { selection } }, { clipboardData }, slice) {
        const [text, html] = [clipboardData?.getData("text/plain") ?? "", clipboardData?.getData("text/html") ?? ""];
        const [files, pastedImages, plain] = [[...(clipboardData?.files ?? [])], images, asPlainText];
        [images, asPlainText] = [[], false];
        // Word sends a picture of the copied text along with it.
        if (files.length > 0 && !(html && text.trim())) {
          void addFiles(editor, files, { pos: selection.to, alt: pastedImages[0]?.alt });
        } else if (plain || selection.$from.parent.type.spec.code) {
          return false;
        } else if (/^https?:\/\//.test(text) && asAddress(text.trim()) && !(selection.empty && /<a\s/.test(html))) {
          setLink(editor, text.trim());
        } else if (!formattingTags.test(html) && markdownSigns.test(text)) {
          const lines = text
            .split(/[\r\n]+/)
            .map((line) => editor.schema.node("paragraph", null, line ? editor.schema.text(line) : []));
          const asTyped = new Slice(Fragment.from(lines), 1, 1);
          void pasteMarkdown(editor, text, isInTable(editor.state) ? onOneLine(editor, asTyped) : asTyped);
        } else if (pastedImages.length > 0) {
          change(editor, (tr) => tr.replaceSelection(slice));
          adoptImages(editor, pastedImages, selection.from);
        } else {
          return false;
        }
        return true;
      },
      handleDrop(view, { dataTransfer, clientX, clientY }) {
        images = [];
        if (view.dragging || !dataTransfer?.files.length) return false;
        void addFiles(editor, [...dataTransfer.files], {
          pos: view.posAtCoords({ left: clientX, top: clientY })?.pos ?? 0,
        });
        return true;
      },
    },
  });
}

export const pasting = Extension.create({
  name: "pasting",
  addProseMirrorPlugins() {
    return [pastePlugin(this.editor)];
  },
});
