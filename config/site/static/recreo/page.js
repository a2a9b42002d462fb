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
  text.replace(/[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "").replace(
    /[０-９]/g,
    (digit) => digit.normalize("NFKC"),
  );

// Back can revive a frozen page, whose board may be long out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** A value kept in "localStorage" or "sessionStorage". If the browser blocks that, it lasts for the page. */
export function stored(area, key) {
  let copy = null;
  const attempt = (use) => {
    try {
      use(globalThis[area]);
    } catch { /* the copy serves */ }
  };
  return {
    get() {
      attempt((storage) => (copy = JSON.parse(storage.getItem(key)) ?? copy));
      return copy;
    },
    set(value) {
      copy = value;
      attempt((storage) => value ? storage.setItem(key, JSON.stringify(value)) : storage.removeItem(key));
    },
  };
}
