// The player inside a SCORM package. It wears the reader's styles, which travel in the bundle.

import base from "../../../page/styles/00-base.css";
import controls from "../../../page/styles/02-controls.css";
import components from "../../../page/styles/03-components.css";
import prose from "../../../page/styles/04-prose.css";
import quiz from "../../../page/styles/quiz-form.css";
import { el } from "../dom";
import type { Outline, Page } from "../scorm/model";
import { Player } from "../scorm/player";
import layout from "../scorm/player.css";

document.head.prepend(el("style", {}, base, controls, components, prose, quiz, layout));

let player: Player | undefined;

Object.assign(window, {
  lecternOutline(outline: Outline): void {
    player = new Player(outline);
  },
  lecternLesson(page: Page): void {
    player?.show(page);
  },
});
