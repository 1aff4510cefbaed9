import type { Progress } from "./progress";

interface Api {
  LMSInitialize(none: ""): string;
  LMSFinish(none: ""): string;
  LMSCommit(none: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** An LMS puts its API on some window above the package's, or above the one that opened it. */
function findApi(from: Window | null): Api | undefined {
  for (let frame = from; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A window of another origin cannot be read, but one above it may.
    }
  }
  return undefined;
}

function timespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** One visit's talk with the LMS. Without one, the course still plays and nothing is kept. */
export class Lms {
  private api = findApi(window) ?? findApi(window.top?.opener ?? null);
  private readonly started = Date.now();

  constructor() {
    if (String(this.api?.LMSInitialize("")) !== "true") this.api = undefined;
  }

  get(name: string): string {
    return String(this.api?.LMSGetValue(name) ?? "");
  }

  /** Returns whether the LMS took it. */
  save(progress: Progress, location: number): boolean {
    if (!this.api) return false;
    if (["review", "browse"].includes(this.get("cmi.core.lesson_mode"))) return true;
    const score = progress.score();
    const values = {
      "cmi.suspend_data": progress.suspend(),
      "cmi.core.lesson_location": location,
      "cmi.core.lesson_status": progress.status(),
      "cmi.core.session_time": timespan(Date.now() - this.started),
      "cmi.core.exit": "suspend",
      ...(score === undefined
        ? {}
        : { "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score }),
    };
    const answers = Object.entries(values).map(([name, value]) => this.api?.LMSSetValue(name, String(value)));
    return [...answers, this.api.LMSCommit("")].every((answer) => String(answer) === "true");
  }

  finish(): void {
    this.api?.LMSFinish("");
    this.api = undefined;
  }
}
