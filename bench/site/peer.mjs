// The official TypeScript SDK returning standard input as a constant, with no auth and no database.
// One session with JSON responses is its fastest mode: its stateless one builds a server for each request.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";

const result = { content: [{ type: "text", text: readFileSync(0, "utf8") }] };
const server = new McpServer({ name: "peer", version: "1" });
server.registerTool("get_lesson", {}, () => result);
const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => "one", enableJsonResponse: true });
await server.connect(transport);

const http = createServer((request, response) => {
  /** @type {Buffer[]} */
  const pieces = [];
  request.on("data", (piece) => pieces.push(piece));
  request.on("end", () => transport.handleRequest(request, response, JSON.parse(Buffer.concat(pieces).toString())));
});
http.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${http.address().port}`));
