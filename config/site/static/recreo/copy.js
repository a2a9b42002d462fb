// A button with data-copy copies the text of the element that it names. Only script reaches the clipboard.

/** Copy an element's invitation or text. Plain HTTP has no clipboard API, so there the text is left selected. */
async function copy(element) {
  const text = element.dataset.invite ?? element.textContent;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (element.select) element.select();
    else getSelection().selectAllChildren(element);
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isCopied;
  }
}

/** Have a button say for a moment that it is done. */
function confirmOn(button) {
  const label = button.textContent;
  if (label === button.dataset.done) return;
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = label), 2000);
}

document.addEventListener("click", ({ target }) => {
  const id = target.closest?.("[data-copy]")?.dataset.copy;
  if (!id) return;
  // The same click may be opening the dialog that holds the text.
  setTimeout(async () => {
    if (!(await copy(document.getElementById(id)))) return;
    document.querySelectorAll(`[data-copy="${id}"][data-done]`).forEach(confirmOn);
  });
});
