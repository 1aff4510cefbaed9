import { Node } from "@tiptap/core";
import type { Attrs } from "@tiptap/pm/model";
import { el, fill } from "../../dom";
import { Failure } from "../../requests";
import { openSettings } from "../editing/settings";
import type { MediaFile } from "../model";
import { call, opening } from "../server";
import { icon } from "../ui/icons";
import { attributes } from "./attributes";
import { settingsButton } from "./container-view";

function show({ kind, media: id, alt }: Attrs): HTMLElement {
  const src = `${opening.coursePath}/media/${encodeURIComponent(id)}`;
  const card = el("div", "media-card");
  const describe = async () => {
    const found = await call<MediaFile>(`media/${encodeURIComponent(id)}`).catch((reason: unknown) => reason);
    const file = found instanceof Error ? undefined : (found as MediaFile);
    const gone = found instanceof Failure && found.status === 404;
    const open =
      file &&
      el(
        "a",
        { href: file.url, target: "_blank", rel: "noopener", lang: "en" },
        kind === "embed" ? "Watch" : "Download",
      );
    const name = gone ? "This file is not in this course. Add it again." : alt || file?.name || file?.url;
    fill(card, icon(kind === "embed" ? "play" : "file"), el("span", "grow truncate", name), open);
    return file !== undefined;
  };
  if (kind === "video" || kind === "audio") {
    const player = el(kind as "video", { src, controls: true, preload: "metadata", ariaLabel: alt || kind });
    const explain = async () => {
      const advice = `This browser cannot play it, so learners may not be able to. Save it as ${kind === "video" ? "MP4 (H.264)" : "MP3"} and add it again.`;
      const exists = await describe();
      player.replaceWith(card);
      if (exists) card.after(el("p", { className: "field-error", lang: "en" }, advice));
    };
    // An error later on is a lost connection, and the file is not to blame.
    player.onerror = () => player.error?.code === MediaError.MEDIA_ERR_SRC_NOT_SUPPORTED && explain();
    return player;
  }
  if (kind !== "image") {
    void describe();
    return card;
  }
  const image = el("img", { loading: "lazy", src, alt, draggable: false });
  image.onerror = () => describe().then(() => image.replaceWith(card));
  return image;
}

export const media = Node.create({
  name: "media",
  group: "block",
  atom: true,
  draggable: true,
  addAttributes: attributes({ kind: "file", media: "", alt: "", caption: "" }),
  parseHTML: () => [{ tag: "figure[data-media]" }],
  renderHTML: ({ node, HTMLAttributes }) => ["figure", HTMLAttributes, node.attrs.caption || node.attrs.alt],
  renderText: ({ node }) => node.attrs.caption || node.attrs.alt,
  addNodeView: () => (props) => {
    const { kind, alt, caption } = props.node.attrs;
    const undescribed = kind === "image" && !alt;
    const edit = settingsButton(props, undescribed ? "Add alt text" : "Describe");
    edit.classList.toggle("wanted", undescribed);
    const onclick = () => openSettings(props.editor, props.getPos() ?? 0, edit);
    return {
      dom: el("figure", "media", edit, show(props.node.attrs), caption && el("figcaption", { onclick }, caption)),
      ignoreMutation: ({ type }) => type !== "selection",
      stopEvent: ({ target }) => target instanceof Element && !!target.closest("button, a, video, audio"),
    };
  },
});
