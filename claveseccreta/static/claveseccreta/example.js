// The worked row of a first game goes at the first tap or key, which it lets through.
import { game, onChange, stored } from "../recreo/page.js";

const seen = stored("sessionStorage", "example");

/** Take the row off this board, also when a reload or a room's news brings it back. */
const paint = () => seen.get() === game().mine && document.getElementById("example")?.remove();

for (const name of ["pointerdown", "click", "keydown"]) {
  addEventListener(name, () => {
    if (document.getElementById("example")) seen.set(game().mine);
    paint();
  }, { capture: true });
}
onChange(paint);
