// For any page that shows lessons in a .prose, now or later: maths, diagrams, copy buttons and embeds.
import { enhance } from "../enhance";

enhance(document);

new MutationObserver((changes) => {
  const grown = changes.filter((change) => [...change.addedNodes].some((node) => node instanceof HTMLElement));
  for (const parent of new Set(grown.map((change) => change.target))) {
    if (parent instanceof Element && !parent.closest("[contenteditable]")) enhance(parent);
  }
}).observe(document.body, { childList: true, subtree: true });
