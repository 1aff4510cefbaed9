// Package conformance has only tests: Lectern as its clients meet it. They run the official Go and TypeScript clients,
// the official conformance scenarios and the Inspector, and replay the requests of clients that cannot run in a test.
// Those that need Node 24 and `npm ci` in this folder are skipped without them.
package conformance
