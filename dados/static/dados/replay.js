// A reply may bring many rolls at once. This shows them one by one, over a page that already holds the
// result, so that no press waits for it and the next change simply ends it.
import { onChange } from "../recreo/page.js";

const SLOWEST_ROLL = 260; // milliseconds
const LONGEST = 2800;
const LANDING = 250;

const all = (selector) => [...document.querySelectorAll(selector)];
let shown = all("[data-dice]").length;
let animations = [];
let timers = [];

/** Keep an element as its first keyframe has it for a while, and then animate it. */
function hold(element, keyframes, delay, duration) {
  animations.push(element.animate(keyframes, { delay, duration, fill: "backwards", easing: "ease-out" }));
}

/** Have the dice show one roll. */
function show(roll) {
  all(".dice .die").forEach((die, index) => (die.dataset.face = roll.dataset.dice[index]));
}

/** Play the rolls that come after the first `seen`. */
function replay(rolls, seen) {
  const fresh = rolls.slice(seen);
  const step = Math.min(SLOWEST_ROLL, LONGEST / fresh.length);
  const end = (fresh.length - 1) * step;
  for (const counter of all("[data-off]").filter((one) => one.dataset.off > seen)) {
    const flight = [
      { opacity: 1, transform: "none" },
      { opacity: 1, transform: "translateY(-30%) scale(1.3)", offset: .4 },
      { opacity: 0, transform: "translateY(-130%) rotate(40deg) scale(.6)" },
    ];
    hold(counter.firstElementChild, flight, (counter.dataset.off - seen - 1) * step + LANDING, 450);
  }
  if (!end) return;
  fresh.forEach((roll, index) => {
    const unborn = { opacity: 0, marginLeft: `${-roll.offsetWidth - 4}px` };
    hold(roll, [unborn, { opacity: 1, marginLeft: 0 }], index * step, step);
    timers.push(setTimeout(show, index * step, roll));
  });
  for (const dice of all(".dice")) {
    const hop = [{ transform: "none" }, { transform: "translateY(-8%) rotate(3deg)" }, { transform: "none" }];
    animations.push(dice.animate(hop, { duration: SLOWEST_ROLL, iterations: Math.ceil(end / SLOWEST_ROLL) }));
  }
  for (const spoiler of all("[data-spoiler]")) hold(spoiler, { opacity: [0, 1] }, end + LANDING, 200);
  for (const paper of all("#confetti i")) {
    paper.getAnimations()[0]?.effect.updateTiming({ delay: end + LANDING });
  }
}

onChange(() => {
  const rolls = all("[data-dice]");
  const seen = shown;
  shown = rolls.length;
  if (shown <= seen || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  timers.forEach(clearTimeout);
  animations = animations.filter((animation) => animation.playState === "running");
  if (timers.length) animations.forEach((animation) => animation.finish());
  timers = [];
  replay(rolls, seen);
});
