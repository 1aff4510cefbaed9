// The places where an image became its alt text, each with a button that puts a picture there.
import { type Editor, Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin, PluginKey } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import type { WantedPicture } from "../model";
import { button } from "../ui/controls";
import { addFiles, chooseFiles, type Destination } from "./upload";

type Found = WantedPicture & { from: number; to: number };

const key = new PluginKey<WantedPicture[]>("pictures");

/** Finds the words in a block: a line of their own, or else their first use. */
function find(block: Node, pos: number, alt: string): { from: number; to: number } | undefined {
  let from: number | undefined;
  const look = (node: Node, at: number) => {
    const text = node.inlineContent && !node.type.spec.code ? node.textBetween(0, node.content.size, "", "*") : "";
    if (text === alt || (from === undefined && text.includes(alt))) from = at + 1 + text.indexOf(alt);
  };
  look(block, pos);
  block.descendants((node, offset) => look(node, pos + 1 + offset));
  return from === undefined ? undefined : { from, to: from + alt.length };
}

function locate(doc: Node, wanted: WantedPicture[]): Found[] {
  const found: Found[] = [];
  const blocks = new Set(wanted.map((picture) => picture.block));
  doc.forEach((node, pos) => {
    if (!blocks.has(node.attrs.id)) return;
    for (const picture of wanted.filter(({ block }) => block === node.attrs.id)) {
      const range = find(node, pos, picture.alt);
      if (range) found.push({ ...picture, ...range });
    }
  });
  return found;
}

function destinationOf(editor: Editor, picture: WantedPicture, alt = picture.alt): Destination {
  return {
    pos: locate(editor.state.doc, [picture])[0]?.to ?? editor.state.selection.to,
    alt,
    prepare(tr, pos) {
      const [words] = locate(tr.doc, [picture]);
      return words ? tr.delete(words.from, words.to).mapping.map(words.to) : pos;
    },
  };
}

export const wantedPictures = Extension.create({
  name: "wantedPictures",
  addProseMirrorPlugins() {
    const offer = (picture: WantedPicture) => () => {
      const choose = () => chooseFiles(this.editor, "image/*", () => destinationOf(this.editor, picture));
      return Object.assign(button("Add a picture here", choose, "small add-picture", "image"), { lang: "en" });
    };
    const decorate = (found: Found) => [
      Decoration.inline(found.from, found.to, { class: "wants-picture" }),
      Decoration.widget(found.to, offer(found), {
        key: found.block + found.alt,
        side: 1,
        marks: [],
        stopEvent: () => true,
      }),
    ];
    return [
      new Plugin<WantedPicture[]>({
        key,
        state: { init: () => [], apply: (tr, wanted) => tr.getMeta(key) ?? wanted },
        props: {
          decorations: (state) =>
            DecorationSet.create(state.doc, locate(state.doc, key.getState(state) ?? []).flatMap(decorate)),
        },
      }),
    ];
  },
});

export function picturesWanted(editor: Editor): WantedPicture[] {
  return locate(editor.state.doc, key.getState(editor.state) ?? []).map(({ block, alt }) => ({ block, alt }));
}

export function wantPictures(editor: Editor, pictures: WantedPicture[] | null = []): void {
  const known = key.getState(editor.state);
  const fresh = pictures?.filter(
    ({ block, alt }) => alt && !known?.some((old) => old.block === block && old.alt === alt),
  );
  if (known && fresh?.length) editor.view.dispatch(editor.state.tr.setMeta(key, [...known, ...fresh]));
}

/** An image in what was pasted. Its words stand in the text, and it has a file if its bytes came along. */
export interface PastedImage {
  words: string;
  alt: string;
  file?: File;
}

/** Takes care of the images that were just pasted after a position. */
export function adoptImages(editor: Editor, images: PastedImage[], after: number): void {
  let index = editor.state.doc.resolve(after).index(0);
  for (const { words, alt, file } of images) {
    const blocks = editor.state.doc.children;
    const found = blocks.findIndex((block, i) => i >= index && find(block, 0, words));
    if (!words || found < 0) continue;
    index = blocks[found]?.textContent === words ? found + 1 : found;
    const picture = { block: blocks[found]?.attrs.id, alt: words };
    wantPictures(editor, [picture]);
    if (file) void addFiles(editor, [file], destinationOf(editor, picture, alt));
  }
}
