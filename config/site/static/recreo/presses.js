// hx-sync queues presses, but reads a form only as its request leaves, and sends the rest of a queue
// after a failure. This keeps what each press meant, and drops those that repeat or no longer apply.
import { changed, game, onChange, view } from "./page.js";

const READING_TIME = 2500;
const notice = document.getElementById("notice");
const judged = new WeakSet();

/** The presses that have no answer yet, in order. */
export const presses = [];

const pressOf = (event) => presses.find((press) => press.event === event);
const isOff = (button) => button.getAttribute("aria-disabled") === "true";

/** A form ignores presses while it waits. Under data-queue, it ignores only the same press again. */
const repeats = (one, other) =>
  one.elt === other.elt &&
  (!one.elt.closest("[data-queue]") || JSON.stringify(one.values) === JSON.stringify(other.values));

/** Tell a game's script of a press. False if the script cancels it. */
const report = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));

/** Take the last refusal or failure off the page. */
export function clearAlerts() {
  document.getElementById("refusal")?.remove();
  notice.replaceChildren();
}

/** Say in the notice why a press came to nothing. */
export function warn(text) {
  const alert = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  alert.setAttribute("role", "alert");
  notice.replaceChildren(alert);
  changed();
  return alert;
}

/** Give up every press. Each counted on the success of those before it. */
function dropAll() {
  for (const press of presses.splice(0)) report("recreo:failed", press);
  changed();
}

document.addEventListener("htmx:confirm", (question) => {
  const { elt, triggeringEvent: event } = question.detail;
  if (!event?.type || elt.id === "refresh" || judged.has(event)) return;
  judged.add(event);
  const button = event.submitter ?? elt;
  const press = { event, elt, button, values: button.name ? { [button.name]: button.value } : {} };
  if (isOff(button) || !report("recreo:pressed", press) || presses.some((other) => repeats(other, press))) {
    return question.preventDefault();
  }
  if (button.closest("dialog") && !elt.closest("[data-stay]")) {
    // A question may lie on top of the menu that led to it.
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  }
  clearAlerts();
  presses.push(press);
  changed();
});

document.addEventListener("htmx:configRequest", (event) => {
  const { triggeringEvent, parameters } = event.detail;
  if (!judged.has(triggeringEvent)) return;
  const press = pressOf(triggeringEvent);
  if (press && !isOff(press.button)) return Object.assign(parameters, press.values);
  event.preventDefault();
  if (press) presses.splice(presses.indexOf(press), 1);
  changed();
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const press = pressOf(requestConfig.triggeringEvent);
  // After a redirect the press stays, so that it cannot be repeated while the page goes.
  if (xhr.getResponseHeader("HX-Redirect")) return;
  if (press && xhr.status !== 200) {
    if (!xhr.getResponseHeader("HX-Retarget")) warn(notice.dataset.unreachable).dataset.passing = "link";
    return dropAll();
  }
  if (press?.elt.closest("[data-stay=until-done]")) press.elt.closest("dialog")?.close();
  if (press) presses.shift();
  changed();
  // htmx stops at a queued press whose form has left the page.
  setTimeout(() => presses.length && !view.matches(".htmx-request") && dropAll());
});

/** The current CSRF token. Logging in to the admin renews it under the pages that are open. */
const token = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

document.addEventListener("submit", ({ target }) => {
  if (target.csrfmiddlewaretoken && token()) target.csrfmiddlewaretoken.value = token();
}, { capture: true });

// When a game comes to lead on to another page, go there, after time to see why. HX-Redirect would
// neither wait nor keep the old page out of the history.
let nextPage = game().nextPage;
onChange(() => {
  if (nextPage || !(nextPage = game().nextPage)) return;
  const pause = document.getElementById("refusal") ? READING_TIME : (game().pause ?? 0);
  setTimeout(() => location.replace(nextPage), pause);
});

// A message stands at the top of the page, which may be scrolled away.
let lastAlert;
onChange(() => {
  const alert = document.querySelector(".toast");
  if (alert !== lastAlert) (lastAlert = alert)?.scrollIntoView({ block: "nearest" });
});
