// Swaps a reply in by changing only what differs, so that focus, typing and animations survive.
import { game, view } from "./page.js";

const idOf = (node) => node.getAttribute?.("id");
const alike = (old, node) => old.nodeName === node.nodeName && idOf(old) === idOf(node);

/** Make one node like another of its kind. */
function morph(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // What someone types is theirs, until the server closes the field.
  if (old.matches("input:disabled")) old.value = node.value;
  morphChildren(old, node);
}

/** Make an element's children like another's. No node moves, since moving one drops its focus. */
function morphChildren(parent, model) {
  const wanted = new Set([...model.children].map(idOf).filter(Boolean));
  let next = parent.firstChild;
  for (const node of [...model.childNodes]) {
    const canSkip = (old) => idOf(node) || (node.tagName && !wanted.has(idOf(old)));
    let old = next;
    while (old && !alike(old, node)) old = canSkip(old) ? old.nextSibling : null;
    if (old) {
      while (next !== old) next = discard(next);
      morph(old, node);
      next = old.nextSibling;
    } else {
      parent.insertBefore(node, next);
    }
  }
  while (next) next = discard(next);
}

/** Remove a node, and give the one after it. */
function discard(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** Find focus a new home if its control is gone, or if the reply points to a field at fault. */
function keepFocus(focused, faultsBefore) {
  const fault = view.querySelector("[aria-invalid=true]");
  if (fault && !faultsBefore && !focused.matches("input")) fault.focus();
  else if (!focused.isConnected || focused.disabled) {
    (view.querySelector("[data-focus]") ?? view.querySelector("#status"))?.focus({ preventScroll: true });
  }
}

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    const focused = document.activeElement;
    const faults = view.querySelector("[aria-invalid=true]");
    morphChildren(target, fragment);
    keepFocus(focused, faults);
    return [...target.children];
  },
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { status } = detail.xhr;
  const told = (name) => detail.serverResponse.match(`data-${name}="(\\d+)"`)?.[1];
  const isOlder = Number(told("version")) < Number(game().version);
  const isForeign = status >= 400 && !detail.xhr.getResponseHeader("HX-Retarget");
  // A refresh that brings nothing new would only wipe a refusal off the page.
  const isSame =
    detail.requestConfig.elt === view && told("version") === game().version && told("heard") === game().heard;
  if (isOlder || isForeign || isSame) detail.shouldSwap = false;
  // Only a restored backup makes the server's own version the older one.
  if (isOlder && status === 409) location.reload();
});
