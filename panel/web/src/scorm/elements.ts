type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Only for HTML that the export rendered and sanitised. */
export function prose(html: string, className = ""): HTMLDivElement {
  return element("div", { className: `prose ${className}`, innerHTML: html });
}

/** The player's own words, which are English in a course of any language. */
export function label(text: string, className = ""): HTMLElement {
  return element("bdi", { lang: "en", className }, text);
}
