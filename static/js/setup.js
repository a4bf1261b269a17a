// The form for a new game. The server redraws it after every change, and its
// answer must never undo what was done while it was on its way.
{
  const form = byId("new-game");
  if (form instanceof HTMLFormElement) {
    const inputs = () => [...form.querySelectorAll("input")];
    let edits = 0;
    let asked = 0;

    // Where the form asks more than a game does, only the rules are redrawn.
    const redrawn = () => (byId("choices")?.getAttribute("hx-include") === "#choices" ? byId("choices") : form);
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
