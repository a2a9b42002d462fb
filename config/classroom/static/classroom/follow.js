// On a page outside the room, asks where to go when a round begins. live.js follows the page's own game.
const lesson = document.getElementById("lesson");
let shown = Number(lesson.dataset.shown);
let stream;

/** Listen while the tab is in sight, since browsers allow few connections to a host. */
function listen() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(lesson.dataset.stream);
  stream.onmessage = ({ data }) => {
    if (Number(data) < 0) stream.close();
    if (Number(data) > shown) htmx.trigger(lesson, "news");
    shown = Number(data);
  };
}

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
listen();
