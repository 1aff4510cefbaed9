// The buttons in the page's bar, for those who know no shortcuts and for phones, which have no block handles.

import type { Editor } from "@tiptap/core";
import { el } from "../dom";
import { openBlockMenu } from "./editing/block-menu";
import { insertables } from "./editing/catalogue";
import { change, currentBlock, openLineAfter } from "./editing/commands";
import { styles } from "./schema/marks";
import { button, byID, iconButton, keepFocus, keyName } from "./ui/controls";
import { openDialog } from "./ui/dialog";
import { icon } from "./ui/icons";
import { openMenu } from "./ui/menu";

const shortcuts = [
  ["Insert a block", "/"],
  ["Menu of this block", "Mod-/"],
  ["Move a block up", "Mod-Shift-ArrowUp"],
  ["Move a block down", "Mod-Shift-ArrowDown"],
  ["Duplicate a block", "Mod-d"],
  ["Select a block; Tab then leaves the text", "Esc"],
  ["Leave a table or code, or tick an item", "Mod-Enter"],
  ["Go to the floating toolbar", "Alt-F10"],
  ["Link", "Mod-k"],
  ...styles.flatMap(({ label, keys }) => (keys ? [[label, keys]] : [])),
  ["Paste as plain text", "Mod-Shift-v"],
];

function showShortcuts(): void {
  const rows = shortcuts.flatMap(([what, keys = ""]) => [
    el("dt", {}, what),
    el("dd", {}, el("kbd", {}, keyName(keys))),
  ]);
  openDialog("Keyboard shortcuts", el("dl", "shortcuts", ...rows));
}

/** The buttons act on the lesson's text, or on the quiz's field that was last typed in. */
export function addTools(lesson: Editor, ...more: HTMLElement[]): void {
  let latest = lesson;
  const editor = () => (latest.isDestroyed || !latest.view.dom.offsetParent ? lesson : latest);
  document.addEventListener("focusin", ({ target }) => {
    latest = (target as { editor?: Editor }).editor ?? latest;
  });
  const insert = (anchor: HTMLElement) => {
    const items = insertables(editor()).map((item) => {
      const run = () => {
        const { selection } = editor().state;
        const block = currentBlock(selection);
        // Those in this group would turn the present line into something else.
        if (item.group === "Text" && block && selection.$from.parent.content.size > 0)
          change(editor(), (tr) => openLineAfter(tr, block));
        item.run();
      };
      return { ...item, run };
    });
    openMenu(anchor, "Insert", items);
  };
  const step = (command: "undo" | "redo") => () => editor().chain().focus()[command]().run();
  const tools = [
    button("Insert", insert, "quiet", "plus"),
    iconButton("grip", "Block actions", (anchor) => openBlockMenu(editor(), anchor), "Mod-/"),
    iconButton("undo", "Undo", step("undo"), "Mod-z"),
    iconButton("redo", "Redo", step("redo"), "Mod-Shift-z"),
  ];
  for (const tool of tools) keepFocus(tool).classList.add("edits-text");
  byID("editor-tools").append(...tools, ...more);
  byID("editor-more").append(
    el("button", { type: "button", onclick: showShortcuts }, icon("kbd"), "Keyboard shortcuts"),
  );
}
