// Moving a row with the keyboard: its handle picks it up and puts it down, and the arrows move it.
import { Lift } from "./lift";
import { describePlace, outline, part, rowAt, step, titleOf } from "./rows";
import { announce } from "./toast";
import { reveal } from "./view";

let lift: Lift | undefined;

function land(how: "putDown" | "putBack"): void {
  const landing = lift;
  lift = undefined;
  void landing?.[how]();
}

export function watchKeyboard(): void {
  // A key's click has no count. A pointer's belongs to dragging.
  outline.addEventListener("click", (event) => {
    const row = rowAt(event, ".grip");
    if (!row || event.detail > 0) return;
    if (lift) return land("putDown");
    lift = new Lift(row);
    announce(`Picked up ${titleOf(row)}, ${describePlace(row)}.`);
  });

  outline.addEventListener("keydown", (event) => {
    if (!lift) return;
    const { row } = lift;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      step(row, event.key === "ArrowUp");
      reveal(row);
      part(".grip", row).focus();
      announce(describePlace(row));
    } else if (event.key === "Escape" || event.key === "Tab") {
      land("putBack");
      announce(`${titleOf(row)} was put back.`);
    }
  });

  document.addEventListener("pointerdown", () => land("putBack"), true);
}
