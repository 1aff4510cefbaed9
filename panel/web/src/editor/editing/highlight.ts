import { type Editor, Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin, PluginKey } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { call } from "../server";

const key = new PluginKey<DecorationSet>("highlight");

export const highlighting = Extension.create({
  name: "highlighting",
  addProseMirrorPlugins: () => [
    new Plugin({
      key,
      state: {
        init: () => DecorationSet.empty,
        apply: (tr, colours) => tr.getMeta(key) ?? colours.map(tr.mapping, tr.doc),
      },
      props: { decorations: (state) => key.getState(state) },
    }),
  ],
});

/** Colours a code block as the server does. Without a connection it keeps the colours that it has. */
export async function highlight(editor: Editor, node: Node, getPos: () => number | undefined): Promise<void> {
  const request = { info: node.attrs.info, source: node.textContent };
  const answer = request.info
    ? await call<{ html: string }>("highlight", request).catch(() => undefined)
    : { html: "" };
  const position = getPos();
  if (!answer || position === undefined || editor.isDestroyed || editor.view.composing) return;
  const { state } = editor;
  const colours = key.getState(state);
  if (!colours || state.doc.nodeAt(position) !== node) return;
  const stale = colours.find(position, position + node.nodeSize);
  const tokens: Decoration[] = [];
  let at = position + 1;
  for (const token of new DOMParser().parseFromString(answer.html, "text/html").querySelector("code")?.childNodes ??
    []) {
    const end = at + (token.textContent?.length ?? 0);
    if (token instanceof Element) tokens.push(Decoration.inline(at, end, { class: token.className }));
    at = end;
  }
  if (stale.length + tokens.length > 0)
    editor.view.dispatch(state.tr.setMeta(key, colours.remove(stale).add(state.doc, tokens)));
}
