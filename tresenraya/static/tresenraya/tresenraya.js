// Shows a tapped cell's mark before any request leaves. The server's reply confirms it or takes it away.
import { game, onChange } from "../recreo/page.js";
import { presses } from "../recreo/presses.js";

onChange(() => {
  for (const cell of document.querySelectorAll("[data-early]")) delete cell.dataset.early;
  let mark = game().turn;
  for (const { button } of presses) {
    if (!mark || button.name !== "cell" || button.dataset.mark) continue;
    button.dataset.early = mark;
    mark = mark === "X" ? "O" : "X";
  }
});
