import { load } from "../bundles";
import { Status } from "./status";

const startedCookie = "lectern_download";
/** Pictures have twice the pixels that they are shown in, and the server halves their size again. */
const sharpness = 2;
const longestSide = 4096;

export function enhanceExport(form: HTMLFormElement): void {
  const status = new Status(form);
  const pictures = form.querySelector<HTMLInputElement>("input[type=file]");
  let drawn = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (status.busy) return;
    if (pictures && !drawn) pictures.files = await drawDiagrams(form, status);
    drawn = true;
    status.show("Preparing the download…");
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https
    document.cookie = `${startedCookie}=; path=/panel; max-age=0`;
    form.submit();
    const watch = setInterval(() => {
      if (!document.cookie.includes(`${startedCookie}=`)) return;
      clearInterval(watch);
      status.end();
    }, 200);
  });
  addEventListener("pageshow", () => status.end());
}

async function drawDiagrams(form: HTMLFormElement, status: Status): Promise<FileList> {
  const diagrams = [...form.querySelectorAll<HTMLElement>("[data-diagram-key]")];
  const files = new DataTransfer();
  const failed: string[] = [];
  for (const [done, { dataset }] of diagrams.entries()) {
    status.show(`Drawing diagrams: ${done + 1} of ${diagrams.length}`, done, diagrams.length);
    const source = dataset.source ?? "";
    try {
      files.items.add(new File([await drawPNG(source)], `${dataset.diagramKey}.png`));
    } catch {
      failed.push(`“${source.replace(/\s+/g, " ").slice(0, 50)}”`);
    }
  }
  if (failed.length > 0) {
    status.alert(`These diagrams could not be drawn, so they are exported as text: ${failed.join(", ")}.`);
  }
  return files.files;
}

/** Draws in light colours on white, whatever the panel's own colours are. */
async function drawPNG(source: string): Promise<Blob> {
  const { svg, width, height } = await (await load("mermaid"))(source, false);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(sharpness, longestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw pictures.");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
