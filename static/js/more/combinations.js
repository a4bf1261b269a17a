// The buttons of the editor of own combinations. Without the script they load the page again. With it, each
// leaves its wish in the form until an answer has drawn it, so that none is lost to a later change.
{
  /** @type {Element | null} */
  let pressed = null;

  document.addEventListener("click", (event) => {
    const button = around(event, "#own-field button[name]");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    pressed = button;
    const wish = Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value });
    byId("own-field")?.append(wish);
    wish.dispatchEvent(new Event("input", { bubbles: true }));
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !around(event, "#new-combination input")) return;
    event.preventDefault();
    byId("add-combination")?.click();
  });

  // A button that has done its work is gone, and the focus with it.
  onHtmx("after:settle", () => {
    if (!pressed || document.querySelector("#own-field > [name^=combination_]")) return;
    const next = document.querySelector("#own-field [aria-invalid]") ?? document.querySelector("#own-field summary") ?? document.querySelector("#own-field button");
    if (next instanceof HTMLElement && (document.activeElement === document.body || document.activeElement?.closest("#own-field"))) next.focus();
    pressed = null;
  });
}
