// In picas y fijas a player may cross out and circle digits. The notes stay in the browser,
// except that a riddle's Pista is sent them.
import { game, onChange, stored } from "../recreo/page.js";

const NEXT = { "": "crossed", crossed: "circled", circled: "" };

// Read afresh at each use, since another tab may have added to them.
const notes = stored("localStorage", `notes:${game().mine}`);
const toggle = () => document.getElementById("notes");
const digitOf = (place) => place.textContent.trim();
let isNoting = false;

/** Mark each noted digit wherever it stands. */
function paint() {
  if (!toggle()) return;
  toggle().setAttribute("aria-pressed", isNoting);
  const marks = notes.get() ?? {};
  for (const place of document.querySelectorAll("[data-key], .played td")) {
    const note = marks[digitOf(place)] ?? "";
    place.dataset.note = note;
    place.dataset.label ??= place.getAttribute("aria-label") ?? digitOf(place);
    place.setAttribute("aria-label", `${place.dataset.label} ${toggle().dataset[note] ?? ""}`.trim());
  }
  for (const field of document.querySelectorAll("[data-noted]")) {
    field.value = Object.keys(marks).filter((digit) => marks[digit] === field.name).join("");
  }
}

document.addEventListener("click", ({ target }) => {
  if (!toggle()) return;
  const place = target.closest(isNoting ? "[data-key], .played td" : ".played td");
  if (target.closest("#notes")) isNoting = !isNoting;
  else if (place) notes.set({ ...notes.get(), [digitOf(place)]: NEXT[notes.get()?.[digitOf(place)] ?? ""] });
  paint();
});

addEventListener("storage", paint);
onChange(() => (game().status === "playing" ? paint() : notes.set(null)));
