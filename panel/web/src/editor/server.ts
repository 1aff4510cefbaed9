import { decode, exchange, Failure, unreachable } from "../requests";
import type { MediaFile, Opening } from "./model";

export const opening: Opening = JSON.parse(document.getElementById("opening")?.textContent ?? "null");

const patience = 30_000;
/** A browser finishes a request of up to 64 KB after its tab has closed. This is in characters. */
const outlivesThePage = 20_000;

/** Asks at a path beneath the lesson's, or at one that starts with a slash. With a body, it posts. */
export async function call<Answer>(path: string, body?: unknown): Promise<Answer> {
  const sent = JSON.stringify(body);
  const [status, text] = await exchange(path.startsWith("/") ? path : `${opening.lessonPath}/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { "Content-Type": "application/json" },
    body: sent,
    keepalive: document.hidden && sent?.length < outlivesThePage,
    signal: AbortSignal.timeout(patience),
  });
  return decode(status, text);
}

/** Stores a file in the course. Unlike fetch, XMLHttpRequest tells how far it has got. */
export async function upload(file: File, onProgress: (share: number) => void, signal: AbortSignal): Promise<MediaFile> {
  // The server would refuse it before it is all sent, which a browser reports as a lost connection.
  if (file.size > opening.maxFileBytes)
    throw new Failure(
      413,
      `A file can be at most ${opening.maxFileBytes >> 20} MB. For a longer video, embed it from YouTube or Vimeo.`,
    );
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
