// Shows a tapped cell's mark at once. The server's reply confirms it or takes it away.
import { queue } from "../recreo/actions.js";
import { game, onChange } from "../recreo/page.js";

onChange(() => {
  for (const cell of document.querySelectorAll("[data-early]")) delete cell.dataset.early;
  let mark = game().turn;
  for (const { button } of queue) {
    if (!mark || button.name !== "cell" || button.dataset.mark) continue;
    button.dataset.early = mark;
    mark = mark === "X" ? "O" : "X";
  }
});
