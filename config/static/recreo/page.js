// The page's state is its HTML. Scripts read it there, and repaint their own touches on each change.

export const view = document.getElementById("view");

/** The data attributes of the game on show. */
export const game = () => document.getElementById("game")?.dataset ?? {};

/** Say that the HTML, or the presses that await an answer, have changed. */
export const changed = () => document.dispatchEvent(new Event("recreo:change"));

/** Run a function now and after every change. */
export function onChange(listener) {
  document.addEventListener("recreo:change", listener);
  listener();
}

/** A text without spaces, and with full-width digits made plain. */
export const plain = (text) =>
  text.replace(/[\s\p{Cf}]/gu, "").replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));

// Back can revive a frozen page, whose board may be long out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
