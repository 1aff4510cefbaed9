// The blocks that hold only text or other blocks.
import { InputRule, Node, textblockTypeInputRule, wrappingInputRule } from "@tiptap/core";
import { insertBlock } from "../editing/commands";
import { capitalised } from "../editing/settings";
import { attributes, unrendered } from "./attributes";
import { containerView } from "./container-view";

const doc = Node.create({ name: "doc", topNode: true, content: "block+" });

const text = Node.create({ name: "text", group: "inline" });

const paragraph = Node.create({
  name: "paragraph",
  priority: 1000, // the block that fills a gap
  group: "block",
  content: "inline*",
  parseHTML: () => [{ tag: "p" }],
  renderHTML: () => ["p", 0],
});

const heading = Node.create({
  name: "heading",
  group: "block",
  content: "inline*",
  defining: true,
  addAttributes: () => ({ level: unrendered(2) }),
  parseHTML: () => [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
  renderHTML: ({ node }) => [`h${node.attrs.level}`, 0],
  addInputRules() {
    const getAttributes = ([, signs = ""]: string[]) => ({ level: signs.length });
    return [textblockTypeInputRule({ find: /^(#{1,6}) $/, type: this.type, getAttributes })];
  },
});

const quote = Node.create({
  name: "quote",
  group: "block",
  content: "block+",
  defining: true,
  parseHTML: () => [{ tag: "blockquote" }],
  renderHTML: () => ["blockquote", 0],
  addInputRules() {
    return [wrappingInputRule({ find: /^> $/, type: this.type, joinPredicate: () => false })];
  },
});

const divider = Node.create({
  name: "divider",
  group: "block",
  parseHTML: () => [{ tag: "hr" }],
  renderHTML: () => ["hr"],
  addInputRules: () => [
    new InputRule({
      find: /^(---|\*\*\* )$/,
      handler: ({ state: { tr }, range }) => void insertBlock(tr.delete(range.from, range.to), { type: "divider" }),
    }),
  ],
});

const title = Node.create({
  name: "title",
  content: "inline*",
  defining: true,
  parseHTML: () => [{ tag: "summary" }],
  renderHTML: () => ["summary", 0],
  addNodeView: () => () => {
    const dom = document.createElement("div");
    dom.className = "callout-title";
    return { dom, contentDOM: dom };
  },
});

const callout = Node.create({
  name: "callout",
  group: "block",
  content: "title block+",
  defining: true,
  addAttributes: attributes({ kind: "note" }),
  parseHTML: () => [{ tag: "aside[data-callout]" }],
  renderHTML: ({ HTMLAttributes }) => ["aside", { "data-callout": "", ...HTMLAttributes }, 0],
  addNodeView: () =>
    containerView(({ kind }) => ({
      className: `callout callout-${["tip", "important", "warning", "caution"].includes(kind) ? kind : "note"}`,
      label: "Change kind",
      untitled: capitalised(kind),
    })),
});

const details = Node.create({
  name: "details",
  group: "block",
  content: "title block+",
  defining: true,
  parseHTML: () => [{ tag: "details" }],
  renderHTML: () => ["details", 0],
  addNodeView: () => containerView(() => ({ className: "hidden-answer", untitled: "Details" })),
});

const footnote = Node.create({
  name: "footnote",
  group: "block",
  content: "block+",
  defining: true,
  addAttributes: attributes({ label: "" }),
  parseHTML: () => [{ tag: "aside[data-label]" }],
  renderHTML: ({ HTMLAttributes }) => ["aside", HTMLAttributes, 0],
  addNodeView: () => containerView(({ label }) => ({ className: "footnote", label })),
});

export const textBlocks = [doc, text, paragraph, heading, quote, divider, title, callout, details, footnote];
