// A table as Markdown has it: the first row is the header, a cell is one line, and a column has one alignment.
import { Extension, Node } from "@tiptap/core";
import { tableEditing } from "@tiptap/pm/tables";
import { attributes, unrendered } from "./attributes";

const table = Node.create({
  name: "table",
  group: "block",
  content: "row+",
  isolating: true,
  parseHTML: () => [{ tag: "table" }],
  renderHTML: () => ["div", { class: "table" }, ["table", ["tbody", 0]]],
});

const row = Node.create({
  name: "row",
  content: "cell+",
  parseHTML: () => [{ tag: "tr" }],
  renderHTML: () => ["tr", 0],
});

const cell = Node.create({
  name: "cell",
  content: "paragraph",
  isolating: true,
  addAttributes: () => ({
    ...attributes({ align: "" })(),
    colspan: unrendered(1),
    rowspan: unrendered(1),
    colwidth: unrendered(null),
  }),
  parseHTML: () => [{ tag: "td" }, { tag: "th" }],
  renderHTML: ({ HTMLAttributes }) => ["td", HTMLAttributes, 0],
});

const editing = Extension.create({
  name: "tableEditing",
  priority: 50, // its keys and its handling of a paste come after ours
  extendNodeSchema: ({ name }) => (["table", "row", "cell"].includes(name) ? { tableRole: name } : {}),
  addProseMirrorPlugins: () => [tableEditing({ allowTableNodeSelection: true })],
});

export const tables = [table, row, cell, editing];
