// Asking the server, and saying why it did not do as asked.

/** A request that failed. Its status is 0 when no answer came. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export const unreachable = () => new Failure(0, "Lectern could not be reached. Check the connection and try again.");

/** Reads a JSON answer, and throws the refusal in it. */
export function decode<Answer>(status: number, body: string): Answer {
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

/** Asking for JSON first gets a failure as JSON, where a browser would be led to the sign-in page. */
export function exchange(url: string, init: RequestInit): Promise<readonly [status: number, body: string]> {
  return fetch(url, { ...init, headers: { Accept: "application/json, text/html", ...init.headers } })
    .then(async (response) => [response.status, await response.text()] as const)
    .catch(() => Promise.reject(unreachable()));
}

/** Gets a page or, with fields, posts a form and gives the page that it led to. A refusal is thrown. */
export async function fetchPage(url: string, fields?: Record<string, string> | FormData): Promise<Document> {
  const body = fields && new URLSearchParams(fields as Record<string, string>);
  const [status, text] = await exchange(url, { method: body ? "POST" : "GET", body });
  if (status === 401) throw new Failure(status, "You are signed out. Sign in from another tab, then try again here.");
  const page = new DOMParser().parseFromString(text, "text/html");
  if (status < 300) return page;
  const alert = page.querySelector("main [role=alert]")?.textContent;
  if (alert) throw new Failure(status, alert);
  return decode(status, text);
}
