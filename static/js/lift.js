// Lifting a die is a checkbox. The server has listed what to say for every
// legal set of dice, and this looks it up.

function liftable() {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#table [name=keep]"))];
}

function liftedKey() {
  return liftable().map((die) => (die.checked ? die.value : "")).join("");
}

function showLifted() {
  const offers = byId("offers");
  const offer = offers?.querySelector(`[data-keep="${liftedKey()}"]`) ?? offers?.querySelector('[data-keep="?"]');
  if (!offer) return;
  byId("reading")?.replaceChildren(...offer.cloneNode(true).childNodes);
  for (const place of document.querySelectorAll("#table [data-shows]")) {
    place.textContent = offer.getAttribute("data-" + place.getAttribute("data-shows"));
  }
  // Only marked, not disabled: pressing it still gets the server's reason.
  for (const move of ["roll", "bank"]) {
    byId(move)?.setAttribute("aria-disabled", String(!offer.getAttribute("data-allows")?.includes(move)));
  }
  byId("move")?.toggleAttribute("data-lifted-hot", offer.hasAttribute("data-hot"));
}

function lifted() {
  showLifted();
  clearNotice();
  const said = ["#reading", "#roll small"].map((part) => document.querySelector(part)?.textContent);
  speak(said.filter(Boolean).join(". "));
  playSound("lift");
}

whenChanged(showLifted);

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "keep") lifted();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#lift-all"))) return;
  const all = document.querySelector("#offers [data-everything]")?.getAttribute("data-keep") ?? "";
  const wanted = liftedKey() === all ? "" : all;
  for (const die of liftable()) die.checked = wanted.includes(die.value);
  lifted();
});
