// Converts Markdown to JSON with prosemirror-markdown, when main.go asks.
// The first line of input is a JSON list of lessons. Each further line asks for one pass, and is answered with its CPU seconds.
import { createInterface } from "node:readline";
import { defaultMarkdownParser } from "prosemirror-markdown";

let lessons;
for await (const line of createInterface({ input: process.stdin })) {
  if (!lessons) {
    lessons = JSON.parse(line);
    continue;
  }
  const before = process.cpuUsage();
  let written = 0;
  for (const lesson of lessons) written += JSON.stringify(defaultMarkdownParser.parse(lesson).toJSON()).length;
  const { user, system } = process.cpuUsage(before);
  if (written === 0) throw new Error("nothing was converted");
  console.log((user + system) / 1e6);
}
