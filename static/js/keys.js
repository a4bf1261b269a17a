// A key presses the control that names it in data-key.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  const typing = target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select");
  const off = document.querySelector("[data-switch=keys]") && !switchedOn("keys");
  if (typing || off || event.ctrlKey || event.metaKey || event.altKey) return;

  const character = event.key.length === 1;
  const control = document.querySelector(`[data-key="${CSS.escape(character ? event.key.toLowerCase() : event.key)}"]`);
  if (!(control instanceof HTMLElement) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!(character && event.repeat)) control.click();
});
