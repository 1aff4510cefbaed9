import type { Editor } from "@tiptap/core";
import { NodeSelection, TextSelection } from "@tiptap/pm/state";
import { isInTable } from "@tiptap/pm/tables";
import { keyName } from "../ui/controls";
import { type MenuItem, openMenu } from "../ui/menu";
import { type Anchor, textAnchor } from "../ui/popover";
import { blockTypes } from "./catalogue";
import { ancestor, change, currentBlock, moveBlock, type openLineAfter } from "./commands";
import { openSettings, settingsLabel } from "./settings";
import { tableActions } from "./table";

/** Asks for a comment on what is selected. The lesson's comments listen for it. */
export const requestComment = (editor: Editor) =>
  editor.view.dom.dispatchEvent(new Event("comment", { bubbles: true }));

function settingsItem(editor: Editor): MenuItem[] {
  const find = () => {
    const { selection } = editor.state;
    return selection instanceof NodeSelection
      ? { node: selection.node, pos: selection.from }
      : ancestor(selection.$from, "code", "callout", "footnote");
  };
  const found = find();
  const label = found && settingsLabel(found.node);
  return label ? [{ label, icon: "edit", run: () => openSettings(editor, find()?.pos ?? 0) }] : [];
}

/** A type is given to text, so a selected block's text is selected first. */
function turnInto(editor: Editor): MenuItem[] {
  return blockTypes(editor, "Turn into").map((item) => ({
    ...item,
    run() {
      change(editor, (tr) => {
        const { $from, $to } = tr.selection;
        if (tr.selection instanceof NodeSelection)
          tr.setSelection(TextSelection.between($from, tr.selection.node.isTextblock ? $to : $from, 1));
      });
      item.run();
    },
  }));
}

/** Opens the menu of the block that is selected or holds the caret. */
export function openBlockMenu(
  editor: Editor,
  anchor: Anchor = textAnchor(editor.view, editor.state.selection.from),
): void {
  const block = currentBlock(editor.state.selection);
  if (!block) return;
  // The block is looked up again, since an agent may have changed the lesson while the menu was open.
  const onBlock = (make: typeof openLineAfter) => () =>
    change(editor, (tr) => {
      const now = currentBlock(tr.selection);
      if (now) make(tr, now);
    });
  const inTable = isInTable(editor.state);
  const holdsText = !inTable && !block.node.isLeaf && block.node.type.name !== "table";
  openMenu(anchor, "Block actions", [
    ...settingsItem(editor),
    { label: "Comment", icon: "comment", run: () => requestComment(editor) },
    {
      label: "Duplicate",
      icon: "copy",
      hint: keyName("Mod-d"),
      run: onBlock((tr, { node, pos }) => tr.insert(pos + node.nodeSize, node)),
    },
    {
      label: "Move up",
      icon: "up",
      hint: keyName("Mod-Shift-ArrowUp"),
      run: onBlock((tr, now) => moveBlock(tr, now, -1)),
    },
    {
      label: "Move down",
      icon: "down",
      hint: keyName("Mod-Shift-ArrowDown"),
      run: onBlock((tr, now) => moveBlock(tr, now, 1)),
    },
    {
      label: "Delete",
      icon: "trash",
      also: "remove",
      run: onBlock((tr, { node, pos }) => tr.deleteRange(pos, pos + node.nodeSize)),
    },
    ...(inTable ? tableActions(editor) : []),
    ...(holdsText ? turnInto(editor) : []),
  ]);
}
