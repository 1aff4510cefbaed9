import { InputRule, Mark, markInputRule } from "@tiptap/core";
import type { Icon } from "../ui/icons";
import { unrendered } from "./attributes";

interface Style {
  name: string;
  label: string;
  icon: Icon;
  tags: [string, ...string[]];
  keys?: string;
  /** Markdown that gives the style as it is typed. The last group is the text. */
  typed?: RegExp;
}

/** Any of these combine, as they do in Markdown. */
export const styles: Style[] = [
  {
    name: "bold",
    label: "Bold",
    icon: "bold",
    tags: ["strong", "b"],
    keys: "Mod-b",
    typed: /(?:^|\s)\*\*([^*\s](?:[^*]*[^*\s])?)\*\*$/,
  },
  {
    name: "italic",
    label: "Italic",
    icon: "italic",
    tags: ["em", "i"],
    keys: "Mod-i",
    typed: /(?:^|\s)([*_])([^*_\s](?:[^*_]*[^*_\s])?)\1$/,
  },
  {
    name: "strike",
    label: "Strikethrough",
    icon: "strike",
    tags: ["s", "del", "strike"],
    keys: "Mod-Shift-s",
    typed: /(?:^|\s)~~([^~]+)~~$/,
  },
  { name: "sub", label: "Subscript", icon: "sub", tags: ["sub"], keys: "Mod-," },
  { name: "sup", label: "Superscript", icon: "sup", tags: ["sup"], keys: "Mod-." },
  { name: "kbd", label: "Keyboard key", icon: "kbd", tags: ["kbd"] },
  { name: "codeSpan", label: "Code", icon: "code", tags: ["code", "tt"], keys: "Mod-e", typed: /(?<!`)`([^`]+)`$/ },
];

const styleMarks = styles.map(({ name, tags, keys, typed }) =>
  Mark.create({
    name,
    code: name === "codeSpan",
    exitable: name === "codeSpan" || name === "kbd",
    keepOnSplit: false,
    parseHTML: () => tags.map((tag) => ({ tag })),
    renderHTML: () => [tags[0], 0],
    addKeyboardShortcuts() {
      return keys ? { [keys]: () => this.editor.commands.toggleMark(name) } : {};
    },
    addInputRules() {
      return typed ? [markInputRule({ find: typed, type: this.type })] : [];
    },
  }),
);

/** The server defuses any other target. Checking here keeps one from being shown as a link meanwhile. */
export const isSafeLink = (href: string) =>
  URL.canParse(href, location.href) && /^(https?|mailto|tel):$/.test(new URL(href, location.href).protocol);

const link = Mark.create({
  name: "link",
  inclusive: false,
  keepOnSplit: false,
  addAttributes: () => ({ href: unrendered(""), title: unrendered("") }),
  parseHTML: () => [
    {
      tag: "a[href]",
      getAttrs(anchor) {
        const href = anchor.getAttribute("href") ?? "";
        return isSafeLink(href) && { href, title: anchor.title };
      },
    },
  ],
  renderHTML: ({ mark: { attrs } }) => [
    "a",
    { href: isSafeLink(attrs.href) ? attrs.href : "", title: attrs.title || null },
    0,
  ],
  addInputRules() {
    const written = new InputRule({
      find: /\[([^[\]]+)\]\(([^\s()]+)\)$/,
      handler: ({ state: { tr, schema }, range, match: [, words = "", href = ""] }) => {
        if (!isSafeLink(href)) return null;
        tr.replaceWith(range.from, range.to, schema.text(words, [this.type.create({ href })]));
        return undefined;
      },
    });
    const bare = new InputRule({
      find: /(https?:\/\/\S*[^\s.,;:!?)])[.,;:!?)]* $/,
      handler: ({ state: { tr }, range, match: [, href = ""] }) => {
        if (tr.doc.rangeHasMark(range.from, range.to, this.type)) return null;
        tr.addMark(range.from, range.from + href.length, this.type.create({ href }));
        return undefined;
      },
    });
    return [written, bare];
  },
});

/** On a space that is the end of a line in the Markdown. */
const softBreak = Mark.create({
  name: "softBreak",
  inclusive: false,
  keepOnSplit: false,
  parseHTML: () => [{ tag: "span[data-soft]" }],
  renderHTML: () => ["span", { "data-soft": "" }, 0],
});

export const marks = [link, ...styleMarks, softBreak];
