import temml from "temml";
import scriptFont from "../../node_modules/temml/dist/Temml.woff2";
import styles from "../../node_modules/temml/dist/Temml-Local.css";
import { provide } from "../bundles";

// The styles and the font travel in the bundle, by routes that the Content-Security-Policy leaves open.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles.replace(/@font-face\s*{[^}]*}/g, ""));
document.adoptedStyleSheets.push(sheet);
document.fonts.add(new FontFace("Temml", scriptFont));

provide("temml", (tex, into, displayMode) =>
  temml.render(tex, into, { displayMode, throwOnError: true, wrap: "tex", maxSize: [30, 400] }),
);
