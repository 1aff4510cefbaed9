import type { MediaFile, Opening } from "./model";

export const opening: Opening = JSON.parse(document.getElementById("opening")?.textContent ?? "null");

const patience = 30_000;
/** A browser finishes a request of up to 64 KB after its tab has closed. This is in characters. */
const outlivesThePage = 20_000;

/** A call that failed. Its status is 0 when no answer came. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const unreachable = () => new Failure(0, "The server could not be reached.");

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function decode<Answer>(status: number, body: string): Answer {
  let answer: { error?: { message: string; problems?: { message: string }[] } };
  try {
    answer = JSON.parse(body || "{}");
  } catch {
    throw status === 413 ? new Failure(status, "That is too large to send.") : unreachable(); // a proxy's own page
  }
  if (status < 300) return answer as Answer;
  const messages = answer.error?.problems?.map((problem) => problem.message) ?? [answer.error?.message];
  throw new Failure(status, messages.join(" ") || "The server could not do that.");
}

/** Asks at a path beneath the lesson's, or at one that starts with a slash. With a body, it posts. */
export async function call<Answer>(path: string, body?: unknown): Promise<Answer> {
  const sent = JSON.stringify(body);
  const [status, text] = await fetch(path.startsWith("/") ? path : `${opening.lessonPath}/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { Accept: "application/json", "Content-Type": "application/json" },
    body: sent,
    keepalive: document.hidden && sent?.length < outlivesThePage,
    signal: AbortSignal.timeout(patience),
  })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(unreachable()));
  return decode(status, text);
}

/** Stores a file in the course. Unlike fetch, XMLHttpRequest tells how far it has got. */
export async function upload(file: File, onProgress: (share: number) => void, signal: AbortSignal): Promise<MediaFile> {
  const request = new XMLHttpRequest();
  request.open("POST", `${opening.coursePath}/media?name=${encodeURIComponent(file.name)}`);
  request.setRequestHeader("Accept", "application/json");
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || 1));
  signal.onabort = () => request.abort();
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 0) throw unreachable();
  return decode(request.status, request.responseText);
}
