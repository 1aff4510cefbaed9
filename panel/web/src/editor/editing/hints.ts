import { Extension } from "@tiptap/core";
import type { EditorState } from "@tiptap/pm/state";
import { Plugin } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { isBlank } from "../convert";

function hintAtCaret(
  { doc, selection: { $from } }: EditorState,
  whenEmpty: string,
): Record<string, string> | undefined {
  const { parent, depth } = $from;
  if (parent.type.name === "math" || parent.type.name === "diagram") return { class: "editing" };
  if (doc.childCount === 1 && isBlank(parent) && depth === 1) return { "data-hint": whenEmpty, class: "always" };
  if (parent.content.size > 0 || depth !== 1) return undefined;
  return {
    "data-hint":
      parent.type.name === "heading" ? "Heading" : isBlank(parent) ? "Type / to add a picture, a table and more" : "",
  };
}

/** Says what an empty line is for, and opens the source of the formula or diagram that holds the caret. */
export const hints = (whenEmpty: string) =>
  Extension.create({
    name: "hints",
    addProseMirrorPlugins: () => [
      new Plugin({
        props: {
          decorations(state) {
            const { $from } = state.selection;
            const attributes = hintAtCaret(state, whenEmpty);
            return (
              attributes &&
              DecorationSet.create(state.doc, [Decoration.node($from.before(), $from.after(), attributes)])
            );
          },
        },
      }),
    ],
  });
