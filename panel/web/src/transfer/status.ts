/** The button, progress bar and alert of a form whose work takes a while. */
export class Status {
  constructor(private readonly form: HTMLFormElement) {}

  get busy(): boolean {
    return this.form.querySelector("button")?.ariaDisabled === "true";
  }

  /** Shows a step. Without a total, the bar only shows that work goes on. */
  show(text: string, done = 0, total = 0): void {
    this.setBusy(true);
    const bar = this.form.querySelector("progress");
    if (total > 0) bar?.setAttribute("value", String(done / total));
    else bar?.removeAttribute("value");
    this.form.querySelector("[role=status]")?.replaceChildren(text);
  }

  end(): void {
    this.setBusy(false);
  }

  /** Shows a message above the button, or with an empty one hides it. */
  alert(message: string): void {
    const alert = this.form.querySelector("[role=alert]");
    alert?.replaceChildren(message);
    alert?.toggleAttribute("hidden", message === "");
    if (message) alert?.scrollIntoView({ block: "nearest" });
  }

  private setBusy(busy: boolean): void {
    this.form.querySelector("button")?.setAttribute("aria-disabled", String(busy));
    this.form.querySelector(".transfer-progress")?.toggleAttribute("hidden", !busy);
  }
}
