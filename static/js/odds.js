// An answer is on show only while the form still asks its question.
{
  const form = document.querySelector("form.question");
  if (form instanceof HTMLFormElement) {
    const question = () => [...new FormData(form)].join();
    const answered = question();
    form.addEventListener("input", ({ target }) => {
      // The points of the example that the page opens with are no part of a visitor's own throw.
      const turn = byId("turn");
      const example = turn instanceof HTMLInputElement && !new URLSearchParams(location.search).has("turn") && turn.value === turn.defaultValue;
      if (example && target === byId("faces")) turn.value = "0";
      form.toggleAttribute("data-changed", question() !== answered);
    });
  }
}
