// The small dialogs that change what a node has besides its text.

import type { Editor } from "@tiptap/core";
import type { Attrs, Node } from "@tiptap/pm/model";
import { Selection } from "@tiptap/pm/state";
import { el } from "../../dom";
import { renderMath } from "../../math";
import { reasonOf } from "../../requests";
import { matching, openMenu } from "../ui/menu";
import { type Anchor, ask, textAnchor } from "../ui/popover";
import { change, track } from "./commands";

/** Sets attributes, or with null deletes the node. */
type Apply = (attrs: Attrs | null) => void;

const languages =
  "bash c cpp csharp css go html java javascript json kotlin matlab php python r ruby rust sql swift typescript yaml";

function askFormula(anchor: Anchor, { attrs }: Node, apply: Apply): void {
  const preview = el("div", "ask-preview");
  const onInput = (tex: string) =>
    renderMath(tex, preview, false).catch((reason) =>
      preview.replaceChildren(el("span", "field-error", reasonOf(reason))),
    );
  void onInput(attrs.text);
  const hint = "In TeX, such as x^2, \\frac{a}{b} or \\sqrt{x}";
  ask(
    anchor,
    [{ label: "Formula", value: attrs.text, hint, onInput }],
    ([text]) => apply(text?.trim() ? { text } : null),
    preview,
  );
}

function askLanguage(anchor: Anchor, _: Node, apply: Apply): void {
  const item = (info: string) => ({ label: info || "Plain text", run: () => apply({ info }) });
  const known = ["", ...languages.split(" ")].map(item);
  openMenu(anchor, "Language", (typed) => {
    const found = matching(known, typed);
    return typed.trim() && found[0]?.label !== typed.trim() ? [...found, item(typed.trim())] : found;
  });
}

function askDescription(anchor: Anchor, { attrs }: Node, apply: Apply): void {
  const alt =
    attrs.kind === "image"
      ? { label: "Alt text", hint: "What the picture shows, for those who cannot see it" }
      : { label: "Name" };
  const prompts = [
    { ...alt, value: attrs.alt },
    { label: "Caption", value: attrs.caption },
  ];
  ask(anchor, prompts, ([alt, caption]) => apply({ alt, caption }));
}

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const settings: Record<string, { label: string; open: (anchor: Anchor, node: Node, apply: Apply) => void }> = {
  inlineMath: { label: "Edit formula", open: askFormula },
  code: { label: "Change language", open: askLanguage },
  media: { label: "Alt text and caption", open: askDescription },
  callout: {
    label: "Change kind",
    open(anchor, _, apply) {
      const kinds = ["note", "tip", "important", "warning", "caution"];
      openMenu(
        anchor,
        "Kind of callout",
        kinds.map((kind) => ({ label: capitalised(kind), run: () => apply({ kind }) })),
      );
    },
  },
  blank: {
    label: "Edit blank",
    open(anchor, { attrs }, apply) {
      const prompt = { label: "Accepted answers", value: attrs.text, hint: "One to a line", lines: true };
      ask(anchor, [prompt], ([text]) => apply({ text }));
    },
  },
  footnote: {
    label: "Change label",
    open: (anchor, { attrs }, apply) =>
      ask(anchor, [{ label: "Label", value: attrs.label }], ([label]) => label && apply({ label })),
  },
};

export const settingsLabel = (node: Node) => settings[node.type.name]?.label;

/** Opens the settings of the node at a position, and reports whether it has any. A footnote's mark leads to its note. */
export function openSettings(
  editor: Editor,
  position: number,
  anchor: Anchor = textAnchor(editor.view, position),
): boolean {
  const node = editor.state.doc.nodeAt(position);
  if (node?.type.name === "footnoteRef") return goToFootnote(editor, node.attrs.text);
  const open = node && settings[node.type.name]?.open;
  if (!open) return false;
  const now = track(editor, position);
  open(anchor, node, (attrs) =>
    change(editor, (tr) => {
      const at = now();
      if (tr.doc.nodeAt(at)?.type !== node.type) return;
      if (!attrs) return tr.delete(at, at + node.nodeSize);
      for (const [name, value] of Object.entries(attrs)) tr.setNodeAttribute(at, name, value);
      if (node.isInline) tr.setSelection(Selection.near(tr.doc.resolve(at + 1)));
      if (node.type.name !== "footnote") return;
      return tr.doc.descendants((mark, pos) => {
        if (mark.type.name === "footnoteRef" && mark.attrs.text === node.attrs.label)
          tr.setNodeAttribute(pos, "text", attrs.label);
      });
    }),
  );
  return true;
}

function goToFootnote(editor: Editor, label: string): boolean {
  change(editor, (tr) =>
    tr.doc.descendants((node, pos) => {
      if (node.type.name !== "footnote" || node.attrs.label !== label) return;
      tr.setSelection(Selection.near(tr.doc.resolve(pos + node.nodeSize - 1), -1));
    }),
  );
  return true;
}
