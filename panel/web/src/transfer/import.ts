import { Status } from "./status";

/** A line of the server's answer. */
interface ImportEvent {
  step?: string;
  done?: number;
  total?: number;
  html?: string;
  error?: { message: string };
}

const maxBytes = 2 ** 31;
const neverNeeded = /(^|\/)(\.git|node_modules)\//;
const lostContact = "The connection was lost. Look in your courses to see whether the import finished, or try again.";

export function enhanceImport(form: HTMLFormElement): void {
  const status = new Status(form);
  const pickers = [...form.querySelectorAll<HTMLInputElement>("input[type=file]")];
  const keepOnly = (chosen: EventTarget | null) => {
    for (const picker of pickers) if (picker !== chosen) picker.value = "";
  };
  for (const picker of pickers) picker.addEventListener("change", ({ target }) => keepOnly(target));
  if (pickers[0]) acceptDrops(pickers[0], keepOnly);

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (status.busy) return;
    const body = new FormData();
    body.set("title", new FormData(form).get("title") ?? "");
    let size = 0;
    for (const picker of pickers) {
      for (const file of picker.files ?? []) {
        if (neverNeeded.test(file.webkitRelativePath)) continue;
        body.append(picker.name, file, file.webkitRelativePath || file.name);
        size += file.size;
      }
    }
    status.alert(size > maxBytes ? "That is over 2 GB, the limit for an upload. Leave out the largest videos." : "");
    if (size <= maxBytes) send(form.action, body, status);
  });
}

function acceptDrops(picker: HTMLInputElement, dropped: (picker: HTMLInputElement) => void): void {
  const zone = picker.parentElement;
  zone?.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone?.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone?.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const transfer = event.dataTransfer;
    if (transfer?.files.length !== 1 || transfer.items[0]?.webkitGetAsEntry()?.isDirectory) return;
    picker.files = transfer.files;
    dropped(picker);
  });
}

// fetch cannot tell how far an upload has come.
function send(url: string, body: FormData, status: Status): void {
  const request = new XMLHttpRequest();
  request.open("POST", url);
  request.setRequestHeader("Accept", "application/x-ndjson");
  request.upload.onprogress = ({ loaded, total }) => status.show("Uploading…", loaded, total);
  request.upload.onload = () => status.show("Opening the files…");
  request.onprogress = () => {
    const { step, done = 0, total = 0 } = lastEvent(request.responseText);
    if (step) status.show(total > 0 ? `${step}: ${done} of ${total}` : `${step}: ${done}`, done, total);
  };
  request.onloadend = () => {
    const { html, error } = lastEvent(`${request.responseText}\n`);
    const main = document.querySelector("main");
    status.end();
    if (html && main) {
      main.innerHTML = html;
      main.querySelector("h1")?.focus();
    } else if (request.status === 413 && !error) {
      status.alert("The upload is larger than this site's proxy allows. Ask your administrator to raise its limit.");
    } else {
      status.alert(error?.message ?? lostContact);
    }
  };
  status.show("Uploading…");
  request.send(body);
}

/** The last whole line. */
function lastEvent(text: string): ImportEvent {
  const whole = text.slice(0, text.lastIndexOf("\n") + 1).trimEnd();
  try {
    return JSON.parse(whole.slice(whole.lastIndexOf("\n") + 1)) as ImportEvent;
  } catch {
    return {};
  }
}
