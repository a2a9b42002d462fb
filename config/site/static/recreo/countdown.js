// Ticks each data-countdown between replies, so that waiting costs no request. At zero, live.js refreshes.
import { changed, onChange } from "./page.js";

/** Each countdown's end on this device's clock, and the seconds that it was last given. */
const clocks = new WeakMap();

function tick() {
  for (const node of document.querySelectorAll("[data-countdown]")) {
    const given = Number(node.dataset.countdown);
    const end = clocks.get(node)?.given === given ? clocks.get(node).end : Date.now() + given * 1000;
    const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
    clocks.set(node, { end, given: left });
    if (left === given) continue;
    node.dataset.countdown = left;
    node.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (!left) changed();
  }
}

onChange(tick);
setInterval(tick, 250);
