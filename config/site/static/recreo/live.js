// Follows what others do: refreshes a shared game, and calls a pupil back when a round begins. htmx's SSE
// extension would refresh on every heartbeat, keep a hidden tab's connection, and never notice a silence.
import { game, onChange } from "./page.js";
import { presses } from "./presses.js";

const GONE = -1;
const RETRY = 1000; // also the pace of polling, where each stream ends after one event
const READING_TIME = 1500;
const FIRST_WORD = 3000;
const LONGEST_SILENCE = 40000; // the server repeats itself every 15 s
const GLANCE = 2000;

/** Call a function when the device wakes. No event says so, but the clock has jumped. */
function onWaking(listener) {
  let last = Date.now();
  setInterval(() => {
    if (Date.now() - last > 5 * GLANCE) listener();
    last = Date.now();
  }, GLANCE);
}

/**
 * Keep a stream open at whatever `address()` gives. `begin` is called before each new one. `hear` gets
 * each version, and whether it is its stream's first. `miss` is called for a stream that never spoke.
 */
function subscribe({ address, begin, hear, miss }) {
  let stream;
  let timer;
  let hasSpoken;

  /** Do something after a while, in place of any earlier plan. */
  function plan(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  /** Try again soon. A browser never does by itself once a proxy has answered with an error. */
  function retry() {
    stream?.close();
    if (!hasSpoken) miss?.();
    plan(listen, RETRY);
  }

  /** Start afresh. Browsers allow six connections to a host, so a hidden tab gives its own up. */
  function listen() {
    clearTimeout(timer);
    stream?.close();
    begin?.();
    stream = address() && !document.hidden ? new EventSource(address()) : null;
    if (!stream) return;
    hasSpoken = false;
    plan(retry, FIRST_WORD);
    stream.onerror = retry;
    stream.onmessage = ({ data }) => {
      const isFirst = !hasSpoken;
      hasSpoken = true;
      plan(retry, LONGEST_SILENCE);
      hear(Number(data), isFirst);
    };
  }

  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("offline", listen);
  onWaking(listen);
  return { listen, retry, isAt: (path) => stream?.url.endsWith(path) };
}

// The game on show

const connection = document.getElementById("connection");
const refresher = document.getElementById("refresh");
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

const moves = subscribe({
  address: () => !isGone && game().live,
  begin: () => (announced = 0),
  hear(version, isFirst) {
    // Later words often lag behind this page's own moves, but a restore ends every stream.
    if (isFirst) mayBeUndone = version < Number(game().liveVersion);
    setConnected(true);
    announced = version;
    catchUp();
  },
  miss: refresh, // the server may be fine, and only streams be blocked on the way
});

// What a page follows can change with the page, as when a room fills up.
onChange(() => {
  if (!moves.isAt(game().live)) moves.listen();
  setTimeout(catchUp); // once htmx has let go of the request that brought the change
});

// A pupil's room, from a page outside it

/** Ask the server where to go whenever a round begins. */
function followLesson(lesson) {
  let shown = Number(lesson.dataset.shown);
  const rounds = subscribe({
    address: () => shown !== GONE && lesson.dataset.stream,
    hear(round) {
      if (round > shown) htmx.trigger(lesson, "news");
      shown = round;
    },
  });
  // If the question got no answer, the round is still news to the next stream.
  lesson.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (xhr.status > 0 && xhr.status < 500) return;
    shown = Number(lesson.dataset.shown);
    rounds.retry();
  });
  rounds.listen();
}

document.querySelectorAll("#lesson[data-stream]").forEach(followLesson);
