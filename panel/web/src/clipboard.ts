/** Copies the text of `source`, and says so for a moment in the button's label. */
export async function copyText(source: Element, button: HTMLElement): Promise<void> {
  const label = button.querySelector("span") ?? button;
  label.dataset.resting ??= label.textContent ?? "";
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    label.textContent = "Copied";
  } catch {
    // Plain http has no clipboard, so leave the text ready for the keyboard.
    getSelection()?.selectAllChildren(source);
    label.textContent = "Selected";
  }
  setTimeout(() => {
    label.textContent = label.dataset.resting ?? "";
  }, 2000);
}
