import { type AnyExtension, Editor, type JSONContent } from "@tiptap/core";
import { Dropcursor, Gapcursor, UndoRedo } from "@tiptap/extensions";
import { highlighting } from "./editing/highlight";
import { hints } from "./editing/hints";
import { keys } from "./editing/keys";
import { pasting } from "./editing/paste";
import { slashMenu } from "./editing/slash";
import { toolbars } from "./editing/toolbars";
import { uploads } from "./editing/upload";
import { inlineNodes } from "./schema/inline";
import { lists } from "./schema/list";
import { marks } from "./schema/marks";
import { media } from "./schema/media";
import { sourceBlocks } from "./schema/source";
import { tables } from "./schema/table";
import { textBlocks } from "./schema/text";

interface Setup {
  content: JSONContent[];
  label: string;
  hint: string;
  extensions?: AnyExtension[];
}

/** Makes an element editable. It throws on content that the schema cannot hold, which Tiptap would otherwise empty. */
export function createEditor(element: HTMLElement, { content, label, hint, extensions = [] }: Setup): Editor {
  const schema = [...textBlocks, ...lists, ...sourceBlocks, ...inlineNodes, ...tables, media, ...marks];
  const behaviour = [keys, slashMenu, toolbars, pasting, uploads, highlighting, hints(hint)];
  const editor = new Editor({
    element: { mount: element },
    content: { type: "doc", content },
    extensions: [
      ...schema,
      ...behaviour,
      UndoRedo,
      Gapcursor,
      Dropcursor.configure({ class: "drop-line", color: false, width: 2 }),
      ...extensions,
    ],
    injectCSS: false,
    enableContentCheck: true,
    onContentError: ({ error }) => {
      throw error;
    },
    enablePasteRules: false,
    enableCoreExtensions: { delete: false, textDirection: false },
    editorProps: {
      attributes: { role: "textbox", "aria-multiline": "true", "aria-label": label },
      scrollMargin: { top: 80, bottom: 80, left: 0, right: 0 },
      scrollThreshold: { top: 60, bottom: 30, left: 0, right: 0 },
    },
  });
  // A dialog gives the focus back through the view, which also puts back the selection.
  element.addEventListener("refocus", () => editor.view.focus());
  return editor;
}
