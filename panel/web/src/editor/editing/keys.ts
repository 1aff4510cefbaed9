import { type Editor, Extension } from "@tiptap/core";
import { exitCode } from "@tiptap/pm/commands";
import { NodeSelection, Selection, TextSelection } from "@tiptap/pm/state";
import { goToNextCell, isInTable, selectedRect } from "@tiptap/pm/tables";
import { isBlank } from "../convert";
import { openBlockMenu } from "./block-menu";
import { makeHeading, makeList, makeText } from "./catalogue";
import { ancestor, change, currentBlock, moveBlock, openLineAfter, unwrap } from "./commands";
import { editLink } from "./link";
import { openSettings } from "./settings";
import { advanceCells } from "./table";

/** Does something, and tells the keymap that the key is handled. */
const handled = (_: unknown) => true;

function enter(editor: Editor): boolean {
  const { selection } = editor.state;
  const { $from, empty } = selection;
  if (selection instanceof NodeSelection) {
    return selection.node.isInline
      ? openSettings(editor, selection.from)
      : handled(change(editor, (tr) => openLineAfter(tr, { node: selection.node, pos: selection.from })));
  }
  if (isInTable(editor.state)) return handled(advanceCells(editor, selectedRect(editor.state).map.width));
  if ($from.parent.type.name === "title")
    return handled(change(editor, (tr) => tr.setSelection(Selection.near(tr.doc.resolve($from.after())))));
  if ($from.parent.type.spec.code) {
    if (!empty || $from.pos < $from.end() || !$from.parent.textContent.endsWith("\n\n")) return false;
    change(editor, (tr) => tr.delete($from.pos - 2, $from.pos));
    return exitCode(editor.state, editor.view.dispatch);
  }
  const container = $from.depth > 1 ? { node: $from.node(-1), pos: $from.before(-1) } : undefined;
  if (container?.node.type.name === "item") {
    const task = container.node.attrs.task && "todo";
    return (
      editor.commands.splitListItem("item", { task }) || (isBlank($from.parent) && editor.commands.liftListItem("item"))
    );
  }
  if (!container || container.node.type.name === "quote" || !isBlank($from.parent)) return false;
  // An empty last line leads out of a callout. One in the middle must not cut it in two.
  if ($from.indexAfter(-1) < container.node.childCount) return editor.commands.splitBlock();
  return handled(
    change(editor, (tr) => {
      openLineAfter(tr, container);
      if (container.node.canReplace($from.index(-1), $from.indexAfter(-1))) tr.delete($from.before(), $from.after());
    }),
  );
}

/** At the start of a block, Backspace first takes away what kind of block it is. */
function backspace(editor: Editor): boolean {
  const { $from, empty } = editor.state.selection;
  if (editor.commands.undoInputRule()) return true;
  if (!empty || $from.parentOffset > 0 || !$from.parent.isTextblock || isInTable(editor.state)) return false;
  const { parent } = $from;
  if (parent.type.spec.code && parent.content.size > 0) return true;
  if (parent.type.spec.code || parent.type.name === "heading") return editor.commands.setNode("paragraph");
  const before = $from.doc.resolve($from.before()).nodeBefore;
  const container = $from.depth > 1 ? { node: $from.node(-1), pos: $from.before(-1) } : undefined;
  if (container && !before && container.node.type.name === "item") return editor.commands.liftListItem("item");
  if (container && (!before || before.type.name === "title"))
    return handled(change(editor, (tr) => unwrap(tr, container)));
  if (!before || (before.isTextblock && !before.type.spec.code) || before.isLeaf) return false;
  // After a list or a box, the line joins the last one inside it. A table or code is only stepped into.
  const end = Selection.near($from.doc.resolve($from.before()), -1);
  const joins = end.empty && !end.$from.parent.type.spec.code && !ancestor(end.$from, "cell");
  return handled(
    change(editor, (tr) => {
      if (joins || isBlank(parent)) tr.delete($from.before(), $from.after());
      if (joins) tr.insert(end.from, parent.content);
      tr.setSelection(end.empty ? TextSelection.create(tr.doc, end.from) : NodeSelection.create(tr.doc, end.from));
    }),
  );
}

/** Outside lists, tables and code, and after Escape anywhere, Tab leaves the editor. */
function tab(editor: Editor, forwards: boolean): boolean {
  const { selection } = editor.state;
  if (selection instanceof NodeSelection) return false;
  if (isInTable(editor.state))
    return forwards ? handled(advanceCells(editor, 1)) : goToNextCell(-1)(editor.state, editor.view.dispatch);
  if (selection.$from.parent.type.spec.code)
    return forwards && handled(change(editor, (tr) => tr.insertText("  ", selection.from, selection.from)));
  const list = ancestor(selection.$from, "list");
  if (!list) return false;
  if (!forwards) return handled(editor.commands.liftListItem("item"));
  const joinsSublist =
    list.node.maybeChild(selection.$from.index(selection.$from.doc.resolve(list.pos + 1).depth) - 1)?.lastChild
      ?.type === list.node.type;
  const sunk = editor.chain().sinkListItem("item");
  return handled(
    sunk
      .command(({ tr }) => {
        const sublist = ancestor(tr.selection.$from, "list");
        if (sublist && !joinsSublist) tr.setNodeAttribute(sublist.pos, "ordered", list.node.attrs.ordered);
        return true;
      })
      .run(),
  );
}

function lineBreak(editor: Editor): boolean {
  const { $from } = editor.state.selection;
  if ($from.parent.type.spec.code) return editor.commands.newlineInCode();
  if ($from.parent.type.name !== "paragraph" || isInTable(editor.state)) return true; // Markdown has one line there
  return handled(change(editor, (tr) => tr.replaceSelectionWith(editor.schema.node("hardBreak"))));
}

function tickOrLeave(editor: Editor): boolean {
  const { selection } = editor.state;
  const block = ancestor(selection.$from, "code", "math", "diagram", "table") ?? currentBlock(selection);
  if (!block) return false;
  const { task } = block.node.attrs;
  return handled(
    change(editor, (tr) =>
      task ? tr.setNodeAttribute(block.pos, "task", task === "done" ? "todo" : "done") : openLineAfter(tr, block),
    ),
  );
}

export const keys = Extension.create({
  name: "keys",
  priority: 200,
  addKeyboardShortcuts() {
    const { editor } = this;
    const withBlock = (make: typeof openLineAfter) => () => {
      const block = currentBlock(editor.state.selection);
      return !!block && handled(change(editor, (tr) => make(tr, block)));
    };
    return {
      Enter: () => enter(editor),
      Backspace: () => backspace(editor),
      Tab: () => tab(editor, true),
      "Shift-Tab": () => tab(editor, false),
      "Shift-Enter": () => lineBreak(editor),
      "Mod-Enter": () => tickOrLeave(editor),
      Escape: withBlock((tr, { pos }) => tr.setSelection(NodeSelection.create(tr.doc, pos))),
      "Mod-Shift-ArrowUp": withBlock((tr, block) => moveBlock(tr, block, -1)),
      "Mod-Shift-ArrowDown": withBlock((tr, block) => moveBlock(tr, block, 1)),
      "Mod-d": withBlock((tr, { node, pos }) => tr.insert(pos + node.nodeSize, node)),
      "Mod-/": () => handled(openBlockMenu(editor)),
      "Mod-k": () => handled(editLink(editor)),
      "Mod-u": () => true, // the browser would underline, which a lesson cannot hold
      "Mod-Alt-0": () => handled(makeText(editor)),
      "Mod-Alt-1": () => handled(makeHeading(editor, 2)),
      "Mod-Alt-2": () => handled(makeHeading(editor, 3)),
      "Mod-Alt-3": () => handled(makeHeading(editor, 4)),
      "Mod-Shift-7": () => handled(makeList(editor, "numbers")),
      "Mod-Shift-8": () => handled(makeList(editor, "bullets")),
      "Mod-Shift-9": () => handled(makeList(editor, "tasks")),
    };
  },
});
