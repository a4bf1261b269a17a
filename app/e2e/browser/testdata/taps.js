// Makes each decision on its table, by clicks that the page's own script answers, and counts those on dice and on Keep all.
(decisions) => {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.hidden = true;
  stage.toggleAttribute("data-repeats"); // or each click would be taken for the second of a double tap
  stage.addEventListener("submit", (event) => event.preventDefault());
  const lifted = () => [...stage.querySelectorAll("[name=keep]:checked")].map((die) => die.value).join("");
  let version = 0;

  /** Returns the number of taps, or Infinity if they lift other dice than those wanted. */
  const attempt = ({ html, keep }, play) => {
    stage.innerHTML = html;
    stage.firstElementChild.dataset.version = ++version;
    const taps = play((selector) => stage.querySelector(selector).click());
    return lifted() === keep.join("") ? taps : Infinity;
  };

  const counts = { "die by die": { plain: 0, helped: 0 }, "with Keep all": { plain: 0, helped: 0 } };
  const count = (style, times, plain, helped) => {
    counts[style].plain += times * plain;
    counts[style].helped += times * helped;
  };
  for (const decision of decisions) {
    const { keep, bank, times } = decision;
    const byDice = attempt(decision, (tap) => keep.filter((die) => !lifted().includes(die) && (tap(`[name=keep][value="${die}"]`), true)).length);
    if (byDice === Infinity) throw new Error(`tapping ${keep} lifts ${lifted()}`);
    const helped = Math.min(byDice, bank && byDice > 0 ? attempt(decision, (tap) => (tap("#bank"), 0)) : Infinity);
    const byKeepAll = attempt(decision, (tap) => (tap("#lift-all"), 1));
    count("die by die", times, keep.length, helped);
    count("with Keep all", times, Math.min(keep.length, byKeepAll), Math.min(helped, byKeepAll));
  }
  return counts;
}
