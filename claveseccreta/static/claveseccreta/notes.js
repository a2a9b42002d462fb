// In picas y fijas a player may cross out and circle digits. The notes never leave the browser.
import { game, onChange } from "../recreo/page.js";

const NEXT = { "": "crossed", crossed: "circled", circled: "" };

const storeKey = `notes:${game().mine}`;
const notes = JSON.parse(localStorage.getItem(storeKey)) ?? {};
const toggle = () => document.getElementById("notes");
let isNoting = false;

/** Mark each noted digit wherever it stands. */
function paint() {
  if (!toggle()) return;
  toggle().setAttribute("aria-pressed", isNoting);
  for (const place of document.querySelectorAll("[data-key], .played td")) {
    const note = notes[place.textContent] ?? "";
    place.dataset.note = note;
    place.setAttribute("aria-label", `${place.textContent} ${toggle().dataset[note] ?? ""}`.trim());
  }
}

document.addEventListener("click", ({ target }) => {
  if (!toggle()) return;
  if (target === toggle()) isNoting = !isNoting;
  else if (target.matches(isNoting ? "[data-key], .played td" : ".played td")) {
    notes[target.textContent] = NEXT[notes[target.textContent] ?? ""];
    localStorage.setItem(storeKey, JSON.stringify(notes));
  }
  paint();
});

onChange(() => (game().status === "playing" ? paint() : localStorage.removeItem(storeKey)));
