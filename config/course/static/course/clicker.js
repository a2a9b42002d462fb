// A presenter's clicker sends Page Down and Page Up, which press a lesson's Siguiente and Atrás.
import { onChange } from "../recreo/page.js";

const PAUSE = 1000;
const BUTTONS = { PageDown: "#next button", PageUp: "#back button" };

document.addEventListener("keydown", (event) => {
  const isBusy = event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]");
  if (!BUTTONS[event.key] || !document.getElementById("next") || isBusy) return;
  event.preventDefault();
  if (event.repeat) return; // a key held down would run through the lesson
  document.querySelector(BUTTONS[event.key])?.click();
});

// One press too many would end a round as it began, so Siguiente rests for a moment.
const ender = () => document.querySelector("[data-ends-round]");
let wasRacing = Boolean(ender());
let isResting = false;

onChange(() => {
  if (ender() && !wasRacing) {
    isResting = true;
    setTimeout(() => {
      isResting = false;
      ender()?.removeAttribute("aria-disabled");
    }, PAUSE);
  }
  wasRacing = Boolean(ender());
  if (isResting) ender()?.setAttribute("aria-disabled", "true");
});
