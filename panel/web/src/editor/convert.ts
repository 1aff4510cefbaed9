// Lectern's blocks to the editor's nodes and back. A node type has its block's name, and an attribute its field's.
import type { JSONContent } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import type { Block, Run } from "./model";

const holdsSource = new Set(["code", "math", "diagram"]);
const nodeOfRun = { math: "inlineMath", break: "hardBreak", footnote: "footnoteRef", blank: "blank" } as const;
const runOfNode = new Map(Object.entries(nodeOfRun).map(([run, node]) => [node as string, run as Run["type"]]));

/** A node and a mark cannot share a name. */
const codeMark = "codeSpan";

export function toContent(blocks: Block[] | null | undefined): JSONContent[] {
  return blocks?.length ? blocks.map(toNode) : [{ type: "paragraph" }];
}

export function toNode({ type, text, blocks, source, rows, align, ...attrs }: Block): JSONContent {
  if (holdsSource.has(type)) return { type, attrs, content: source ? [{ type: "text", text: source }] : [] };
  switch (type) {
    case "paragraph":
    case "heading":
      return { type, attrs, content: toInline(text) };
    case "divider":
    case "media":
      return { type, attrs };
    case "callout":
    case "details":
      return { type, attrs, content: [{ type: "title", content: toInline(text) }, ...toContent(blocks)] };
    case "table": {
      const cell = (runs: Run[] | null, column: number) => ({
        type: "cell",
        attrs: { align: align?.[column] ?? "" },
        content: [{ type: "paragraph", content: toInline(runs) }],
      });
      return { type, attrs, content: rows?.map((row) => ({ type: "row", content: row.map(cell) })) };
    }
    case "list":
      return { type, attrs: { ...attrs, start: attrs.ordered ? (attrs.start ?? 0) : 1 }, content: toContent(blocks) };
    default:
      return { type, attrs, content: toContent(blocks) };
  }
}

function toInline(runs: Run[] | null | undefined): JSONContent[] {
  return (runs ?? []).flatMap(({ type, text = "", marks: names = [], link }): JSONContent[] => {
    const marks: NonNullable<JSONContent["marks"]> = names.map((name) => ({ type: name === "code" ? codeMark : name }));
    if (link) marks.push({ type: "link", attrs: link });
    if (type) return [{ type: nodeOfRun[type], attrs: { text }, marks }];
    // A reader sees a space where the Markdown's line ends, and so does the writer.
    const softBreak = { type: "text", text: " ", marks: [...marks, { type: "softBreak" }] };
    return text
      .split(/(\n)/)
      .filter(Boolean)
      .map((piece) => (piece === "\n" ? softBreak : { type: "text", text: piece, marks }));
  });
}

export const isBlank = (node: Node) => node.type.name === "paragraph" && node.content.size === 0;

const converted = new WeakMap<Node, Block>();

/** Gives the same object for as long as a node stays the same. Empty paragraphs, which are never stored, are left out. */
export function toBlocks(nodes: readonly Node[]): Block[] {
  return nodes
    .filter((node) => !isBlank(node))
    .map((node) => {
      const block = converted.get(node) ?? toBlock(node);
      converted.set(node, block);
      return block;
    });
}

function toBlock(node: Node): Block {
  const fields = Object.entries(node.attrs).filter(([, value]) => value);
  const block: Block = { type: node.type.name, ...Object.fromEntries(fields) };
  if (holdsSource.has(block.type)) return { ...block, source: node.textContent };
  if (node.isTextblock) return { ...block, text: toRuns(node) };
  if (node.isLeaf) return block;
  const first = node.child(0);
  switch (first.type.name) {
    case "title":
      return { ...block, text: toRuns(first), blocks: toBlocks(node.children.slice(1)) };
    case "row":
      return {
        ...block,
        align: first.children.map((cell) => cell.attrs.align),
        rows: node.children.map((row) => row.children.map((cell) => toRuns(cell.child(0)))),
      };
    default:
      return { ...block, blocks: toBlocks(node.children) };
  }
}

function toRuns(textblock: Node): Run[] {
  return textblock.children.map((node) => {
    const run: Run = { type: runOfNode.get(node.type.name), text: node.text ?? node.attrs.text };
    for (const { type, attrs } of node.marks) {
      if (type.name === "link") run.link = { href: attrs.href, title: attrs.title };
      else if (type.name === "softBreak") run.text = run.text?.replace(" ", "\n");
      else run.marks = [...(run.marks ?? []), type.name === codeMark ? "code" : type.name];
    }
    return run;
  });
}

/** The words of some blocks, on one line. */
export function plainText(blocks: Block[] = []): string {
  const words = (run: Run) => (run.type === "blank" ? "____" : (run.text ?? " "));
  return blocks
    .map((block) => block.text?.map(words).join("") ?? block.source ?? block.alt ?? plainText(block.blocks))
    .join(" ");
}
