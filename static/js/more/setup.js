// The form for a new game. The server redraws it after every change, and its
// answer must never undo what was done while it was on its way.
{
  // Rules that have been chosen but not yet played outlast going back to the question of who is playing.
  const chosen = "tenthousand.rules";
  /** @param {string} [rules] */
  const swapChosen = (rules) => {
    try {
      const earlier = sessionStorage.getItem(chosen);
      if (rules) sessionStorage.setItem(chosen, rules);
      else sessionStorage.removeItem(chosen);
      return earlier;
    } catch {
      return null; // where storage is blocked, only the form's own button keeps them
    }
  };
  addEventListener("pageshow", () => {
    const rules = byId("answers") && swapChosen();
    if (rules) location.replace("/new?" + new URLSearchParams({ show: "who", rules }));
  });

  const form = byId("new-game");
  if (form instanceof HTMLFormElement) {
    const inputs = () => [...form.querySelectorAll("input")];
    let edits = 0;
    let asked = 0;

    // Where the form asks more than a game does, only the rules are redrawn.
    const redrawn = () => (byId("choices")?.getAttribute("hx-include")?.startsWith("#choices") ? byId("choices") : form);
    const askAgain = () => redrawn()?.dispatchEvent(new Event("input", { bubbles: true }));
    form.addEventListener("input", ({ target }) => {
      if (!(target instanceof Node && redrawn()?.contains(target))) return;
      edits++;
      form.toggleAttribute("data-outdated", true);
    });

    // A card brings all its values at once, so whatever is changed next is changed on top of them.
    form.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.dataset.values) return;
      const values = new URLSearchParams(target.dataset.values);
      values.set("shown_preset", target.value);
      for (const field of [...inputs(), ...form.querySelectorAll("select")]) {
        const value = values.get(field.name);
        if (value === null || (field.type === "hidden" && field.value === "off")) continue;
        if (field instanceof HTMLInputElement && ["radio", "checkbox"].includes(field.type)) field.checked = field.value === value;
        else field.value = value;
      }
      askAgain();
    });

    form.addEventListener("click", (event) => {
      const button = around(event, "[data-step]");
      const stepper = button?.parentElement;
      const input = stepper?.querySelector("input");
      if (!stepper || !input) return;
      const step = Number(button?.getAttribute("data-step"));
      const next = (Math.floor(Number(input.value.replace(/\D/g, "")) / step) + 1) * step;
      input.value = Math.min(Math.max(next, Number(stepper.dataset.least)), Number(stepper.dataset.most)).toLocaleString(document.documentElement.lang);
      askAgain();
    });

    // Enter in a rule's field confirms that rule. Anywhere else it does what the form is for.
    byId("on-enter")?.addEventListener("click", (event) => {
      event.preventDefault();
      if (document.activeElement?.closest("#rules-choice")) askAgain();
      else byId("create")?.click();
    });

    if (byId("change-who")) {
      const shownRules = () => form.querySelector("[name=shown_rules]")?.getAttribute("value") ?? "";
      let shown = shownRules();
      onHtmx("after:settle", () => {
        if (shown !== shownRules()) swapChosen(shownRules());
        shown = shownRules();
      });
      form.addEventListener("submit", ({ submitter }) => submitter?.matches("#create, #change-who") && swapChosen());
    }

    addEventListener("reconnected", () => form.hasAttribute("data-outdated") && askAgain());
    onHtmx("before:request", () => (asked = edits));
    onHtmx("before:swap", ({ tasks }) => {
      if (tasks[0]?.target.id !== "choices") return;
      if (asked !== edits) return void tasks.shift(); // a later question is on its way
      form.removeAttribute("data-outdated");
    });
    // Once it has been touched, a radio button no longer follows its attribute.
    onHtmx("after:settle", () => {
      for (const card of asked === edits ? inputs() : []) if (card.name === "rules") card.checked = card.defaultChecked;
    });
  }
}
