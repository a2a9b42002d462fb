// Opens dialogs as modals in browsers that don't know commandfor, closes them on a tap outside, and
// keeps a clicked button from holding the focus, where Enter would press it again.

document.addEventListener("click", (event) => {
  const { target, detail: clicks, clientX: x, clientY: y } = event;
  const button = target.closest("[commandfor]");
  const dialog = button
    ? document.getElementById(button.getAttribute("commandfor"))
    : target.closest("dialog");
  if (!dialog || event.defaultPrevented) return; // htmx took it, and has closed the dialog
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  // Enter in a field clicks its form's button, even inside a closed dialog: that must ask too.
  if (dialog.open && !button && !isOutside) return;
  event.preventDefault();
  if (clicks) document.activeElement.blur();
  if (dialog.open) dialog.close();
  else dialog.showModal();
});

document.addEventListener(
  "htmx:load",
  ({ target }) => target.matches("dialog[data-shown]") && target.showModal(),
);
