import { type Editor, Extension } from "@tiptap/core";
import { type EditorState, Plugin, PluginKey } from "@tiptap/pm/state";
import { el } from "../../dom";
import { Listbox, matching } from "../ui/menu";
import { float, textAnchor } from "../ui/popover";
import { insertables } from "./catalogue";
import { change } from "./commands";

/** Holds the position of the slash that opened the menu. */
const key = new PluginKey<number | null>("slash");

/** What was typed after the slash, while the caret is still at its end. */
function queryAt({ selection: { $from, empty }, doc }: EditorState, slash: number): string | undefined {
  if (!empty || slash < $from.start() || slash >= $from.pos) return undefined;
  return doc
    .textBetween(slash, $from.pos, "", "*")
    .match(/^\/(\S.{0,24})?$/)?.[0]
    .slice(1);
}

/** Types a slash and opens the menu. */
export function openSlashMenu(editor: Editor): void {
  change(editor, (tr) => tr.setMeta(key, tr.selection.from).insertText("/"));
}

function slashPlugin(editor: Editor): Plugin {
  let list: Listbox | undefined;
  let remove: (() => void) | undefined;
  let shownQuery: string | undefined;
  const dismiss = () => editor.view.dispatch(editor.state.tr.setMeta(key, null));
  const hide = () => {
    remove?.();
    if (list) for (const name of ["aria-controls", "aria-activedescendant"]) editor.view.dom.removeAttribute(name);
    list = remove = shownQuery = undefined;
  };
  return new Plugin<number | null>({
    key,
    state: {
      init: () => null,
      apply(tr, previous, _, state) {
        const set: number | null | undefined = tr.getMeta(key);
        const slash = set !== undefined ? set : previous === null ? null : tr.mapping.map(previous);
        return slash !== null && queryAt(state, slash) !== undefined ? slash : null;
      },
    },
    props: {
      handleTextInput({ state }, from, to, text) {
        const $from = state.doc.resolve(from);
        const inCode = $from.parent.type.spec.code || $from.marks().some((mark) => mark.type.spec.code);
        if (text !== "/" || from !== to || inCode || /\S$/.test($from.nodeBefore?.text ?? "")) return false;
        openSlashMenu(editor);
        return true;
      },
      handleKeyDown(_, event) {
        if (!list || event.key !== "Escape") return list?.handleKey(event) ?? false;
        dismiss();
        return true;
      },
      handleDOMEvents: { blur: () => void (list && dismiss()) },
    },
    view: () => ({
      destroy: hide,
      update(view) {
        const slash = key.getState(view.state) ?? -1;
        const query = queryAt(view.state, slash);
        if (query !== undefined && query === shownQuery) return;
        const items = query === undefined ? [] : matching(insertables(editor), query);
        if (items.length === 0) return hide();
        list ??= new Listbox("Insert", view.dom, (item) => {
          change(editor, (tr) => tr.delete(key.getState(view.state) ?? tr.selection.from, tr.selection.from));
          item.run();
        });
        remove ??= float(el("div", "picker", list.element), textAnchor(view, slash));
        shownQuery = query;
        list.show(items);
      },
    }),
  });
}

export const slashMenu = Extension.create({
  name: "slashMenu",
  priority: 300, // while it is open, Enter and the arrows are its own
  addProseMirrorPlugins() {
    return [slashPlugin(this.editor)];
  },
});
