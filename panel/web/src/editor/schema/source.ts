// The blocks that hold source text: code, and the formulas and diagrams that are drawn from theirs.

import { type Editor, Node, type NodeViewRenderer, textblockTypeInputRule } from "@tiptap/core";
import { darkScheme, renderDiagram } from "../../diagram";
import { el } from "../../dom";
import { renderMath } from "../../math";
import { reasonOf } from "../../requests";
import { highlight } from "../editing/highlight";
import { keepFocus, whenNear } from "../ui/controls";
import { attributes } from "./attributes";
import { outside, settingsButton } from "./container-view";

const sourceBlock = { group: "block", content: "text*", marks: "", code: true, defining: true } as const;

/** Calls work when the element is near the window, and again after each pause in typing. */
function lazily(element: Element, pause: number, work: () => void): () => void {
  let timer = 0;
  whenNear(element, work);
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => whenNear(element, work), pause);
  };
}

const code = Node.create({
  ...sourceBlock,
  name: "code",
  addAttributes: attributes({ info: "" }),
  parseHTML: () => [
    {
      tag: "pre",
      preserveWhitespace: "full",
      getAttrs: (pre) => ({ info: pre.querySelector("code")?.className.match(/language-(\S+)/)?.[1] ?? "" }),
    },
  ],
  renderHTML: ({ HTMLAttributes }) => ["pre", HTMLAttributes, ["code", 0]],
  addNodeView: () => (props) => {
    let { node } = props;
    const contentDOM = el("code", { spellcheck: false });
    const dom = el(
      "div",
      "source-block",
      settingsButton(props, node.attrs.info || "Plain text"),
      el("pre", "chroma", contentDOM),
    );
    const recolour = lazily(dom, 300, () => void highlight(props.editor, node, props.getPos));
    return {
      dom,
      contentDOM,
      ...outside(contentDOM),
      update(next) {
        if (!next.sameMarkup(node)) return false;
        if (next !== node) recolour();
        node = next;
        return true;
      },
    };
  },
  addInputRules() {
    const into = (name: string) => this.editor.schema.nodes[name] ?? this.type;
    return [
      textblockTypeInputRule({ find: /^```mermaid\s$/, type: into("diagram") }),
      textblockTypeInputRule({ find: /^(```math|\$\$)\s$/, type: into("math") }),
      textblockTypeInputRule({ find: /^```([^\s`]*)\s$/, type: this.type, getAttributes: ([, info]) => ({ info }) }),
    ];
  },
});

function focusSource(editor: Editor, position: number): void {
  editor.commands.setTextSelection(position + (editor.state.doc.nodeAt(position)?.nodeSize ?? 1) - 1);
  editor.view.focus();
}

/** Shows the drawing, and above it the source while the caret is there. A mistake leaves the last good drawing. */
function drawnView(name: string, pause: number, draw: (source: string) => Promise<Element>): NodeViewRenderer {
  return ({ node, editor, getPos }) => {
    const contentDOM = el("code", { spellcheck: false });
    const drawing = el("div", "drawing", el("span", "mono small", node.textContent));
    const mistake = el("p", { className: "field-error", lang: "en", hidden: true });
    const preview = keepFocus(el("div", { className: "preview", contentEditable: "false" }, drawing, mistake));
    preview.onclick = () => focusSource(editor, getPos() ?? 0);
    const dom = el("div", "source-block drawn", el("pre", {}, contentDOM), preview);
    const redraw = lazily(dom, pause, async () => {
      const source = node.textContent;
      const drawn = source.trim() ? await draw(source).catch(reasonOf) : el("span", "hint", `An empty ${name}`);
      if (source !== node.textContent) return;
      mistake.hidden = typeof drawn !== "string";
      if (typeof drawn === "string") mistake.textContent = drawn;
      else drawing.replaceChildren(drawn);
    });
    darkScheme.addEventListener("change", redraw);
    return {
      dom,
      contentDOM,
      ...outside(contentDOM),
      stopEvent: ({ target, type }) => type === "mousedown" && preview.contains(target as Element),
      destroy: () => darkScheme.removeEventListener("change", redraw),
      update(next) {
        if (next.type !== node.type) return false;
        if (next.textContent !== node.textContent) redraw();
        node = next;
        return true;
      },
    };
  };
}

const drawnBlock = (name: string, view: NodeViewRenderer) =>
  Node.create({
    ...sourceBlock,
    name,
    parseHTML: () => [{ tag: `pre[data-${name}]`, preserveWhitespace: "full", priority: 60 }],
    renderHTML: () => ["pre", { [`data-${name}`]: "" }, 0],
    addNodeView: () => view,
  });

async function drawFormula(tex: string): Promise<Element> {
  const formula = el("div", "math display");
  await renderMath(tex, formula, true);
  return formula;
}

export const sourceBlocks = [
  code,
  drawnBlock("math", drawnView("formula", 50, drawFormula)),
  drawnBlock("diagram", drawnView("diagram", 300, renderDiagram)),
];
