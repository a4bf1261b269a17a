// The buttons of the editor of own combinations. Without the script they load the page again. With it, each
// leaves its wish in the form until an answer has drawn it, so that none is lost to a later change.
{
  let pressed = false;

  document.addEventListener("click", (event) => {
    const button = around(event, "#own-field button[name]");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    pressed = true;
    const wish = Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value });
    byId("own-field")?.append(wish);
    wish.dispatchEvent(new Event("input", { bubbles: true }));
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !around(event, "#new-combination input")) return;
    event.preventDefault();
    byId("add-combination")?.click();
  });

  onHtmx("after:settle", () => {
    if (!pressed || document.querySelector("#own-field > [name^=combination_]")) return;
    pressed = false;
    // Once it has been touched, a field no longer follows its attributes.
    for (const field of byId("new-combination")?.querySelectorAll("input") ?? []) {
      field.value = field.defaultValue;
      field.checked = field.defaultChecked;
    }
    const refused = document.querySelector("#own-field [aria-invalid]");
    if (!refused && !byId("combination_dice")?.getAttribute("value")) document.querySelector("#own-field details")?.removeAttribute("open");

    // A button that has done its work is gone, and the focus with it.
    const next = refused ?? document.querySelector("#own-field summary") ?? document.querySelector("#own-field button");
    const elsewhere = document.activeElement !== document.body && !document.activeElement?.closest("#own-field");
    if (next instanceof HTMLElement && !elsewhere) next.focus();
  });
}
