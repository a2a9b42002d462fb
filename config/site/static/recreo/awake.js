// Keeps the screen on under a projector's page, and under a pupil's during a round.
import { onChange } from "./page.js";

const FORGOTTEN = 60 * 60 * 1000; // a page on which nothing has happened for this long may sleep

/** Ask for the browser's own lock, and give the function that lets it go. */
async function lockScreen() {
  // eslint-disable-next-line -- playVideo() serves where it is missing
  const lock = await navigator.wakeLock.request();
  return () => lock.release();
}

/** Plain HTTP has no such lock, but browsers stay on for a video call, even one of an empty pixel. */
function playVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const video = Object.assign(document.createElement("video"), {
    id: "awake",
    muted: true,
    playsInline: true,
  });
  video.setAttribute("aria-hidden", "true");
  video.srcObject = canvas.captureStream();
  canvas.getContext("2d").fillRect(0, 0, 1, 1);
  document.body.append(video);
  video.play().catch(() => {}); // a browser may refuse, to save power
  return () => video.remove();
}

/** While the screen is held, a promise of what lets it go. */
let hold;
let timer;

function letGo() {
  hold?.then((release) => release());
  hold = null;
}

/** Hold the screen or let it go, as the page now needs. */
function update() {
  clearTimeout(timer);
  if (document.hidden || !document.querySelector(".projector, #game[data-awake]")) return letGo();
  hold ??= "wakeLock" in navigator ? lockScreen().catch(playVideo) : Promise.resolve(playVideo());
  timer = setTimeout(letGo, FORGOTTEN);
}

onChange(update);
document.addEventListener("visibilitychange", update);
