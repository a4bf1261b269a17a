// Preferences that belong to a device: sound, vibration, and single-key shortcuts.

/** @param {string} name */
function switchedOn(name) {
  return document.querySelector(`[data-switch=${name}]`)?.ariaPressed === "true";
}

for (const button of document.querySelectorAll("button[data-switch]")) {
  const key = "tenthousand." + button.getAttribute("data-switch");
  button.addEventListener("click", () => (button.ariaPressed = String(button.ariaPressed !== "true")));
  try {
    button.ariaPressed = localStorage.getItem(key) ?? button.ariaPressed;
    button.addEventListener("click", () => localStorage.setItem(key, String(button.ariaPressed)));
  } catch {
    // Where storage is blocked, the switch lasts as long as the page.
  }
}
