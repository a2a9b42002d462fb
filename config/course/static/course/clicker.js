// A presenter's clicker sends Page Down and Page Up, which press a lesson's Siguiente and Atrás.
import { onChange } from "../recreo/page.js";

const PAUSE = 1000;
const STEPS = { PageDown: "#next button", PageUp: "#back button" };
const ANSWERS = { PageDown: "#caution .main", PageUp: "#caution [command=close]" };
let pressedAt = -Infinity;

document.addEventListener("keydown", (event) => {
  const dialog = document.querySelector("dialog[open]");
  const isAsking = dialog?.id === "caution";
  const isBusy = event.altKey || event.ctrlKey || event.metaKey || (dialog && !isAsking);
  if (!STEPS[event.key] || !document.getElementById("next") || isBusy) return;
  event.preventDefault();
  if (event.repeat) return; // a key held down would run through the lesson
  const isHasty = isAsking && event.key === "PageDown" && Date.now() - pressedAt < PAUSE;
  if (isHasty) return; // a double press has not read the question
  pressedAt = Date.now();
  document.querySelector((isAsking ? ANSWERS : STEPS)[event.key])?.click();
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
