// The points of the example that the odds page opens with are no part of a visitor's own throw.
{
  let example = !new URLSearchParams(location.search).has("turn");
  document.querySelector("form.question")?.addEventListener("input", ({ target }) => {
    const turn = byId("turn");
    if (target === turn) example = false;
    if (example && target === byId("faces") && turn instanceof HTMLInputElement) turn.value = "0";
  });
}
