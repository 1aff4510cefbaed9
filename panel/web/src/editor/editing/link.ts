import { type Editor, getMarkRange } from "@tiptap/core";
import type { MarkType } from "@tiptap/pm/model";
import { isSafeLink } from "../schema/marks";
import { call } from "../server";
import { type MenuItem, matching, openMenu } from "../ui/menu";
import { textAnchor } from "../ui/popover";
import { change } from "./commands";

interface Target {
  href: string;
  title: string;
  place: string;
}

const mostShown = 50;

const linkType = (editor: Editor) => editor.schema.marks.link as MarkType;

/** The link that the caret is in. */
export function linkAtCaret(editor: Editor): { from: number; to: number; href: string } | undefined {
  const { $from } = editor.state.selection;
  const range = getMarkRange($from, linkType(editor));
  const mark = range && linkType(editor).isInSet(editor.state.doc.nodeAt(range.from)?.marks ?? []);
  return range && mark ? { ...range, href: mark.attrs.href } : undefined;
}

/** Reads what people type for an address, such as example.com or an email address. */
export function asAddress(typed: string): string | undefined {
  if (/\s/.test(typed)) return undefined;
  if (/^[^@:/]+@[^@/]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  if (/^([\p{L}\d-]+\.)+(?!md\b)\p{L}{2,}([/?#:]|$)/u.test(typed)) return `https://${typed}`;
  return /[:/#]|\.md$/.test(typed) && isSafeLink(typed) ? typed : undefined;
}

/** Links the selection, or the whole link that it is in. With nothing selected, it writes the words too. */
export function setLink(editor: Editor, href: string | null, words = href): void {
  const { selection } = editor.state;
  const { from, to } = (selection.empty && linkAtCaret(editor)) || selection;
  const type = linkType(editor);
  change(editor, (tr) => {
    if (href === null) return tr.removeMark(from, to, type);
    const link = type.create({ ...type.isInSet(tr.doc.nodeAt(from)?.marks ?? [])?.attrs, href });
    return from < to
      ? tr.addMark(from, to, link)
      : tr.replaceSelectionWith(editor.schema.text(words || href, [link]), false);
  });
}

/** Asks where a link leads: to an address, another lesson or a heading. */
export function editLink(editor: Editor): void {
  const { from, to, $from } = editor.state.selection;
  if ($from.parent.type.spec.code) return;
  const value = linkAtCaret(editor)?.href ?? "";
  let targets: MenuItem[] = [];
  const items = (typed: string): MenuItem[] => {
    const address = asAddress(typed.trim());
    const found = matching(targets, typed).slice(0, mostShown);
    const typedItem: MenuItem[] = address
      ? [{ label: address, icon: "link", run: () => setLink(editor, address, typed.trim()) }]
      : [];
    const removal: MenuItem[] = value
      ? [{ label: "Remove link", icon: "trash", run: () => setLink(editor, null) }]
      : [];
    return [...typedItem, ...found, ...removal];
  };
  const placeholder = "Paste an address, or search lessons";
  const refresh = openMenu(textAnchor(editor.view, from, to), "Link to", items, { value, placeholder });
  void call<Target[]>("targets")
    .catch(() => []) // an address can still be typed
    .then((found) => {
      targets = found.map(({ href, title, place }) => ({
        label: title,
        icon: href.startsWith("#") ? "heading1" : "file",
        hint: place,
        also: href,
        run: () => setLink(editor, href, title),
      }));
      refresh();
    });
}
