// Only a script can open the browser's print dialog.
document.getElementById("print").addEventListener("click", () => print());
