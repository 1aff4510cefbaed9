import { el, fill } from "../../dom";
import { byID } from "../ui/controls";
import type { SaveState } from "./draft";

const labels: Record<SaveState["name"], string> = {
  saved: "Saved",
  saving: "Saving…",
  unfinished: "Saved, except what is unfinished",
  conflict: "Not saved: choose a version",
  offline: "Offline",
  signedOut: "Signed out",
  refused: "Not saved",
};

let shown = "";

/** Shows how saving stands in the bar, and beneath it what the person has to know or do. */
export function showSaveState(state: SaveState): void {
  if (shown === JSON.stringify(state)) return;
  shown = JSON.stringify(state);
  const indicator = byID("save-state");
  indicator.dataset.state = state.name;
  indicator.textContent = labels[state.name];
  fill(byID("editor-alerts"), "reason" in state && explain(state));
}

function explain({ name, reason, kept }: Extract<SaveState, { reason: string }>): HTMLElement {
  const safety = kept
    ? "What you type is kept in this browser"
    : "This browser cannot keep what you type, so leave this tab open";
  const signIn = el("a", { href: "/login", target: "_blank" }, "Sign in again in a new tab");
  const words = {
    offline: [`The server cannot be reached. ${safety}. It will be saved when the connection is back.`],
    signedOut: [`You are signed out. ${safety}. `, signIn, ", and it will be saved."],
    refused: [`This could not be saved. ${reason} ${safety}.`],
  }[name];
  return el("p", { className: `notice ${name === "refused" ? "danger" : "warning"}`, role: "alert" }, ...words);
}
