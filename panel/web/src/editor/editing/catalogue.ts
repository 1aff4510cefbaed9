// Everything that a block can be turned into, and everything that can be inserted.
import type { Editor } from "@tiptap/core";
import { Selection } from "@tiptap/pm/state";
import { toNode } from "../convert";
import type { Icon } from "../ui/icons";
import type { MenuItem } from "../ui/menu";
import { ancestor, change, insertBlock, unwrap, wrapTitled } from "./commands";
import { editLink } from "./link";
import { openSettings } from "./settings";
import { askForEmbed, chooseFiles } from "./upload";

function leaveList(editor: Editor): void {
  const { $from } = editor.state.selection;
  if ($from.depth > 1 && $from.node(-1).type.name === "item" && $from.index(-1) === 0)
    editor.commands.liftListItem("item");
}

export function makeText(editor: Editor): void {
  const { $from } = editor.state.selection;
  const container = ancestor($from, "item", "quote", "callout", "details");
  if (
    $from.parent.type.name !== "title" &&
    editor.commands.command(({ commands }) => $from.parent.type.name !== "paragraph" && commands.setNode("paragraph"))
  )
    return;
  if (container?.node.type.name === "item") editor.commands.liftListItem("item");
  else if (container) change(editor, (tr) => unwrap(tr, container));
}

export function makeHeading(editor: Editor, level: number): void {
  if (ancestor(editor.state.selection.$from, "cell", "title")) return;
  leaveList(editor);
  editor.commands.setNode("heading", { level });
}

export function makeList(editor: Editor, kind: "bullets" | "numbers" | "tasks"): void {
  const { $from } = editor.state.selection;
  if (ancestor($from, "cell", "title")) return;
  if (ancestor($from, "item", "quote", "callout", "details", "footnote")?.node.type.name !== "item") {
    if ($from.parent.type.name === "heading") editor.commands.setNode("paragraph");
    editor.commands.wrapInList("list");
  }
  change(editor, (tr) => {
    const list = ancestor(tr.selection.$from, "list");
    if (!list) return;
    tr.setNodeAttribute(list.pos, "ordered", kind === "numbers");
    list.node.forEach((item, offset) => {
      tr.setNodeAttribute(list.pos + 1 + offset, "task", kind === "tasks" ? item.attrs.task || "todo" : "");
    });
  });
}

export function blockTypes(editor: Editor, group: string): MenuItem[] {
  const item = (label: string, icon: Icon, hint: string, also: string, make: () => unknown): MenuItem => ({
    label,
    icon,
    hint,
    also,
    group,
    run() {
      make();
      editor.view.focus();
    },
  });
  const titled = (type: string) => () => change(editor, (tr) => wrapTitled(tr, type, type === "details"));
  return [
    item("Text", "text", "", "paragraph plain", () => makeText(editor)),
    item("Heading", "heading1", "##", "h2 title section", () => makeHeading(editor, 2)),
    item("Subheading", "heading2", "###", "h3", () => makeHeading(editor, 3)),
    item("Small heading", "heading3", "####", "h4", () => makeHeading(editor, 4)),
    item("Bulleted list", "bullets", "-", "unordered points", () => makeList(editor, "bullets")),
    item("Numbered list", "numbers", "1.", "ordered steps", () => makeList(editor, "numbers")),
    item("Checklist", "task", "[]", "todo to-do task", () => makeList(editor, "tasks")),
    item("Quote", "quote", ">", "blockquote", () => editor.commands.wrapIn("quote")),
    item("Callout", "callout", "", "note tip warning important caution box", titled("callout")),
    item("Hidden answer", "details", "", "details toggle solution hint spoiler", titled("details")),
    item("Code", "code", "```", "program snippet", () => editor.commands.setNode("code")),
  ];
}

/** Makes an inline formula or a blank of the selected words, and opens it unless they will do as they are. */
export function insertAtom(editor: Editor, type: "inlineMath" | "blank"): void {
  const { from, to, $from, $to } = editor.state.selection;
  if (!$from.sameParent($to) || !$from.parent.isTextblock || $from.parent.type.spec.code) return;
  const selected = editor.state.doc.textBetween(from, to);
  const [text, start] = [selected.trim(), from + selected.length - selected.trimStart().length];
  change(editor, (tr) => {
    tr.replaceWith(start, to - (selected.trimStart().length - text.length), editor.schema.node(type, { text }));
    tr.setSelection(Selection.near(tr.doc.resolve(start + 1)));
  });
  if (!text) openSettings(editor, start);
}

function insertFootnote(editor: Editor): void {
  change(editor, (tr) => {
    const used = new Set<string>();
    tr.doc.descendants((node) => void used.add(node.attrs.label ?? node.attrs.text));
    let number = 1;
    while (used.has(String(number))) number++;
    const label = String(number);
    tr.insert(tr.selection.to, editor.schema.node("footnoteRef", { text: label }));
    tr.insert(tr.doc.content.size, editor.schema.nodeFromJSON(toNode({ type: "footnote", label })));
    tr.setSelection(Selection.atEnd(tr.doc));
  });
}

export function insertables(editor: Editor): MenuItem[] {
  const inGroup = (group: string) => (label: string, icon: Icon, also: string, run: () => void) => ({
    label,
    icon,
    also,
    run,
    group,
  });
  const [media, more] = [inGroup("Media"), inGroup("More")];
  const insert = (block: Parameters<typeof toNode>[0]) => () => change(editor, (tr) => insertBlock(tr, toNode(block)));
  const emptyRow = [null, null, null];
  return [
    ...blockTypes(editor, "Text"),
    media("Picture", "image", "image photo upload figure", () => chooseFiles(editor, "image/*")),
    media("Video", "play", "upload movie film", () => chooseFiles(editor, "video/*")),
    media("YouTube or Vimeo", "play", "embed video", () => askForEmbed(editor)),
    media("Audio", "audio", "sound recording upload", () => chooseFiles(editor, "audio/*")),
    media("File", "file", "attachment pdf download upload", () => chooseFiles(editor, "")),
    more("Table", "table", "grid", insert({ type: "table", rows: [emptyRow, emptyRow, emptyRow] })),
    more("Link", "link", "lesson url", () => editLink(editor)),
    more("Formula", "math", "maths equation tex latex", insert({ type: "math" })),
    more("Inline formula", "math", "maths equation tex latex", () => insertAtom(editor, "inlineMath")),
    more(
      "Diagram",
      "diagram",
      "mermaid flowchart chart",
      insert({ type: "diagram", source: "flowchart LR\n  Question --> Answer" }),
    ),
    more("Divider", "divider", "rule line separator", insert({ type: "divider" })),
    more("Footnote", "footnote", "reference", () => insertFootnote(editor)),
  ];
}
