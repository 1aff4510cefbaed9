import type { Editor } from "@tiptap/core";
import { NodeSelection, Selection } from "@tiptap/pm/state";
import { el } from "../../dom";
import { isBlank } from "../convert";
import { iconButton } from "../ui/controls";
import { openBlockMenu } from "./block-menu";
import { blockAt, change, openLineAfter, type Placed } from "./commands";
import { openSlashMenu } from "./slash";

/** Shows two buttons beside the block under the pointer: one adds a block, the other drags this one or opens its menu. */
export function addBlockHandle(editor: Editor, frame: HTMLElement): void {
  const { view } = editor;
  let block: Placed | undefined;
  const select = () => block && change(editor, (tr) => tr.setSelection(NodeSelection.create(tr.doc, block?.pos ?? 0)));

  const add = iconButton("plus", "Add a block below", () => {
    const after = block;
    if (!after) return;
    change(editor, (tr) =>
      isBlank(after.node) ? tr.setSelection(Selection.near(tr.doc.resolve(after.pos))) : openLineAfter(tr, after),
    );
    openSlashMenu(editor);
  });
  const grip = iconButton(
    "grip",
    "Drag to move, or click for actions",
    () => {
      const place = grip.getBoundingClientRect();
      select();
      openBlockMenu(editor, { getBoundingClientRect: () => place });
    },
    "Mod-/",
  );
  add.tabIndex = grip.tabIndex = -1;
  grip.draggable = true;
  grip.ondragstart = ({ dataTransfer }) => {
    const dragged = block && view.nodeDOM(block.pos);
    if (!block || !dataTransfer || !(dragged instanceof Element)) return;
    const selection = NodeSelection.create(view.state.doc, block.pos);
    view.dispatch(view.state.tr.setSelection(selection));
    const { dom, text, slice } = view.serializeForClipboard(selection.content());
    dataTransfer.setData("text/html", dom.innerHTML);
    dataTransfer.setData("text/plain", text);
    dataTransfer.effectAllowed = "copyMove";
    dataTransfer.setDragImage(dragged, 0, 0);
    view.dragging = { slice, move: true };
  };
  grip.ondragend = () => {
    view.dragging = null;
  };

  const handle = el("div", { className: "block-handle", hidden: true, lang: "en" }, add, grip);
  const hide = () => {
    handle.hidden = true;
    block = undefined;
  };
  frame.append(handle);
  frame.addEventListener("mouseleave", hide);
  editor.on("update", hide);
  frame.addEventListener("mousemove", ({ target, clientY, buttons }) => {
    if (buttons || handle.contains(target as Node)) return;
    const text = view.dom.getBoundingClientRect();
    const hit =
      clientY >= text.top &&
      clientY <= text.bottom &&
      view.posAtCoords({ left: text.left + text.width / 2, top: clientY });
    if (!hit || hit.inside < 0) return;
    const { doc } = view.state;
    const found = blockAt(doc.resolve(doc.nodeAt(hit.inside)?.isLeaf ? hit.inside : hit.inside + 1));
    const dom = found && found.node.type.name !== "list" && view.nodeDOM(found.pos);
    if (!(dom instanceof HTMLElement)) return;
    block = found;
    const [box, origin, style] = [dom.getBoundingClientRect(), frame.getBoundingClientRect(), getComputedStyle(dom)];
    const marker = dom.localName === "li" ? 26 : 0;
    const start = style.direction === "rtl" ? origin.right - box.right : box.left - origin.left;
    handle.style.insetInlineStart = `${start - marker}px`;
    handle.style.top = `${box.top - origin.top + Math.min(box.height, Number.parseFloat(style.lineHeight)) / 2}px`;
    handle.hidden = false;
  });
}
