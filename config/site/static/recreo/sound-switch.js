// Sounds are off until someone turns them on, and only then is their module fetched.
import { stored } from "./page.js";

const choice = stored("localStorage", "sound");
const button = document.getElementById("sound");
let speaker;

/** Show the choice, and act on it. */
function follow() {
  button.setAttribute("aria-pressed", Boolean(choice.get()));
  // With no connection, the page simply stays silent.
  if (choice.get()) speaker ??= import("./sounds.js").catch(() => (speaker = null));
}

/** Play one of the tunes of sounds.js, if sounds are on. */
export async function sound(name) {
  if (choice.get() && !matchMedia("(prefers-reduced-motion: reduce)").matches) (await speaker)?.play(name);
}

button.addEventListener("click", ({ detail: clicks }) => {
  choice.set(!choice.get());
  follow();
  sound("on");
  if (clicks) button.blur(); // or Enter would press it again
});
addEventListener("storage", follow);
follow();
