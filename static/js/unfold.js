// A question that unfolds at the foot of the screen is brought into view, or its tap would seem to do nothing.
// Anything long stays where it is, since the page would jump.
document.addEventListener("click", (event) => {
  const fold = around(event, "summary")?.closest("details");
  if (fold?.open !== false) return;
  fold.addEventListener("toggle", () => fold.offsetHeight < innerHeight / 2 && fold.scrollIntoView({ block: "nearest" }), { once: true });
});
