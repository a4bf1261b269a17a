// A form's "Saved" stops being true at the next change. It keeps its place, so that nothing moves under a thumb.
addEventListener("input", (event) => {
  const saved = around(event, "form")?.querySelector(".saved");
  if (saved instanceof HTMLElement) saved.style.visibility = "hidden";
});
