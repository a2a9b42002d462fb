// Arrow keys move between the buttons of a board or a keypad, as they lie on the screen.
// It sends nothing, so htmx has no part in it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

document.addEventListener("keydown", (event) => {
  const group = event.target.closest?.("[data-arrows]");
  if (!group || !STEPS[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [x, y] = STEPS[event.key];
  const from = event.target.getBoundingClientRect();

  /** How far ahead a button lies, or Infinity if it is behind or off to a side. */
  const distance = (button) => {
    const { left, top } = button.getBoundingClientRect();
    const ahead = (left - from.left) * x + (top - from.top) * y;
    const aside = Math.abs((left - from.left) * y + (top - from.top) * x);
    return ahead > from.height / 3 && aside < from.height / 2 ? ahead : Infinity;
  };
  const ahead = [...group.querySelectorAll("button")].filter((button) => distance(button) < Infinity);
  ahead.sort((a, b) => distance(a) - distance(b))[0]?.focus();
});
