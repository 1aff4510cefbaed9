import { load } from "./bundles";

/** Replaces the content of `into` with MathML. Bad TeX rejects with the reason, and leaves `into` as it was. */
export async function renderMath(tex: string, into: HTMLElement, display: boolean): Promise<void> {
  const render = await load("temml");
  const drawn = document.createElement("span");
  render(tex, drawn, display);
  into.replaceChildren(...drawn.childNodes);
}
