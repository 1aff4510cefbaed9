import type { Editor } from "@tiptap/core";
import type { Command, Transaction } from "@tiptap/pm/state";
import {
  addColumnAfter,
  addColumnBefore,
  addRowAfter,
  addRowBefore,
  deleteColumn,
  deleteRow,
  deleteTable,
  goToNextCell,
  selectedRect,
} from "@tiptap/pm/tables";
import type { Icon } from "../ui/icons";
import type { MenuItem } from "../ui/menu";
import { ancestor, change } from "./commands";

function alignColumns(tr: Transaction, alignmentOf: (column: number) => string | undefined): void {
  const table = ancestor(tr.selection.$from, "table");
  table?.node.forEach((row, rowOffset) => {
    row.forEach((cell, offset, column) => {
      const align = alignmentOf(column) ?? cell.attrs.align;
      if (align !== cell.attrs.align) tr.setNodeAttribute(table.pos + rowOffset + offset + 2, "align", align);
    });
  });
}

function addRow(editor: Editor, add: Command): void {
  const header = selectedRect(editor.state).table.child(0);
  add(editor.state, (tr) => {
    alignColumns(tr, (column) => header.child(column).attrs.align);
    editor.view.dispatch(tr);
  });
}

/** Goes on by a number of cells, past the last one into a new row. */
export function advanceCells(editor: Editor, cells: number): void {
  const { map, top, left } = selectedRect(editor.state);
  if (top * map.width + left + cells >= map.map.length) addRow(editor, addRowAfter);
  for (let step = 0; step < cells; step++) goToNextCell(1)(editor.state, editor.view.dispatch);
}

export function tableActions(editor: Editor): MenuItem[] {
  const item = (label: string, icon: Icon, run: () => unknown): MenuItem => ({
    label,
    icon,
    group: "Table",
    run() {
      run();
      editor.view.focus();
    },
  });
  const run = (command: Command) => command(editor.state, editor.view.dispatch);
  const align = (alignment: string) => () => {
    const { left, right, table } = selectedRect(editor.state);
    const next = table.child(0).child(left).attrs.align === alignment ? "" : alignment;
    change(editor, (tr) => alignColumns(tr, (column) => (column >= left && column < right ? next : undefined)));
  };
  return [
    item("Add row below", "row", () => addRow(editor, addRowAfter)),
    item("Add column after", "column", () => run(addColumnAfter)),
    item("Align left", "alignLeft", align("left")),
    item("Align centre", "alignCenter", align("center")),
    item("Align right", "alignRight", align("right")),
    item("Add row above", "row", () => addRow(editor, addRowBefore)),
    item("Add column before", "column", () => run(addColumnBefore)),
    item("Delete row", "trash", () => run(deleteRow) || run(deleteTable)),
    item("Delete column", "trash", () => run(deleteColumn) || run(deleteTable)),
    item("Delete table", "trash", () => run(deleteTable)),
  ];
}
