import { el, fill } from "../../dom";
import { keepFocus, uniqueID } from "./controls";
import { type Icon, icon } from "./icons";
import { type Anchor, popover } from "./popover";

export interface MenuItem {
  label: string;
  icon?: Icon;
  group?: string;
  /** Shown at the end of the line, such as a shortcut. */
  hint?: string;
  /** Other words that find it. */
  also?: string;
  run(): void;
}

/** The items that hold the typed words, those whose label begins with them first. */
export function matching(items: MenuItem[], typed: string): MenuItem[] {
  const query = typed.trim().toLowerCase();
  if (!query) return items;
  const rank = ({ label, also = "" }: MenuItem) =>
    [
      label.toLowerCase().startsWith(query),
      ` ${label} ${also}`.toLowerCase().includes(` ${query}`),
      label.toLowerCase().includes(query),
    ].indexOf(true);
  return items
    .filter((item) => rank(item) >= 0)
    .sort((a, b) => rank(a) - rank(b))
    .map((item) => ({ ...item, group: undefined }));
}

/** A list that is steered from a text field, which keeps the focus. */
export class Listbox {
  readonly element = keepFocus(el("div", { className: "listbox", role: "listbox", id: uniqueID(), tabIndex: 0 }));
  private items: MenuItem[] = [];
  private options: HTMLElement[] = [];
  private active = 0;

  constructor(
    label: string,
    private readonly field: HTMLElement,
    private readonly choose: (item: MenuItem) => void,
  ) {
    this.element.ariaLabel = label;
  }

  show(items: MenuItem[]): void {
    this.items = items;
    this.options = items.map((item, index) =>
      el(
        "div",
        {
          role: "option",
          id: `${this.element.id}-${index}`,
          onclick: () => this.choose(item),
          onpointermove: () => this.activate(index),
        },
        item.icon && icon(item.icon),
        el("bdi", "grow truncate", item.label),
        item.hint && el("bdi", { className: "hint truncate", title: item.hint }),
      ),
    );
    const heading = ({ group }: MenuItem, i: number) =>
      group !== items[i - 1]?.group && el("div", { className: "listbox-group", ariaHidden: "true" }, group);
    fill(this.element, ...items.flatMap((item, i) => [heading(item, i), this.options[i]]));
    this.element.hidden = items.length === 0;
    this.element.scrollTop = 0;
    this.field.setAttribute("aria-controls", this.element.id);
    this.activate(0);
  }

  /** Reports whether the key was the list's. */
  handleKey({ key, isComposing }: KeyboardEvent): boolean {
    const item = this.items[this.active];
    if (!item || isComposing) return false;
    if (key === "Enter") this.choose(item);
    else if (key === "ArrowDown" || key === "ArrowUp") {
      this.activate((this.active + (key === "ArrowDown" ? 1 : this.items.length - 1)) % this.items.length);
      this.options[this.active]?.scrollIntoView({ block: "nearest" });
    } else return false;
    return true;
  }

  private activate(index: number): void {
    this.options[this.active]?.removeAttribute("aria-selected");
    this.active = index;
    this.options[index]?.setAttribute("aria-selected", "true");
    this.field.setAttribute("aria-activedescendant", this.options[index]?.id ?? "");
  }
}

/** Opens a menu with a field that narrows it. The function that it returns asks for the items again. */
export function openMenu(
  anchor: Anchor,
  label: string,
  items: MenuItem[] | ((typed: string) => MenuItem[]),
  { value = "", placeholder = "Type to search" } = {},
): () => void {
  const field = el("input", {
    value,
    placeholder,
    role: "combobox",
    ariaLabel: label,
    autocomplete: "off",
    dir: "auto",
  });
  const nothing = el("p", "listbox-group", "Nothing matches");
  const list = new Listbox(label, field, (item) => {
    close();
    item.run();
  });
  const refresh = () => {
    const found = Array.isArray(items) ? matching(items, field.value) : items(field.value);
    list.show(found);
    nothing.hidden = found.length > 0;
    field.ariaExpanded = String(found.length > 0);
  };
  field.oninput = refresh;
  field.onkeydown = (event) => {
    if (list.handleKey(event)) event.preventDefault();
  };
  refresh();
  // A phone's keyboard would cover a menu that is quicker to tap.
  if (Array.isArray(items) && matchMedia("(pointer: coarse)").matches) field.inputMode = "none";
  const close = popover(el("div", "picker", field, list.element, nothing), label, anchor);
  field.select();
  return refresh;
}
