// Swaps a reply in by changing only what differs, so that focus, typing and animations survive.
// django-htmx ships no such swap for htmx 2.
import { game, view } from "./page.js";

const idOf = (node) => node.getAttribute?.("id");

/** Make one node like another of its kind. */
function morph(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  // A move's reply leaves out what no move changes.
  if (node.hasAttribute("data-unchanged")) return;
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // What someone types is theirs, until the server closes the field.
  if (old.matches("input:disabled")) old.value = node.value;
  morphChildren(old, node);
}

/** Make an element's children like another's. Those with an id move to their new place. */
function morphChildren(parent, model) {
  const keyOf = (node) => idOf(node) && `${node.nodeName}#${idOf(node)}`;
  const wanted = new Set([...model.children].map(keyOf));
  const kept = new Map([...parent.children].filter(idOf).map((old) => [keyOf(old), old]));
  for (const [key, old] of kept) if (!wanted.has(key)) old.remove();

  let next = parent.firstChild;
  for (const node of [...model.childNodes]) {
    const old = idOf(node) ? kept.get(keyOf(node)) : nextLike(node, next);
    if (!old) {
      parent.insertBefore(node, next);
      continue;
    }
    while (next !== old && !idOf(next)) next = discard(next);
    if (next === old) next = old.nextSibling;
    // eslint-disable-next-line -- with a fallback
    else (parent.moveBefore ?? parent.insertBefore).call(parent, old, next);
    morph(old, node);
  }
  while (next) next = discard(next);
}

/** The first node of that kind from here up to the next id. Text matches only in its own place. */
function nextLike(node, from) {
  for (let old = from; old && !idOf(old); old = node.tagName && old.nextSibling) {
    if (old.nodeName === node.nodeName) return old;
  }
}

/** Remove a node, and give the one after it. */
function discard(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** Keep the focus where it was, unless its control is gone or the reply points to a field at fault. */
function keepFocus(focused, faultsBefore) {
  const fault = view.querySelector("[aria-invalid=true]");
  if (fault && !faultsBefore && !focused.matches("input")) fault.focus();
  else if (focused.isConnected && !focused.disabled) focused.focus({ preventScroll: true });
  else {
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
  const isOlder = detail.target === view && Number(told("version")) < Number(game().version);
  const isForeign = status >= 400 && !detail.xhr.getResponseHeader("HX-Retarget");
  // A refresh that brings nothing new would only wipe a refusal off the page.
  const isSame = detail.requestConfig.elt.id === "refresh" && told("version") === game().version &&
    told("live-version") === game().liveVersion;
  // On a page with no game, a refresh only finds out whether the link is back.
  const isProbe = detail.requestConfig.elt.id === "refresh" && !game().status;
  const isDue = document.querySelector("[data-countdown='0']");
  if (isOlder || isForeign || (status === 200 && (isProbe || (isSame && !isDue)))) detail.shouldSwap = false;
  // Only a restored backup makes the server's own version the older one.
  if (isOlder && status === 409) location.reload();
});
