// Makes a lesson's page editable. If the lesson cannot be held whole, the page stays as it was drawn and nothing is saved.
import { el } from "../dom";
import { Lesson } from "../editor/lesson";
import { byID } from "../editor/ui/controls";

try {
  new Lesson();
  requestAnimationFrame(() => setTimeout(() => performance.mark("editor-ready")));
} catch (reason) {
  const message =
    "The editor could not open this lesson, so nothing here is saved. Reload the page; if that does not help, tell your administrator.";
  byID("editor-alerts").append(el("p", { className: "notice danger", role: "alert" }, message));
  byID("editor-columns").inert = document.querySelector("[contenteditable]") !== null;
  throw reason;
}
