// The share sheet, where there is one, takes the place of the text to be copied.
document.addEventListener("click", (event) => {
  const field = byId(around(event, "[data-share]")?.getAttribute("data-share") ?? "");
  if (!(field instanceof HTMLTextAreaElement) || !navigator.share) return;
  event.preventDefault();
  navigator.share({ text: field.value }).catch(({ name }) => name === "AbortError" || field.closest("details")?.toggleAttribute("open", true));
});

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-copy]") : null;
  const field = byId(button?.getAttribute("data-copy") ?? "");
  if (!button || !(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  field.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Over plain HTTP, as on a home network, there is no clipboard API.
    copied = document.execCommand("copy");
  }
  button.textContent = button.getAttribute(copied ? "data-copied" : "data-selected");
  speak(button.getAttribute(copied ? "data-copied" : "data-advice") ?? "");
  setTimeout(() => (button.textContent = button.getAttribute("data-label")), 2000);
});

document.addEventListener("toggle", (event) => around(event, ".share[open]")?.scrollIntoView({ block: "center" }), true);
