// Changes to blocks, for the menus and keys to share.
import type { Editor, JSONContent } from "@tiptap/core";
import { Fragment, type Node, type ResolvedPos } from "@tiptap/pm/model";
import { NodeSelection, Selection, TextSelection, type Transaction } from "@tiptap/pm/state";
import { isBlank } from "../convert";

export interface Placed {
  node: Node;
  pos: number;
}

/** Makes one change with the focus in the editor. */
export function change(editor: Editor, make: (tr: Transaction) => unknown): void {
  const { tr } = editor.state;
  make(tr);
  editor.view.dispatch(tr.scrollIntoView());
  editor.view.focus();
}

/** Follows a position through edits, such as an agent's, until it is asked for. */
export function track(editor: Editor, position: number, side = 1): () => number {
  const follow = ({
    transaction,
    appendedTransactions,
  }: {
    transaction: Transaction;
    appendedTransactions: Transaction[];
  }) => {
    for (const { mapping } of [transaction, ...appendedTransactions]) position = mapping.map(position, side);
  };
  editor.on("transaction", follow);
  return () => {
    editor.off("transaction", follow);
    return position;
  };
}

export function ancestor($pos: ResolvedPos, ...types: string[]): Placed | undefined {
  for (let depth = $pos.depth; depth > 0; depth--) {
    if (types.includes($pos.node(depth).type.name)) return { node: $pos.node(depth), pos: $pos.before(depth) };
  }
  return undefined;
}

/** What a handle takes hold of: the list item around a position, or else the top-level block. */
export function blockAt($pos: ResolvedPos): Placed | undefined {
  const node = $pos.depth > 0 ? $pos.node(1) : $pos.nodeAfter;
  return ancestor($pos, "item") ?? (node ? { node, pos: $pos.before(1) } : undefined);
}

export function currentBlock(selection: Selection): Placed | undefined {
  return selection instanceof NodeSelection && selection.node.isBlock
    ? { node: selection.node, pos: selection.from }
    : blockAt(selection.$from);
}

/** Puts a block in the place of an empty paragraph, or else at the first place after the position that takes one. */
export function placeBlock(tr: Transaction, node: Node, position: number): number {
  const $pos = tr.doc.resolve(position);
  if (isBlank($pos.parent) && $pos.node(-1).canReplaceWith($pos.index(-1), $pos.indexAfter(-1), node.type)) {
    tr.replaceWith($pos.before(), $pos.after(), node);
    return $pos.before();
  }
  let depth = $pos.depth;
  while (depth > 0 && !$pos.node(depth).canReplaceWith($pos.indexAfter(depth), $pos.indexAfter(depth), node.type))
    depth--;
  const at = depth === $pos.depth ? position : $pos.after(depth + 1);
  tr.insert(at, node);
  return at;
}

/** Adds a block at the caret, which goes into it or, if it holds no text, on to the next line. */
export function insertBlock(tr: Transaction, content: JSONContent): void {
  const { schema } = tr.doc.type;
  const node = schema.nodeFromJSON(content);
  const at = placeBlock(tr, node, tr.selection.to);
  const after = at + node.nodeSize;
  if (node.isLeaf && !tr.doc.nodeAt(after)?.isTextblock) tr.insert(after, schema.node("paragraph"));
  tr.setSelection(Selection.near(tr.doc.resolve(node.isLeaf ? after : at + 1)));
}

/** Starts an empty paragraph, or list item, after a block. */
export function openLineAfter(tr: Transaction, { node, pos }: Placed): void {
  const paragraph = tr.doc.type.schema.node("paragraph");
  const line = node.type.name === "item" ? node.type.create({ task: node.attrs.task && "todo" }, paragraph) : paragraph;
  tr.insert(pos + node.nodeSize, line).setSelection(Selection.near(tr.doc.resolve(pos + node.nodeSize + 1)));
}

/** Moves a block by moving its neighbour past it, so that the caret stays where it is. */
export function moveBlock(tr: Transaction, { node, pos }: Placed, direction: 1 | -1): void {
  const end = pos + node.nodeSize;
  const neighbour = direction < 0 ? tr.doc.resolve(pos).nodeBefore : tr.doc.resolve(end).nodeAfter;
  if (!neighbour || neighbour.type.name === "title") return;
  if (direction < 0) tr.insert(end, neighbour).delete(pos - neighbour.nodeSize, pos);
  else tr.delete(end, end + neighbour.nodeSize).insert(pos, neighbour);
}

/** Replaces a container with what it holds. A title becomes a paragraph, unless it is empty. */
export function unwrap(tr: Transaction, { node, pos }: Placed): void {
  const { from } = tr.selection;
  const blocks = node.children.flatMap((child) => {
    if (child.type.name !== "title") return [child];
    return child.content.size > 0 ? [tr.doc.type.schema.node("paragraph", null, child.content)] : [];
  });
  const content = Fragment.from(blocks);
  tr.replaceWith(pos, pos + node.nodeSize, content);
  tr.setSelection(Selection.near(tr.doc.resolve(Math.max(pos, from - 1 - (node.content.size - content.size)))));
}

/** Puts the selected blocks in a callout or a details block. The caret goes to the title if that is wanted first. */
export function wrapTitled(tr: Transaction, type: string, titleFirst: boolean): void {
  const { schema } = tr.doc.type;
  const { $from, $to, from } = tr.selection;
  const range = $from.blockRange($to, (parent) => !["list", "table", "row", "cell"].includes(parent.type.name));
  const blocks = range?.parent.children.slice(range.startIndex, range.endIndex);
  if (!range || !blocks || blocks[0]?.type.name === "title") return;
  tr.replaceWith(range.start, range.end, schema.node(type, null, [schema.node("title"), ...blocks]));
  tr.setSelection(TextSelection.near(tr.doc.resolve(titleFirst ? range.start + 2 : from + 3)));
}
