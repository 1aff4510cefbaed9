// Bundles each src/entries/NAME.ts into ../page/scripts/NAME.js, which is committed and embedded in the binary.
// `npm run build -- editor` builds only the entries named.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const named = process.argv.slice(2);
const names = named.length > 0 ? named : readdirSync("src/entries").map((file) => basename(file, ".ts"));

await build({
  entryPoints: names.map((name) => `src/entries/${name}.ts`),
  outdir: "../page/scripts",
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  legalComments: "eof",
  loader: { ".css": "text", ".woff2": "binary" },
  logLevel: "warning",
});
