// Clave Secreta in the browser: typing, notes, and the events of victory and defeat.
import { game, onChange } from "../recreo/page.js";
import "./notes.js";
import "./typing.js";

const EVENTS = { won: "clave:victoria", lost: "clave:derrota" };

// Only the change fires an event, so reloading a finished game doesn't fire it again.
let status = game().status;
onChange(() => {
  const ended = status === "playing" && game().mine && EVENTS[game().status];
  status = game().status;
  if (ended) document.getElementById("game").dispatchEvent(new CustomEvent(ended, { bubbles: true }));
});
