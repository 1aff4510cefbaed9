import { Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { type EditorState, Plugin, type Transaction } from "@tiptap/pm/state";
import { Mapping } from "@tiptap/pm/transform";
import { newID } from "../model";
import { unrendered } from "../schema/attributes";

const types = "paragraph heading list quote callout details code diagram math table divider footnote media".split(" ");

/** Gives each top-level block an id of its own, which merges and comments follow. Ids are never copied to the clipboard. */
export const blockIDs = Extension.create({
  name: "blockIDs",
  addGlobalAttributes: () => [{ types, attributes: { id: unrendered(null) } }],
  addProseMirrorPlugins: () => [new Plugin({ appendTransaction: mendIDs })],
});

function mendIDs(transactions: readonly Transaction[], before: EditorState, after: EditorState): Transaction | null {
  if (before.doc === after.doc) return null;
  // Of two halves, or a block and its copy, the id stays with the one that was there, or else the first with content.
  const claim = (node: Node) => (before.doc.children.includes(node) ? 2 : Math.min(node.content.size, 1));
  const holders = new Map<string, { node: Node; pos: number }>();
  const lacking: number[] = [];
  after.doc.forEach((node, pos) => {
    const rival = holders.get(node.attrs.id);
    const wins = !rival || claim(node) > claim(rival.node);
    if (node.attrs.id && wins) holders.set(node.attrs.id, { node, pos });
    if (!node.attrs.id || rival) lacking.push(rival && wins ? rival.pos : pos);
  });
  if (lacking.length === 0) return null;

  const back = new Mapping(transactions.flatMap((tr) => tr.mapping.maps)).invert();
  const { tr } = after;
  const taken = new Set(holders.keys());
  for (const pos of lacking) {
    // A block that was wrapped or changed its type continues the one that stood there.
    const former = before.doc.childAfter(Math.min(back.map(pos + 1, -1), before.doc.content.size)).node?.attrs.id;
    const id = former && !taken.has(former) ? former : newID();
    taken.add(id);
    tr.setNodeAttribute(pos, "id", id);
  }
  return tr.setStoredMarks(after.storedMarks);
}
