// Sending changes, one at a time and in order, and showing the outline that the server answers with.
import { fetchPage, reasonOf } from "../requests";
import { redraw } from "./redraw";
import { outline } from "./rows";
import { hideToast, say } from "./toast";

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;
let fresh: Document | undefined;

/** The course's version, which every change raises. */
const versionOf = (page: Document) => Number(page.querySelector<HTMLElement>("[data-version]")?.dataset.version);
let newest = versionOf(document);

function accept(page: Document): Document {
  newest = versionOf(page);
  fresh = page;
  return page;
}

/** Posts a form and returns the page that it led to. It throws an Error with the reason when the change was not made. */
export async function send(path: string, fields: Record<string, string> = {}): Promise<Document> {
  hideToast();
  waiting++;
  outline.ariaBusy = "true";
  const sent = queue.then(() => fetchPage(path, fields));
  queue = sent.catch(() => {});
  try {
    return accept(await sent);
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
    say(reasonOf(error), { failed: true });
    await catchUp();
    return undefined;
  }
}

/** Shows what others have changed, if anything. */
export async function catchUp(): Promise<void> {
  const page = await fetchPage(location.pathname).catch(() => undefined);
  if (page && versionOf(page) > newest) accept(page);
  refresh();
}

/** Shows the newest answer, unless a later one is on its way or the person is in the middle of something. */
export function refresh(): void {
  if (!fresh || waiting > 0 || outline.querySelector('.lifted, [aria-expanded="true"].more')) return;
  redraw(fresh);
  fresh = undefined;
}
