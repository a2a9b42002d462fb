// Places counters with a tap on their sum. The six fields of the tray are the state, and are what is sent.
import { onChange } from "../recreo/page.js";

const slots = () => [...document.querySelectorAll(".slots select")];

/** Pile the counters on their sums. */
function paint() {
  for (const button of document.querySelectorAll("[data-sum]")) {
    const pile = button.firstElementChild;
    const height = slots().filter((slot) => slot.value === button.dataset.sum).length;
    while (pile.children.length > height) pile.lastChild.remove();
    while (pile.children.length < height) pile.append(document.createElement("span"));
  }
}

/** Put the next counter on a sum. With none left, the tray shakes its head. */
function put(sum) {
  const empty = slots().find((slot) => !slot.value);
  if (empty) empty.value = sum;
  else if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const shake = [0, -6, 6, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    document.querySelector(".slots").animate(shake, 200);
  }
}

/** Take the last counter back. */
function takeBack() {
  const last = slots().filter((slot) => slot.value).pop();
  if (last) last.value = "";
}

document.addEventListener("click", ({ target }) => {
  const sum = target.closest("[data-sum]")?.dataset.sum;
  if (sum) put(sum);
  if (target.closest("[data-take-back]")) takeBack();
  paint();
});
document.addEventListener("change", paint);
onChange(paint);
