// A double tap is one tap. On a fast link the answer comes between its halves, so that hx-sync sees
// two presses, and the second may land on another control or on the next page.
import { stored } from "./page.js";

const DOUBLE_TAP = 400; // milliseconds
const lastTap = stored("sessionStorage", "tap");
const shield = Object.assign(document.createElement("div"), { id: "shield" });
let timer;

/** Cover the place of the last tap for as long as another there would be its second half. */
function raise() {
  const { time = 0, left, top, width, height } = lastTap.get() ?? {};
  const remaining = time + DOUBLE_TAP - Date.now();
  if (remaining <= 0 || remaining > DOUBLE_TAP) return;
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), remaining);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, button, dialog");
  // Keys and cells are meant to be pressed in a hurry.
  const isQuick = control?.matches("[data-quick] > :not(.main)");
  if (!event.detail || (!control && event.target !== shield)) return;
  if (event.target === shield || (event.detail === 2 && !(isQuick && lastTap.get()?.isQuick))) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  if (isQuick) return lastTap.set({ isQuick: true });
  const around = { left: event.clientX - 22, top: event.clientY - 22, width: 44, height: 44 };
  const { left, top, width, height } = control.matches("dialog") ? around : control.getBoundingClientRect();
  if (control.matches("dialog") && event.target !== control) return;
  lastTap.set({ time: Date.now(), left, top, width, height });
  setTimeout(raise);
}, { capture: true });

shield.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
raise();
