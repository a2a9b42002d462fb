// What is wrong with the layout of the page, measured by its boxes.
() => {
  document.getAnimations().forEach((animation) => animation.finish());
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((node) => node.checkVisibility() && !node.closest("#guess, .unseen"));
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => `${node.localName} "${(node.ariaLabel ?? node.textContent).trim().slice(0, 20)}"`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["sideways scroll"] : [];

  // An invitation lies over the board that waits for it.
  const controls = shown("a, button, select, input:not([type=radio], [type=checkbox]), .chips label")
    .filter((node) => !node.closest(".stage:has(#waiting) .board"));
  const texts = shown("h1, h2, #status, #hint, .secret, .guesses, .score, .rolls, .die");
  for (const node of controls) {
    const { width, height } = box(node);
    if (Math.min(width, height) < 43.5 && !node.closest(".board")) faults.push(`${name(node)} is small`);
    for (const other of [...controls, ...texts, ...shown(".toast")]) {
      const areApart = !node.contains(other) && !other.contains(node);
      if (areApart && overlap(box(node), box(other))) faults.push(`${name(node)} overlaps ${name(other)}`);
    }
  }
  for (const node of [...controls, ...texts, ...shown(".guesses td, .sheet"), scope]) {
    if (node.scrollWidth > node.clientWidth + 2 && node.clientWidth && node.localName !== "input") {
      faults.push(`${name(node)} overflows`);
    }
  }
  for (const node of shown(".screen :is(.guesses, .board, .dock, #controls, #waiting), .table :is(.die, #controls)")) {
    const { top, left, bottom, right } = box(node);
    if (top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth) faults.push(`${name(node)} is out of sight`);
  }
  for (const node of shown(".choice .some-faces, #ascent")) {
    const { top, bottom } = box(node.closest(".choice, #talk"));
    if (box(node).top < top - 1 || box(node).bottom > bottom + 1) faults.push(`${name(node)} leaves its box`);
  }
  return faults;
}
