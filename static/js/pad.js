// A pad's keys type into its field. The key with nothing to type deletes.
{
  /** @param {Element | null | undefined} pad */
  const type = (pad, keys = "") => {
    const field = pad?.querySelector("input");
    if (!field || field.matches(":disabled")) return;
    field.value = keys ? field.value + keys : field.value.slice(0, -1);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    speak(field.name === "faces" ? [...field.value].join(" ") : field.value);
    feedback("lift", true);
  };

  document.addEventListener("click", (event) => {
    const key = around(event, "[data-types]");
    if (key) type(key.closest("fieldset"), key.getAttribute("data-types") ?? "");
  });

  // At a keypad, a keyboard's digits go to the field from anywhere.
  document.addEventListener("keydown", (event) => {
    const elsewhere = !around(event, "input, textarea") && !document.querySelector("dialog[open]");
    if (elsewhere && /^\d$/.test(event.key)) /** @type {HTMLElement | null} */ (document.querySelector(".keypad input"))?.focus();
  }, true);

  // The keypad takes the place of the phone's own keyboard.
  whenChanged(() => document.querySelector(".keypad input")?.setAttribute("inputmode", "none"));
}
