import mermaid from "mermaid";
import { provide } from "../bundles";

let drawn = 0;

provide("mermaid", async (source, dark) => {
  mermaid.initialize({
    startOnLoad: false,
    htmlLabels: false,
    suppressErrorRendering: true,
    theme: dark ? "dark" : "neutral",
  });
  return (await mermaid.render(`diagram-${drawn++}`, source)).svg;
});
