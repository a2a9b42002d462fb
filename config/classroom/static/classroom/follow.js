// On a page outside the room, asks where to go when a round begins. live.js follows the page's own game.
const RETRY = 1000; // also the pace of polling, where each stream ends after one event
const LONGEST_SILENCE = 40000; // the server repeats itself every 15 s

const lesson = document.getElementById("lesson");
let shown = Number(lesson.dataset.shown);
let stream;
let timer;

/** Open a new stream after a while, in place of any earlier plan to. */
function listenIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(listen, delay);
}

/** Try again soon. A browser never does by itself once a proxy has answered with an error. */
function retry() {
  stream?.close();
  listenIn(RETRY);
}

/** Listen while the tab is in sight, since browsers allow few connections to a host. */
function listen() {
  clearTimeout(timer);
  stream?.close();
  if (document.hidden || shown < 0) return;
  stream = new EventSource(lesson.dataset.stream);
  listenIn(LONGEST_SILENCE);
  stream.onerror = retry;
  stream.onmessage = ({ data }) => {
    if (Number(data) > shown) htmx.trigger(lesson, "news");
    shown = Number(data);
    listenIn(shown < 0 ? 0 : LONGEST_SILENCE);
  };
}

// If the question got no answer, the round is still news to the next stream.
lesson.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.status > 0 && xhr.status < 500) return;
  shown = Number(lesson.dataset.shown);
  retry();
});
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
listen();
