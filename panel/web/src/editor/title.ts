import { el } from "../dom";
import type { Issue } from "./model";
import { byID } from "./ui/controls";

/** The lesson's heading, edited in place. */
export class Title {
  private readonly field = byID("lesson-title");
  private readonly error = el("p", { className: "field-error", role: "alert", lang: "en", hidden: true });

  constructor(title: string, onChange: () => void, onEnter: () => void) {
    Object.assign(this.field, {
      contentEditable: "plaintext-only",
      role: "textbox",
      ariaLabel: "Lesson title",
      textContent: title,
    });
    this.field.parentElement?.after(this.error);
    this.field.oninput = () => {
      this.showElsewhere();
      onChange();
    };
    this.field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      onEnter();
    };
  }

  get value(): string {
    return this.field.textContent ?? "";
  }

  set value(title: string) {
    this.field.textContent = title;
    this.showElsewhere();
  }

  showIssues(issues: Issue[]): void {
    const message = issues.find(({ path, question }) => path === "title" && !question)?.message;
    Object.assign(this.error, { textContent: message ?? "", hidden: !message });
  }

  private showElsewhere(): void {
    if (!this.value.trim()) return;
    document.title = `${this.value} · Lectern`;
    document.querySelector(".crumbs [aria-current]")?.replaceChildren(this.value);
  }
}
