import { copyText } from "./clipboard";
import { darkScheme, renderDiagram } from "./diagram";
import { el } from "./dom";
import { renderMath } from "./math";
import { reasonOf } from "./requests";

const enhanced = new WeakSet<Element>();

/** Leaves the source in view, with the reason that it could not be drawn. */
const explain = (element: HTMLElement) => (reason: unknown) => {
  element.title = reasonOf(reason);
};

/** Lets the keyboard reach a formula or a diagram while it is too wide, and so scrolls. */
const scrollers = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth + 1) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

function drawMath(element: HTMLElement): void {
  const display = element.classList.contains("display");
  renderMath(element.textContent ?? "", element, display).then(() => scrollers.observe(element), explain(element));
}

function drawDiagram(source: HTMLElement): void {
  const figure = el("figure", "diagram");
  const draw = async () => {
    figure.classList.toggle("dark", darkScheme.matches);
    figure.replaceChildren(await renderDiagram(source.textContent ?? ""));
    source.replaceWith(figure);
    scrollers.observe(figure);
  };
  draw().then(() => darkScheme.addEventListener("change", draw), explain(source));
}

function addCopyButton(code: HTMLElement): void {
  const button = el("button", { type: "button", className: "button small", ariaLive: "polite" }, "Copy");
  button.onclick = () => copyText(code, button);
  const frame = el("div", "code-block");
  code.replaceWith(frame);
  frame.append(code, button);
}

function loadEmbedOnClick(link: HTMLElement): void {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const player = document.createElement("iframe");
    player.title = link.textContent ?? "";
    player.allow = "autoplay; fullscreen; picture-in-picture; encrypted-media";
    player.referrerPolicy = "strict-origin"; // YouTube refuses to play without one
    const address = new URL(link.dataset.embed ?? "", location.href);
    address.searchParams.set("autoplay", "1");
    player.src = address.href;
    link.replaceWith(player);
    player.focus();
  });
}

const enhancers: [string, (element: HTMLElement) => void][] = [
  [".math", drawMath],
  ["pre.diagram", drawDiagram],
  ["pre:not(.diagram)", addCopyButton],
  ["a[data-embed]", loadEmbedOnClick],
];

/** Brings to life the rendered lessons inside `root`, each element once. An editor's content is left alone. */
export function enhance(root: ParentNode): void {
  for (const [selector, enhancer] of enhancers) {
    for (const element of root.querySelectorAll<HTMLElement>(`.prose ${selector}`)) {
      if (enhanced.has(element) || element.closest("[contenteditable]")) continue;
      enhanced.add(element);
      enhancer(element);
    }
  }
}
