// Marks the moment at which a game ends, or the podium appears, before this page's eyes. The root's
// data-moment names it, and each game's styles say what moves then. No reply knows what a page saw.
import { game, onChange, stored } from "./page.js";
import { sound } from "./sound-switch.js";

const ENDS = ["won", "lost", "draw"];
const CONFETTI = 48;
const PODIUM_RISE = 1100; // milliseconds until the first place stands

const root = document.documentElement;
const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
// The end of a game that leads on to another page, as Dados does to its winner's.
const carried = stored("sessionStorage", "moment");

/** The ending on show, or "". On a projector, only the podium is one. */
function ending() {
  if (document.getElementById("podium")) return "podium";
  return ENDS.includes(game().status) && !document.querySelector(".projector") ? game().status : "";
}

/** Throw paper over the page. It takes no room and no tap. */
function throwConfetti(delay) {
  const layer = Object.assign(document.createElement("div"), { id: "confetti" });
  const between = (low, high) => low + Math.random() * (high - low);
  document.body.append(layer);
  const flights = Array.from({ length: CONFETTI }, () => {
    const [x, top, spin] = [between(-48, 48), between(-52, -12), between(-900, 900)];
    const at = (part, y) => `translate(${x * part}vw, ${y}vh) rotate3d(1, .4, .8, ${spin * part}deg)`;
    return layer.appendChild(document.createElement("i")).animate([
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(.1, .8, .4, 1)" },
      { transform: at(.7, top), opacity: 1, easing: "ease-in", offset: .35 },
      { transform: at(1, top + 55), opacity: 0 },
    ], { duration: between(1000, 1400), delay: delay + between(0, 120) }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}

/** Set the page moving for an ending. */
function celebrate(moment) {
  if (isCalm()) return;
  root.dataset.moment = moment;
  if (moment === "won") throwConfetti(100);
  if (moment === "podium") throwConfetti(PODIUM_RISE);
}

let shown = ending();
let { version } = game();
if (shown && shown === carried.get()) celebrate(shown);
else if (shown) document.getAnimations().forEach((animation) => animation.cancel());
carried.set(null);

onChange(() => {
  const [before, hasMoved] = [shown, version !== game().version];
  shown = ending();
  version = game().version;
  if (shown !== before) delete root.dataset.moment;
  if (shown && !before) {
    celebrate(shown);
    sound(shown);
    if (game().nextPage) carried.set(shown);
  } else if (hasMoved && !shown && document.querySelector(".screen, .table")) {
    sound(document.querySelector(".die:not([data-face=''])")?.getAnimations().length ? "roll" : "move");
  }
});
