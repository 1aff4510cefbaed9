// The server draws everything. The script fetches the pages that the links and forms lead to, and takes parts of them.

interface Failure {
  error?: { message?: string; problems?: { message: string }[] };
}

async function send(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error("Lectern could not be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  const { error }: Failure = await response.json().catch(() => ({}));
  throw new Error(error?.problems?.[0]?.message ?? error?.message ?? "That did not work. Try again.");
}

/** Fetches a page, and gives its first element that matches, if it has one. */
export async function fetchPart(url: string, selector: string): Promise<HTMLElement | null> {
  const html = await (await send(url, {})).text();
  return new DOMParser().parseFromString(html, "text/html").querySelector<HTMLElement>(selector);
}

/** Posts a form as pressing that button would, without leaving the page. */
export async function post(form: HTMLFormElement, button: HTMLElement | null): Promise<void> {
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
  await send(button?.getAttribute("formaction") ?? form.action, {
    method: "POST",
    body,
    headers: { Accept: "application/json" },
  });
}
