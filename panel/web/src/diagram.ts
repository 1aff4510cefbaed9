import { load } from "./bundles";

/** A wide diagram shrinks to fit, but scrolls before its words become too small to read. */
const SMALLEST_SCALE = 0.7;

/** Whether diagrams are drawn in dark colours. Draw them again on its `change` event. */
export const darkScheme = matchMedia("screen and (prefers-color-scheme: dark)");

/** Draws Mermaid source as an image, in which nothing can run or be fetched. Bad source rejects with the reason. */
export async function renderDiagram(source: string): Promise<HTMLImageElement> {
  const render = await load("mermaid");
  const { svg, width, height } = await render(source, darkScheme.matches);
  const image = new Image(Math.ceil(width), Math.ceil(height));
  image.alt = `Diagram: ${source}`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.style.minInlineSize = `${Math.ceil(width * SMALLEST_SCALE)}px`;
  return image;
}
