// Turns a document into another by small steps, so that the caret and the undo history outlive someone else's change.
import type { Node } from "@tiptap/pm/model";
import type { Transaction } from "@tiptap/pm/state";
import { isBlank } from "../convert";

export function reconcile(tr: Transaction, blocks: readonly Node[]): void {
  reconcileChildren(tr, tr.doc, 0, blocks);
}

function reconcileChildren(tr: Transaction, parent: Node, start: number, next: readonly Node[]): void {
  const top = start === 0;
  const keyOf = top ? (node: Node) => node.attrs.id : storedForm;
  const old = parent.children;
  let [pos, from, to] = [start, 0, 0];
  for (const [oldIndex, newIndex] of [...align(old.map(keyOf), next.map(keyOf)), [old.length, next.length] as const]) {
    const [leaving, coming] = [old.slice(from, oldIndex), next.slice(to, newIndex)];
    while (
      !top &&
      leaving[0] &&
      leaving[0].type === coming[0]?.type &&
      !(isBlank(leaving[0]) && leaving.length > coming.length)
    ) {
      pos += update(tr, leaving.shift() as Node, coming.shift() as Node, pos);
    }
    // What comes goes in first, since a parent may not be empty. An empty line is about to be typed in, so it stays.
    if (coming.length > 0) tr.insert(pos, coming);
    pos += coming.reduce((size, node) => size + node.nodeSize, 0);
    for (const node of leaving) {
      if (!top && isBlank(node)) pos += node.nodeSize;
      else tr.delete(pos, pos + node.nodeSize);
    }
    const [kept, wanted] = [old[oldIndex], next[newIndex]];
    if (kept && wanted) pos += update(tr, kept, wanted, pos);
    [from, to] = [oldIndex + 1, newIndex + 1];
  }
}

/** Returns the node's new size. */
function update(tr: Transaction, old: Node, next: Node, pos: number): number {
  if (old === next || storedForm(old) === storedForm(next)) return old.nodeSize;
  const sizeBefore = tr.doc.content.size;
  if (old.type !== next.type) {
    if (old.inlineContent && old.type.validContent(next.content) && next.type.validContent(old.content)) {
      tr.setNodeMarkup(pos, next.type, next.attrs);
    } else {
      tr.replaceWith(pos, pos + old.nodeSize, next);
      return next.nodeSize;
    }
  } else {
    for (const [name, value] of Object.entries(next.attrs)) {
      if (name !== "id" && old.attrs[name] !== value) tr.setNodeAttribute(pos, name, value);
    }
  }
  if (old.inlineContent) replaceDifference(tr, old, next, pos + 1);
  else if (!old.isLeaf) reconcileChildren(tr, old, pos + 1, next.children);
  return old.nodeSize + tr.doc.content.size - sizeBefore;
}

function replaceDifference(tr: Transaction, old: Node, next: Node, start: number): void {
  const first = old.content.findDiffStart(next.content);
  const last = old.content.findDiffEnd(next.content);
  if (first === null || !last) return;
  const overlap = Math.max(0, first - Math.min(last.a, last.b));
  tr.replaceWith(start + first, start + last.a + overlap, next.content.cut(first, last.b + overlap));
}

const forms = new WeakMap<Node, string>();

/** The same for two nodes that differ only by what storing drops: empty paragraphs and space at the end of a line. */
function storedForm(node: Node): string {
  let form = forms.get(node);
  if (form === undefined) {
    let content = node.children.filter((child) => !isBlank(child));
    if (node.inlineContent && !node.type.spec.code) {
      const words = node.textBetween(0, node.content.size, "", (leaf) => (leaf.type.name === "hardBreak" ? " " : "*"));
      content = [...node.content.cut(0, words.trimEnd().length).content];
    }
    const inner = node.inlineContent ? JSON.stringify(content) : content.map(storedForm).join();
    form = `${node.type.name}${JSON.stringify({ ...node.attrs, id: null })}(${inner})`;
    forms.set(node, form);
  }
  return form;
}

/** Pairs the indexes of as many equal keys as can stay in order. The nth use of a key pairs with its nth use. */
function align(old: string[], next: string[]): (readonly [number, number])[] {
  const unpaired = new Map<string, number[]>();
  for (const [index, key] of [...old.entries()].reverse()) {
    if (!unpaired.get(key)?.push(index)) unpaired.set(key, [index]);
  }
  type Chain = { pair: readonly [number, number]; previous?: Chain };
  const longest: Chain[] = []; // by length, each the one that ends earliest
  for (const [newIndex, key] of next.entries()) {
    const oldIndex = unpaired.get(key)?.pop();
    if (oldIndex === undefined) continue;
    const length = longest.findLastIndex((chain) => chain.pair[0] < oldIndex) + 1;
    longest[length] = { pair: [oldIndex, newIndex], previous: longest[length - 1] };
  }
  const pairs = [];
  for (let chain = longest.at(-1); chain; chain = chain.previous) pairs.push(chain.pair);
  return pairs.reverse();
}
