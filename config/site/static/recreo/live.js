// Triggers #refresh when the stream tells of a newer version. htmx's SSE extension would refresh on
// every heartbeat, keep a hidden tab's connection, and never notice a stream that has gone silent.
import { game, onChange } from "./page.js";
import { presses } from "./presses.js";

const GONE = -1;
const RETRY = 1000; // also the pace of polling, where each stream ends after one event
const READING_TIME = 1500;
const FIRST_WORD = 3000;
const LONGEST_SILENCE = 40000; // the server repeats itself every 15 s

const connection = document.getElementById("connection");
const refresher = document.getElementById("refresh");
let stream;
let timer;
let announced = 0;
let isFetching = false;
let isGone = false;
let mayBeUndone = false;
let versionBefore;

/** Show or hide the news that the connection is lost. */
function setConnected(connected) {
  const text = connected ? "" : connection.dataset.lost;
  if (connection.textContent !== text) connection.textContent = text;
}

/** Have htmx fetch this viewer's partial, unless an answer is on its way already. */
function refresh() {
  if (!isFetching && !presses.length && !isGone) htmx.trigger(refresher, "refresh");
}

refresher.addEventListener("htmx:beforeSend", () => {
  isFetching = true;
  versionBefore = game().version;
});
refresher.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.status !== 200) return;
  mayBeUndone = false;
  // Only a restored backup makes the server's version older than one that it had already sent.
  if (Number(xhr.responseText.match(/data-version="(\d+)"/)?.[1]) < Number(versionBefore)) location.reload();
});
refresher.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) return;
  isGone = xhr.status === 404 || xhr.status === 409; // deleted, or now another player's device
  // A press aborts a refresh, which is no fault of the link.
  if (!presses.length && game().live) setConnected(xhr.status === 200 || isGone);
  // The press may have counted though its answer was lost. If not, leave time to read why.
  const alert = xhr.status === 200 && document.querySelector("#notice [data-passing]");
  if (alert) {
    delete alert.dataset.passing;
    setTimeout(() => alert.remove(), game().version === versionBefore ? READING_TIME : 0);
  }
  // The rest gathers a burst of changes into one request.
  setTimeout(() => {
    isFetching = false;
    catchUp();
  }, xhr.status === 200 || presses.length ? (game().pace ?? 0) : RETRY);
});

/** Refresh if the server has told of a version that the page doesn't show, the link failed or time ran out. */
function catchUp() {
  const isDue = document.querySelector("#notice [data-passing=link], #game [data-countdown='0']");
  if (isDue || mayBeUndone || announced === GONE || announced > Number(game().liveVersion)) refresh();
}

/** Close the stream, and open one if the game is shared and the tab is in sight. */
function listen() {
  clearTimeout(timer);
  stream?.close();
  announced = 0;
  // Browsers allow six connections to a host, so a hidden tab gives its own up.
  stream = game().live && !document.hidden && !isGone ? new EventSource(game().live) : null;
  if (!stream) return;

  let hasSpoken = false;
  const retry = () => {
    clearTimeout(timer);
    stream.close();
    // The server may be fine, and only streams be blocked on the way.
    if (!hasSpoken) refresh();
    timer = setTimeout(listen, RETRY);
  };
  timer = setTimeout(retry, FIRST_WORD);
  stream.onerror = retry;
  stream.onmessage = ({ data }) => {
    // Later words often lag behind this page's own moves, but a restore ends every stream.
    if (!hasSpoken) mayBeUndone = Number(data) < Number(game().liveVersion);
    hasSpoken = true;
    clearTimeout(timer);
    timer = setTimeout(retry, LONGEST_SILENCE);
    setConnected(true);
    announced = Number(data);
    catchUp();
  };
}

// What a page follows can change with the page, as when a room fills up.
onChange(() => {
  if (!stream?.url.endsWith(game().live)) listen();
  setTimeout(catchUp); // once htmx has let go of the request that brought the change
});
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("offline", listen);
