// What stands in a line of text without being words.

import { InputRule, Node } from "@tiptap/core";
import { el } from "../../dom";
import { renderMath } from "../../math";
import { reasonOf } from "../../requests";
import { openSettings } from "../editing/settings";
import { whenNear } from "../ui/controls";
import { attributes } from "./attributes";

const atom = (name: string, asText: (text: string) => string, draw: (text: string) => HTMLElement) =>
  Node.create({
    name,
    group: "inline",
    inline: true,
    atom: true,
    addAttributes: attributes({ text: "" }),
    parseHTML: () => [{ tag: `span[data-run="${name}"]` }],
    renderHTML: ({ node, HTMLAttributes }) => [
      "span",
      { "data-run": name, ...HTMLAttributes },
      asText(node.attrs.text),
    ],
    renderText: ({ node }) => asText(node.attrs.text),
    addNodeView:
      () =>
      ({ node, editor, getPos }) => {
        const dom = draw(node.attrs.text);
        dom.onclick = () => openSettings(editor, getPos() ?? 0);
        return { dom, ignoreMutation: ({ type }) => type !== "selection" };
      },
  });

const inlineMath = atom(
  "inlineMath",
  (tex) => `$${tex}$`,
  (tex) => {
    const formula = el("span", "math atom", tex || "…");
    const explain = (reason: unknown) => {
      formula.classList.add("mistaken");
      formula.title = reasonOf(reason);
    };
    if (tex) whenNear(formula, () => renderMath(tex, formula, false).catch(explain));
    return formula;
  },
).extend({
  addInputRules() {
    // As in Markdown there is no space inside either sign, and "$5-$10" is a range of prices.
    const find = /(?<![\w$\\])\$(?![\d.,]+\w?[-–—/]\$)([^\s$](?:[^$]*[^\s$\\])?)\$$/;
    return [
      new InputRule({
        find,
        handler: ({ state, range, match }) =>
          void state.tr.replaceWith(range.from, range.to, this.type.create({ text: match[1] })),
      }),
    ];
  },
});

const footnoteRef = atom(
  "footnoteRef",
  (label) => `[${label}]`,
  (label) => el("sup", "footnote-ref atom", label),
);

/** A gap in a cloze question. Its text is the accepted answers, one to a line. */
export const blank = atom(
  "blank",
  (answers) => answers.split("\n")[0] ?? "",
  (answers) => el("span", "blank atom", answers.trim().replaceAll("\n", " / ") || "answer?"),
);

const hardBreak = Node.create({
  name: "hardBreak",
  group: "inline",
  inline: true,
  selectable: false,
  linebreakReplacement: true,
  parseHTML: () => [{ tag: "br" }],
  renderHTML: () => ["br"],
  renderText: () => "\n",
});

export const inlineNodes = [inlineMath, footnoteRef, hardBreak];
