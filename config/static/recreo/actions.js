// Sends one action at a time, so that each carries the version that the one before it brought.
import { changed, game, onChange, request } from "./page.js";

const READING_TIME = 2500;
const notice = document.getElementById("notice");

/** The actions that have no answer yet. The first is in flight. */
export const queue = [];

/** Tell a game's script of an action's progress. */
const report = (name, action) => document.dispatchEvent(new CustomEvent(name, { detail: action }));

const isOff = (button) => !button.isConnected || button.getAttribute("aria-disabled") === "true";

/** Take the last refusal or failure off the page. */
export function clearAlerts() {
  document.getElementById("refusal")?.remove();
  notice.replaceChildren();
}

/** Say that the server could not be reached, or that something answered in its place. */
function showUnreachable() {
  const alert = Object.assign(document.createElement("p"), { className: "toast" });
  alert.setAttribute("role", "alert");
  alert.textContent = notice.dataset.unreachable;
  notice.replaceChildren(alert);
}

/** Send the queue, in order. A failure drops the rest, which counted on its success. */
async function drain() {
  while (queue.length) {
    const [{ verb, path, source, button, values }] = queue;
    const xhr = isOff(button) ? null : await request(verb, path, source, values);
    if (xhr?.getResponseHeader("HX-Redirect")) return; // the controls stay busy until the page goes
    if (xhr && xhr.status !== 200) {
      if (!xhr.getResponseHeader("HX-Retarget")) showUnreachable();
      for (const action of queue.splice(0)) report("recreo:failed", action);
    }
    queue.shift();
    changed();
  }
}

document.addEventListener("htmx:confirm", (event) => {
  const { elt: source, verb, path, triggeringEvent } = event.detail;
  if (!triggeringEvent) return; // a request of our own
  event.preventDefault();
  const button = triggeringEvent.submitter ?? source;
  // A form ignores presses while it waits, but under data-queue each named button waits by itself.
  const control = button.name && source.closest("[data-queue]") ? button : source;
  if (isOff(button) || queue.some((action) => action.control === control)) return;

  const values = button.name ? { [button.name]: button.value } : {};
  const action = { verb, path, source, button, control, values };
  source.closest("[popover]")?.hidePopover?.();
  clearAlerts();
  queue.push(action);
  report("recreo:queued", action);
  changed();
  if (queue.length === 1) drain();
});

// On a fast link, the second half of a double tap would land on whatever replaced the button.
let lastClicked;
document.addEventListener("click", (event) => {
  if (event.detail > 1 && lastClicked?.isConnected === false) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastClicked = event.target;
  }
}, { capture: true });

/** The current CSRF token. Logging in to the admin renews it under the pages that are open. */
const token = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && token()) detail.parameters.csrfmiddlewaretoken = token();
});
document.addEventListener("submit", ({ target }) => {
  if (target.csrfmiddlewaretoken && token()) target.csrfmiddlewaretoken.value = token();
});

// When a game comes to lead on to another page, go there, after time to see why.
let onward = game().onward;
onChange(() => {
  if (onward || !(onward = game().onward)) return;
  const pause = document.getElementById("refusal") ? READING_TIME : (game().pause ?? 0);
  setTimeout(() => location.replace(onward), pause);
});
