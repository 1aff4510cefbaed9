import { type Editor, Extension } from "@tiptap/core";
import { Plugin, PluginKey, type Transaction } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { el } from "../../dom";
import { reasonOf } from "../../requests";
import type { MediaFile } from "../model";
import { call, opening, upload } from "../server";
import { iconButton } from "../ui/controls";
import { ask, textAnchor } from "../ui/popover";
import { toast } from "../ui/toast";
import { change, insertBlock, placeBlock } from "./commands";

/** An upload under way. It is no part of the document until it has arrived. */
interface Upload {
  pos: number;
  element: HTMLElement;
}

const key = new PluginKey<Upload[]>("uploads");

export const uploads = Extension.create({
  name: "uploads",
  addProseMirrorPlugins: () => [
    new Plugin<Upload[]>({
      key,
      state: {
        init: () => [],
        apply: (tr, under) => tr.getMeta(key) ?? under.map((one) => ({ ...one, pos: tr.mapping.map(one.pos) })),
      },
      props: {
        decorations(state) {
          const widgets = key
            .getState(state)
            ?.map(({ pos, element }) =>
              Decoration.widget(pos, element, { side: 1, stopEvent: () => true, ignoreSelection: true }),
            );
          return DecorationSet.create(state.doc, widgets ?? []);
        },
      },
    }),
  ],
});

export const isUploading = () => document.querySelector(".uploading") !== null;

export interface Destination {
  pos: number;
  alt?: string;
  /** Runs in the change that adds the file, and gives the position to add it at. */
  prepare?(tr: Transaction, pos: number): number;
}

/** Uploads files in turn, and adds each to the lesson as it arrives. */
export async function addFiles(editor: Editor, files: File[], { pos, alt = "", prepare }: Destination): Promise<void> {
  const under = () => key.getState(editor.state) ?? [];
  const stop = new AbortController();
  const [name, progress] = [el("span", "truncate"), el("progress", { max: 1, ariaLabel: "Uploading" })];
  const percent = el("span", "muted");
  const showShare = (share: number) => {
    progress.value = share;
    percent.textContent = `${Math.floor(share * 100)}%`;
  };
  const element = el(
    "span",
    { className: "uploading", lang: "en" },
    name,
    progress,
    percent,
    iconButton("close", "Cancel upload", () => stop.abort()),
  );
  const others = () => under().filter((one) => one.element !== element);
  editor.view.dispatch(editor.state.tr.setMeta(key, [...under(), { pos, element }]));
  for (const file of files) {
    if (stop.signal.aborted) break;
    name.textContent = file.name;
    showShare(0);
    try {
      const stored = await upload(file, showShare, stop.signal);
      if (editor.isDestroyed) throw new Error("Its place was removed meanwhile.");
      const { tr } = editor.state;
      const at = under().find((one) => one.element === element)?.pos ?? pos;
      const node = editor.schema.node("media", { media: stored.id, kind: stored.kind, alt });
      const end = placeBlock(tr, node, prepare?.(tr, at) ?? at) + node.nodeSize;
      if (end === tr.doc.content.size) tr.insert(end, editor.schema.node("paragraph"));
      editor.view.dispatch(
        tr.setMeta(key, [...others().map((one) => ({ ...one, pos: tr.mapping.map(one.pos) })), { pos: end, element }]),
      );
    } catch (reason) {
      if (!stop.signal.aborted) toast(`${file.name} was not added. ${reasonOf(reason)}`, { error: true });
    }
  }
  if (!editor.isDestroyed) editor.view.dispatch(editor.state.tr.setMeta(key, others()));
}

const picker = el("input", { type: "file", id: "file-picker", hidden: true });
document.body.append(picker);

/** Opens the browser's file picker. Without a destination it takes several files, for the caret's place. */
export function chooseFiles(editor: Editor, accept: string, destination?: () => Destination): void {
  Object.assign(picker, { accept, multiple: !destination, value: "" });
  picker.onchange = () =>
    addFiles(editor, [...(picker.files ?? [])], destination?.() ?? { pos: editor.state.selection.to });
  picker.click();
}

export function askForEmbed(editor: Editor): void {
  const prompts = [
    { label: "Video address", hint: "From YouTube or Vimeo. It loads only when a learner clicks it." },
    { label: "Name" },
  ];
  ask(textAnchor(editor.view, editor.state.selection.from), prompts, async ([url, alt]) => {
    const { id, kind } = await call<MediaFile>(`${opening.coursePath}/embeds`, { url });
    change(editor, (tr) => insertBlock(tr, { type: "media", attrs: { media: id, kind, alt } }));
  });
}
