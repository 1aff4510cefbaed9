import { el } from "../dom";

/** Only for HTML that the export rendered and sanitised. */
export function prose(html: string, className = ""): HTMLDivElement {
  return el("div", { className: `prose ${className}`, innerHTML: html });
}

/** The player's own words, which are English in a course of any language. */
export function label(text: string, className = ""): HTMLElement {
  return el("bdi", { lang: "en", className }, text);
}
