import mermaid from "mermaid";
import { provide } from "../bundles";

provide("mermaid", (source, dark) =>
  mermaid.render("diagram", source, { config: { theme: dark ? "dark" : "default", deterministic: true } }),
);
