// Narrows a tournament's list of names to those that have each word typed, whatever their case and accents.
{
  const field = byId("find-name");
  /** @param {string} text */
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  if (field instanceof HTMLInputElement) {
    field.addEventListener("input", () => {
      const sought = plain(field.value).split(/\s+/);
      const names = [...document.querySelectorAll("#listed li")];
      for (const name of names) name.toggleAttribute("hidden", !sought.every((word) => plain(name.textContent).includes(word)));
      const none = byId("no-match");
      none?.toggleAttribute("hidden", names.some((name) => !name.hasAttribute("hidden")));
      speak(none?.hidden === false ? none.textContent : "");
    });
    // The keyboard would cover the names.
    field.addEventListener("focus", () => byId("listed")?.scrollIntoView());
  }
}
