import type { NodeViewRenderer, NodeViewRendererProps } from "@tiptap/core";
import type { Attrs } from "@tiptap/pm/model";
import type { NodeView } from "@tiptap/pm/view";
import { el } from "../../dom";
import { openSettings } from "../editing/settings";
import { button, keepFocus } from "../ui/controls";

/** A button on a block that opens its settings. The keyboard reaches those through the block's menu. */
export function settingsButton({ editor, getPos }: NodeViewRendererProps, label: string): HTMLButtonElement {
  const opener = button(label, () => openSettings(editor, getPos() ?? 0, opener), "quiet small block-setting");
  return Object.assign(keepFocus(opener), { contentEditable: "false", tabIndex: -1, lang: "en" });
}

/** Leaves alone whatever happens in a node's view outside its editable content. */
export function outside(content: HTMLElement): Pick<NodeView, "ignoreMutation" | "stopEvent"> {
  return {
    ignoreMutation: ({ type, target }) => type !== "selection" && !content.contains(target),
    stopEvent: ({ target }) =>
      target instanceof Element && !content.contains(target) && !!target.closest("button, input"),
  };
}

export function containerView(
  describe: (attrs: Attrs) => { className: string; label?: string; untitled?: string },
): NodeViewRenderer {
  return (props) => {
    const { className, label, untitled } = describe(props.node.attrs);
    const contentDOM = el("div", "inside");
    if (untitled) contentDOM.style.setProperty("--untitled", `"${CSS.escape(untitled)}"`);
    return {
      dom: el("div", className, label && settingsButton(props, label), contentDOM),
      contentDOM,
      ...outside(contentDOM),
    };
  };
}
