// Typing must not wait for the server. The guess lives in its field, and the table's active row mirrors it.
import { onChange, plain } from "../recreo/page.js";
import { clearAlerts, presses, warn } from "../recreo/presses.js";
import "./example.js";
import "./notes.js";

const field = () => document.getElementById("guess");
const digits = () => Number(document.querySelector(".guesses").dataset.digits);
// In a room, the page has another field, for a partner's name.
const isListening = () => field() && !document.querySelector("dialog[open], input:not(#guess):focus");
const sent = () => presses.filter(({ values }) => "guess" in values).map(({ values }) => values.guess);
const played = () =>
  [...document.querySelectorAll(".played:not([data-row])")].map((row) =>
    plain([...row.querySelectorAll("td")].map((td) => td.textContent).join(""))
  );

/** The guess that was put back in the field when its request failed. */
let returned;

/** Draw any guesses that await their clues, and below them the one being typed. */
function paint() {
  if (!field()) return;
  field().inputMode = "none"; // the page has its own keypad
  // Only its answer was lost.
  if (field().value === returned && played().includes(returned)) field().value = returned = "";
  const lines = [...sent(), field().value].map((line) => [...plain(line)]);
  document.querySelectorAll(".guesses tr:not(.played)").forEach((row, index) => {
    row.classList.toggle("active", index === lines.length - 1);
    row.querySelectorAll("td").forEach((cell, place) => (cell.textContent = lines[index]?.[place] ?? ""));
  });
}

/** Replace what is being typed. */
function write(text) {
  field().value = text;
  returned = "";
  clearAlerts();
  paint();
}

/** What the field holds, cut to the length of a row. */
const fitting = (text) => plain(text).slice(0, digits());

/** Give the field the keyboard. An input method writes only into a field that has it already. */
const listen = () => isListening() && field().focus({ preventScroll: true });

// A click doesn't say what made it before Safari 18.2.
let pointerType;
document.addEventListener("pointerdown", (event) => ({ pointerType } = event));

document.addEventListener("click", ({ target, detail: clicks }) => {
  const key = target.closest("[data-key], #erase");
  // The few keys of a riddle are for small children, whose finger may land twice.
  const isBounce = document.querySelector("[data-few]") && field()?.value.includes(key?.dataset.key);
  if (key && !isBounce && !(key.dataset.key && document.querySelector("#notes[aria-pressed=true]"))) {
    write(key.dataset.key ? fitting(field().value + key.dataset.key) : fitting(field().value).slice(0, -1));
  }
  // A button that was clicked must not keep the focus, or the physical Enter would press it again.
  if (!clicks || !isListening()) return;
  target.closest("button")?.blur();
  if (pointerType === "mouse" && getSelection().isCollapsed) listen();
});

document.addEventListener("input", ({ target, inputType, data, isComposing }) => {
  if (target !== field()) return;
  if (isComposing) return paint();
  // Anything but a keystroke stays whole, so that the server can say what is wrong with it.
  write(inputType === "insertText" && data?.length === 1 ? fitting(target.value) : plain(target.value));
});
document.addEventListener("compositionend", ({ target }) => target === field() && write(plain(target.value)));

document.addEventListener("paste", (event) => {
  if (!isListening()) return;
  event.preventDefault();
  const text = plain(event.clipboardData.getData("text"));
  write(text.length < digits() ? field().value + text : text);
  listen();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!isListening() || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (/^\p{Nd}$/u.test(key) || key === "Backspace" || key === "Process") {
    // The field takes the keystroke itself, at its end.
    listen();
    if (field().selectionStart === field().selectionEnd) field().selectionStart = field().value.length;
  } else if (key === "Enter" && !target.closest("a, button, input")) {
    event.preventDefault();
    document.getElementById("try").click();
  }
});

// The field empties as its guess leaves, so the next one can be typed meanwhile.
document.addEventListener("recreo:pressed", (event) => {
  const { elt, values } = event.detail;
  if (elt !== field()?.form) return;
  const guess = plain(field().value);
  const isRepeated = guess && [...played(), ...sent()].includes(guess);
  if (isRepeated) warn(field().dataset.repeated);
  // Once a guess has left, Probar on an empty row is the same press again, however late it lands.
  if (isRepeated || (!guess && (presses.length || played().length))) return event.preventDefault();
  values.guess = guess;
  field().value = "";
});
document.addEventListener("recreo:failed", ({ detail: { values } }) => {
  if (values.guess && field() && !field().value) field().value = returned = values.guess;
});

onChange(paint);
listen();
