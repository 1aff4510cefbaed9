import type { Attributes } from "@tiptap/core";

/** Declares attributes by their defaults. On the clipboard each travels as a data attribute. */
export function attributes(defaults: Record<string, string | number | boolean>): () => Attributes {
  const declare = ([name, fallback]: [string, string | number | boolean]) => {
    const read = (text: string) => {
      if (typeof fallback === "number") return Math.trunc(Number(text)) || 0;
      return typeof fallback === "boolean" ? text === "true" : text;
    };
    const parseHTML = ({ dataset }: HTMLElement) => (dataset[name] === undefined ? null : read(dataset[name]));
    const renderHTML = (attrs: Record<string, unknown>) =>
      attrs[name] === fallback ? {} : { [`data-${name}`]: attrs[name] };
    return [name, { default: fallback, parseHTML, renderHTML }];
  };
  return () => Object.fromEntries(Object.entries(defaults).map(declare));
}

/** For an attribute that a node's own rules read and write. */
export const unrendered = (fallback: unknown) => ({ default: fallback, rendered: false, parseHTML: () => null });
