// Notes the order in which bets are typed, which no request can know, and warns of one that cannot win.
import { game, onChange, plain, stored } from "../recreo/page.js";
import { presses } from "../recreo/presses.js";

/** The names of the bet fields that hold something, earliest first. */
let entered = [];

// They outlast a look at the game's state, and a reload.
const draft = stored("sessionStorage", `bets:${game().id}`);

const numberIn = (field) => Number(plain(field.value));

/** Put a field last in the order, since changing a bet is entering it anew. */
function enter(field) {
  entered = entered.filter((name) => name !== field.name);
  if (plain(field.value)) entered.push(field.name);
  draft.set(entered.map((name) => [name, field.form.elements[name].value]));
  paint();
}

/** Show each unsaved bet's place and any warning, and keep the order in the form. */
function paint() {
  const form = document.getElementById("bets");
  if (!form) return;
  const fields = [...form.querySelectorAll(".seat input")];
  const saved = fields.filter((field) => field.disabled && field.value);
  const typed = entered.map((name) => form.elements[name]).filter((field) => !field.disabled);
  const all = [...saved, ...typed];
  form.elements.order.value = typed.map((field) => field.name.at(-1)).join("");

  for (const field of fields) {
    const seat = field.closest(".seat");
    for (const face of seat.querySelectorAll("[data-face]")) {
      face.classList.toggle("chosen", Number(face.dataset.face) === numberIn(field));
    }
    if (field.disabled) continue;
    const place = all.indexOf(field);
    const repeats = place > 0 && all.slice(0, place).some((other) => numberIn(other) === numberIn(field));
    seat.querySelector(".order").textContent = place < 0
      ? ""
      : seat.parentNode.dataset.places.split(" ")[place];
    const note = seat.querySelector(".note:not(.error)");
    const warning = repeats ? seat.parentNode.dataset.repeated : "";
    if (note && note.textContent !== warning) note.textContent = warning;
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#bets .seat")) return;
  // The reason for a refusal no longer applies to what the field holds now.
  const note = target.closest(".seat").querySelector(".note");
  note.classList.remove("error");
  note.removeAttribute("role");
  target.removeAttribute("aria-invalid");
  enter(target);
});

document.addEventListener("click", ({ target }) => {
  const field = target.closest(".faces [data-face]")?.closest(".seat").querySelector("input:enabled");
  if (!field || field.value === target.dataset.face) return;
  field.value = target.dataset.face;
  field.dispatchEvent(new Event("input", { bubbles: true }));
});

for (const [name, value] of draft.get() ?? []) {
  const field = document.querySelector(`#bets [name=${name}]:enabled`);
  if (field) field.value = value;
  if (field) entered.push(name);
}
onChange(paint);

// In a match, a pick shows as taken while it waits its turn to be sent.
onChange(() => {
  for (const button of document.querySelectorAll("#picks button")) {
    button.toggleAttribute("data-early", presses.some((press) => press.button === button));
  }
});
