// Sending changes, one at a time and in order, and showing the outline that the server answers with.
import { outline, part } from "./rows";
import { hideToast, say } from "./toast";
import { applyView } from "./view";

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let fresh: Document | undefined;

/** Posts a form and returns the page that it led to. It throws an Error with the reason when the change was not made. */
export async function send(path: string, fields: Record<string, string> = {}): Promise<Document> {
  hideToast();
  waiting++;
  outline.ariaBusy = "true";
  const sent = queue.then(() => fetchPage(path, { method: "POST", body: new URLSearchParams(fields) }));
  queue = sent.catch(() => {});
  try {
    fresh = await sent;
    return fresh;
  } finally {
    if (--waiting === 0) outline.ariaBusy = null;
    refresh();
  }
}

/** Is `send` for a change with no field of its own: a failure is shown as a toast. */
export async function attempt(path: string, fields?: Record<string, string>): Promise<Document | undefined> {
  try {
    return await send(path, fields);
  } catch (error) {
    say((error as Error).message, { failed: true });
    fresh = await fetchPage(location.pathname).catch(() => undefined);
    refresh();
    return undefined;
  }
}

async function fetchPage(path: string, request?: RequestInit): Promise<Document> {
  const response = await fetch(path, request).catch(() => {
    throw new Error("That was not saved, because Lectern could not be reached. Check the connection and try again.");
  });
  if (response.headers.get("Content-Type")?.includes("json")) throw new Error((await response.json()).error.message);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (response.ok) return page;
  throw new Error(page.querySelector("main [role=alert]")?.textContent ?? "That was not saved. Try again in a moment.");
}

/** Shows the newest answer, unless a later one is on its way or the person is in the middle of something. */
export function refresh(): void {
  if (!fresh || waiting > 0 || outline.querySelector('.lifted, .outline-rename, [aria-expanded="true"].more')) return;
  const restore = rememberWork();
  for (const region of document.querySelectorAll("[data-refresh]")) {
    region.replaceChildren(...part(`#${region.id}`, fresh).childNodes);
  }
  fresh = undefined;
  applyView();
  restore();
}

/** Notes what is typed and what has the focus, and returns the function that puts both back. */
function rememberWork(): () => void {
  const typed = [...outline.querySelectorAll<HTMLInputElement>(".outline-add input[id]")].filter(({ value }) => value);
  const focused = document.activeElement;
  const holder = focused?.closest("[id]")?.id;
  return () => {
    for (const { id, value } of typed) document.getElementById(id)?.setAttribute("value", value);
    const again = holder && !focused?.isConnected && document.getElementById(holder);
    if (!again) return;
    const control = focused?.id ? again : again.querySelector<HTMLElement>(`[class="${focused?.className}"]`);
    control?.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement) control.setSelectionRange(control.value.length, control.value.length);
  };
}
