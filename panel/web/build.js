// Bundles each src/entries/NAME.ts into ../page/scripts/NAME.js, which is committed and embedded in the binary.
// `npm run build -- editor` builds only the entries named.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const named = process.argv.slice(2);
const names = named.length > 0 ? named : readdirSync("src/entries").map((file) => basename(file, ".ts"));

// A SCORM package takes its own player along, and the typesetter.
const [PANEL, PLAYER] = ["panel/page/scripts", "exchange/scorm/player"];
const foldersFor = (name) => ({ scorm: [PLAYER], temml: [PANEL, PLAYER] })[name] ?? [PANEL];

await build({
  entryPoints: names.flatMap((name) =>
    foldersFor(name).map((folder) => ({ in: `src/entries/${name}.ts`, out: `${folder}/${name}` })),
  ),
  outdir: "../..",
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  legalComments: "eof",
  loader: { ".css": "text", ".woff2": "binary" },
  logLevel: "warning",
});

// The libraries' licences ask that their notices travel with their code.
const foldersByNotice = new Map();
for (const [folder, { dev }] of Object.entries(JSON.parse(readFileSync("package-lock.json", "utf8")).packages)) {
  if (dev || !existsSync(folder)) continue;
  for (const file of readdirSync(folder).sort()) {
    if (!/^(licen[cs]e|third_party)/i.test(file)) continue;
    const notice = readFileSync(`${folder}/${file}`, "utf8").trim();
    foldersByNotice.set(notice, [...(foldersByNotice.get(notice) ?? []), folder.replace("node_modules/", "")]);
  }
}
const notices = [...foldersByNotice].map(([notice, folders]) => `== ${folders.join(", ")}\n\n${notice}\n`);
writeFileSync("../page/scripts/LICENSES.txt", notices.join("\n"));
