// Connects an official TypeScript client through OAuth, and drafts a course with it:
//   node connect.ts sdk|client ENDPOINT PROTOCOL
// It prints each consent page's address, and reads back where the browser was sent.
import assert from "node:assert/strict";
import { createInterface } from "node:readline/promises";
import * as current from "@modelcontextprotocol/client";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [library, endpoint, protocol] = process.argv.slice(2);
const url = new URL(endpoint);
const browser = createInterface({ input: process.stdin });
const identity = { name: `TypeScript ${library}`, version: "1" };
const redirectUrl = "http://localhost:3142/callback";

const kept: {
  client?: current.StoredOAuthClientInformation;
  tokens?: current.StoredOAuthTokens;
  discovery?: current.OAuthDiscoveryState;
  verifier: string;
  callback: URLSearchParams;
} = { verifier: "", callback: new URLSearchParams() };

const authProvider = {
  redirectUrl,
  clientMetadata: { client_name: identity.name, redirect_uris: [redirectUrl], token_endpoint_auth_method: "client_secret_basic" },
  clientInformation: () => kept.client,
  saveClientInformation: (client: current.StoredOAuthClientInformation) => void (kept.client = client),
  tokens: () => kept.tokens,
  saveTokens: (tokens: current.StoredOAuthTokens) => void (kept.tokens = tokens),
  discoveryState: () => kept.discovery,
  saveDiscoveryState: (state: current.OAuthDiscoveryState) => void (kept.discovery = state),
  codeVerifier: () => kept.verifier,
  saveCodeVerifier: (verifier: string) => void (kept.verifier = verifier),
  async redirectToAuthorization(consentPage: URL) {
    console.log(consentPage.href);
    kept.callback = new URL(await browser.question("")).searchParams;
  },
};

async function connectSDK() {
  const transport = () => new StreamableHTTPClientTransport(url, { authProvider });
  const [refused, accepted, client] = [transport(), transport(), new Client(identity)];
  await assert.rejects(new Client(identity).connect(refused), UnauthorizedError);
  await refused.finishAuth(kept.callback.get("code") ?? "");
  await client.connect(accepted);
  assert.equal(accepted.protocolVersion, protocol);
  return client;
}

async function connectClient() {
  const transport = () => new current.StreamableHTTPClientTransport(url, { authProvider });
  const newClient = () => new current.Client(identity, { versionNegotiation: { mode: protocol < "2026" ? "legacy" : "auto" } });
  const [refused, client] = [transport(), newClient()];
  await assert.rejects(newClient().connect(refused), current.UnauthorizedError);
  await refused.finishAuth(kept.callback);
  await client.connect(transport());
  assert.equal(client.getNegotiatedProtocolVersion(), protocol);
  return client;
}

const client = library === "sdk" ? await connectSDK() : await connectClient();
browser.close();

// Once they have listed the tools, both clients check each result against its output schema.
const { tools } = await client.listTools();
const unused = new Set(tools.map((tool) => tool.name));
async function call(name: string, args: Record<string, unknown>) {
  const result = await client.callTool({ name, arguments: args });
  assert.ok(!result.isError, JSON.stringify(result.content));
  unused.delete(name);
  return result.structuredContent as Record<string, unknown>;
}

const { course } = await call("create_course", { title: `By ${library} on ${protocol}` });
const { section } = await call("create_section", { course, title: "Basics" });
const { lesson } = await call("create_lesson", { course, section, title: "Atoms", markdown: "They are <b>small</b>." });
const { revision } = await call("append_lesson_markdown", { lesson, markdown: "And light." });

// A token that no longer works makes the client refresh, with no second consent.
assert.ok(kept.tokens);
const firstRefreshToken = kept.tokens.refresh_token;
kept.tokens.access_token = "expired";
await call("replace_lesson_content", { lesson, base_revision: revision, edits: [{ find: "light", replace: "old" }] });
assert.notEqual(kept.tokens.refresh_token, firstRefreshToken);

await call("set_lesson_quiz", { lesson, questions: [{ type: "true_false", prompt: "Atoms are small.", answer: true }] });
assert.match(String((await call("get_lesson", { lesson })).markdown), /And old\./);
await call("get_course_outline", { course });
await call("list_courses", {});
assert.deepEqual([...unused], []);
await client.close();
