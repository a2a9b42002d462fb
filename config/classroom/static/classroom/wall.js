// What only script can do on a projector: fill the screen, fit any crowd, sound a round's end,
// and take a presenter's keys.
import { changed, onChange } from "../recreo/page.js";
import { sound } from "../recreo/sound-switch.js";

const root = document.documentElement;
const TURNS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const discussion = () => document.getElementById("discussion")?.dataset;
const isRacing = () => Boolean(document.querySelector(".projector.playing"));
let wanted;
let wasRacing = isRacing();

/** Shrink the wall's text until all of it is in sight. CSS cannot know how names will wrap. */
function fit() {
  const boxes = [...document.querySelectorAll(".wall, .wall > :not(link)")];
  const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  root.style.removeProperty("--scale");
  for (let scale = 0.94; scale > 0.25 && boxes.some(spills); scale *= 0.94) {
    root.style.setProperty("--scale", scale);
  }
}

/** Go some steps on. It counts from the last step asked for, so that quick presses all count. */
function turn(steps) {
  const isFetching = document.querySelector("#view.htmx-request");
  const from = isFetching ? wanted : Number(discussion().shown);
  wanted = Math.min(Math.max(from + steps, 0), Number(discussion().last));
  if (!isFetching) fetchStep();
}

/** Fetch the wanted step, and then any that was wanted meanwhile. */
async function fetchStep() {
  const step = wanted;
  if (step === Number(discussion().shown)) return;
  await htmx.ajax("get", `?paso=${step}`, { source: "#view" }).catch(() => {});
  if (step !== Number(discussion()?.shown)) return;
  changed();
  fetchStep();
}

document.addEventListener("click", (event) => {
  const steps = event.target.closest("[data-turn-by]")?.dataset.turnBy;
  if (steps) {
    event.preventDefault();
    turn(Number(steps));
  } else if (event.target.closest("#full-screen")) {
    // eslint-disable-next-line -- the button is hidden where these are missing
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  } else if (event.target.closest("#chime")) {
    document.getElementById("sound").click(); // the footer's switch, which the projector covers
    changed();
  }
});

document.addEventListener("keydown", (event) => {
  if (!discussion() || !TURNS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  turn(TURNS[event.key]);
});

/** Sound the end of a round, and show whether sounds are on. */
function chime() {
  if (wasRacing && !isRacing()) sound("end");
  wasRacing = isRacing();
  const isOn = document.getElementById("sound").getAttribute("aria-pressed");
  document.getElementById("chime")?.setAttribute("aria-pressed", isOn);
}

chime();
onChange(chime);
onChange(fit);
addEventListener("resize", fit);
document.addEventListener("load", fit, { capture: true }); // a game's stylesheet, or the QR code
document.fonts.ready.then(fit);
