// In a table's totals, Enter moves on to the next person, and saves after the last.
{
  const fields = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#totals [name=score]"))];
  for (const [seat, field] of fields.entries()) {
    field.addEventListener("focus", () => field.select());
    field.addEventListener("keydown", (event) => {
      const next = fields[seat + 1];
      if (event.key !== "Enter" || !next) return;
      event.preventDefault();
      if (field.value.trim()) next.focus();
    });
    if (field === document.activeElement) field.select();
  }
}
