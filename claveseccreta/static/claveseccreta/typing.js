// Typing must not wait for the server. The guess lives in its field, and the table's active row mirrors it.
import { onChange, plain } from "../recreo/page.js";
import { clearAlerts, presses } from "../recreo/presses.js";
import "./notes.js";

const field = () => document.getElementById("guess");
const digits = () => Number(document.querySelector(".guesses").dataset.digits);

/** Draw any guess that awaits its clues, and below it the one being typed. */
function paint() {
  if (!field()) return;
  field().inputMode = "none"; // the page has its own keypad
  const sent = presses.filter(({ values }) => "guess" in values).map(({ values }) => values.guess);
  const lines = [...sent, field().value].map((line) => [...plain(line)]);
  document.querySelectorAll(".guesses tr:not(.played)").forEach((row, index) => {
    row.classList.toggle("active", index === sent.length);
    row.querySelectorAll("td").forEach((cell, place) => (cell.textContent = lines[index]?.[place] ?? ""));
  });
}

/** Replace what is being typed. */
function write(text) {
  field().value = text;
  clearAlerts();
  paint();
}

/** What the field holds, cut to the length of a row. */
const fitting = (text) => plain(text).slice(0, digits());

document.addEventListener("click", ({ target, detail: clicks }) => {
  const key = target.closest?.("[data-key], #erase");
  if (!key || (key.dataset.key && document.querySelector("#notes[aria-pressed=true]"))) return;
  write(key.dataset.key ? fitting(field().value + key.dataset.key) : fitting(field().value).slice(0, -1));
  // A key that was clicked must not keep the focus, or the physical Enter would press it again.
  if (clicks) key.blur();
});

document.addEventListener("input", ({ target, inputType, data, isComposing }) => {
  if (target !== field() || isComposing) return;
  // A pasted guess stays whole, so that the server can say what is wrong with it.
  const isKeystroke = inputType === "insertText" && data?.length === 1;
  write(isKeystroke ? fitting(target.value) : plain(target.value));
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!field() || event.ctrlKey || event.metaKey || event.altKey || target.closest("[popover]")) return;
  if (/^\d$/.test(plain(key)) || key === "Backspace") {
    // The field takes the keystroke itself, at its end.
    field().focus({ preventScroll: true });
    if (field().selectionStart === field().selectionEnd) field().selectionStart = field().value.length;
  } else if (key === "Enter" && !target.closest("a, button, input")) {
    event.preventDefault();
    field().form.requestSubmit();
  }
});

document.addEventListener("click", (event) => {
  // After a click on Pista or Notas, too, the next Enter is for the guess.
  if (event.detail) event.target.closest?.("#notes, #ask-hint button")?.blur();
  // A double tap on Probar is one guess, not a guess and then an empty one.
  if (event.detail > 1 && event.target.id === "try" && !field().value) event.preventDefault();
});

// The field empties as its guess leaves, so the next one can be typed meanwhile.
document.addEventListener("recreo:pressed", (event) => {
  const { elt, values } = event.detail;
  if (elt !== field()?.form) return;
  if (presses.length && !field().value) return event.preventDefault();
  values.guess = field().value;
  field().value = "";
});
document.addEventListener("recreo:failed", ({ detail: { values } }) => {
  if (values.guess && field() && !field().value) field().value = values.guess;
});

onChange(paint);
