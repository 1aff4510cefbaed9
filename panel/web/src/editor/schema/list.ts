import { InputRule, Node, wrappingInputRule } from "@tiptap/core";
import { el } from "../../dom";
import { keepFocus } from "../ui/controls";
import { attributes, unrendered } from "./attributes";
import { outside } from "./container-view";

const list = Node.create({
  name: "list",
  group: "block list",
  content: "item+",
  addAttributes: () => ({ ordered: unrendered(false), start: unrendered(1), ...attributes({ loose: false })() }),
  parseHTML: () => [
    { tag: "ul" },
    { tag: "ol", getAttrs: (ol) => ({ ordered: true, start: (ol as HTMLOListElement).start }) },
  ],
  renderHTML: ({ node: { attrs }, HTMLAttributes }) =>
    attrs.ordered ? ["ol", { start: attrs.start, ...HTMLAttributes }, 0] : ["ul", HTMLAttributes, 0],
  addInputRules() {
    return [
      wrappingInputRule({ find: /^[-+*] $/, type: this.type, joinPredicate: (_, before) => !before.attrs.ordered }),
      wrappingInputRule({
        find: /^(\d{1,3})[.)] $/,
        type: this.type,
        getAttributes: ([, number]) => ({ ordered: true, start: Number(number) }),
        joinPredicate: ([, number], before) =>
          before.attrs.ordered && before.attrs.start + before.childCount === Number(number),
      }),
    ];
  },
});

const item = Node.create({
  name: "item",
  content: "block+",
  defining: true,
  addAttributes: () => ({
    task: {
      ...attributes({ task: "" })().task,
      parseHTML: ({ dataset: { task } }: HTMLElement) => (task === "todo" || task === "done" ? task : null),
    },
  }),
  parseHTML: () => [{ tag: "li" }],
  renderHTML: ({ HTMLAttributes }) => ["li", HTMLAttributes, 0],
  addNodeView:
    () =>
    ({ node, view, getPos }) => {
      const dom = el("li");
      if (!node.attrs.task) return { dom, contentDOM: dom };
      const box = keepFocus(
        el("input", { type: "checkbox", checked: node.attrs.task === "done", ariaLabel: "Done", tabIndex: -1 }),
      );
      box.onchange = () =>
        view.dispatch(view.state.tr.setNodeAttribute(getPos() ?? 0, "task", box.checked ? "done" : "todo"));
      const contentDOM = el("div", "inside");
      dom.className = "task";
      dom.append(el("span", { contentEditable: "false" }, box), contentDOM);
      return { dom, contentDOM, ...outside(contentDOM) };
    },
  addInputRules: () => [
    new InputRule({
      find: /^\[([ x]?)\] $/,
      handler: ({ state, range, match, chain }) => {
        const inItem = state.selection.$from.node(-1).type.name === "item";
        const made = inItem ? chain().deleteRange(range) : chain().deleteRange(range).wrapInList("list");
        made
          .command(
            ({ tr }) =>
              !!tr.setNodeAttribute(tr.selection.$from.before(-1), "task", match[1] === "x" ? "done" : "todo"),
          )
          .run();
      },
    }),
  ],
});

export const lists = [list, item];
