// Going through a review by keyboard. A control names its key in data-key.
import { focusOn } from "./actions";
import { cardOf, goTo, visibleCards } from "./cards";

const setting = "lectern-shortcuts";

/** The card with the focus, or else the first that has not scrolled away. */
const currentCard = () =>
  cardOf(document.activeElement) ?? visibleCards().find((card) => card.getBoundingClientRect().bottom > 0);

function stepCard(by: number): void {
  const [cards, current] = [visibleCards(), currentCard()];
  const next = current && cardOf(document.activeElement) ? cards[cards.indexOf(current) + by] : current;
  if (next) void goTo(next);
}

function stepRow(by: number): void {
  const rows = [
    ...(currentCard()?.querySelectorAll<HTMLElement>(
      ".change-body:not([hidden]) .diff-row:is(:not(.is-same), :has(.review-thread))",
    ) ?? []),
  ];
  const focused = document.activeElement;
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const next = (by > 0 ? rows : rows.reverse()).find(
    (row) => !row.contains(focused) && (focused?.compareDocumentPosition(row) ?? 0) & side,
  );
  if (!next) {
    stepCard(by);
    return;
  }
  focusOn(next);
  next.scrollIntoView({ block: "nearest" });
}

function press(key: string): boolean {
  const control = `[data-key="${CSS.escape(key)}"]`;
  const found =
    document.activeElement?.closest(".diff-row")?.querySelector<HTMLElement>(control) ??
    currentCard()?.querySelector<HTMLElement>(`:is(.change-head, .change-foot) ${control}`) ??
    document.querySelector<HTMLElement>(`.review-side ${control}`);
  found?.click();
  return found !== null;
}

const steps: Record<string, () => void> = {
  j: () => stepCard(1),
  k: () => stepCard(-1),
  n: () => stepRow(1),
  p: () => stepRow(-1),
};

export function listenForKeys(): void {
  const enabled = document.querySelector<HTMLInputElement>("[data-shortcuts]");
  if (enabled) enabled.checked = localStorage.getItem(setting) !== "off";
  enabled?.addEventListener("change", () => localStorage.setItem(setting, enabled.checked ? "on" : "off"));

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(target instanceof HTMLElement)) return;
    const thread = target.closest<HTMLFormElement>(".review-thread");
    if (thread && key === "Enter" && (event.ctrlKey || event.metaKey)) thread.querySelector("button")?.click();
    if (key === " " && target.matches("[data-toggle]")) {
      event.preventDefault();
      target.click();
    }
    const typing = target.matches("textarea, select, input:not([type=checkbox])") || target.closest("dialog[open]");
    if (typing || !enabled?.checked || event.ctrlKey || event.metaKey || event.altKey) return;
    const step = steps[key];
    step?.();
    if (step || (!event.repeat && press(key))) event.preventDefault();
  });
}
