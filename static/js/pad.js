// The pad types into the field of faces. Its key with no face deletes.
document.addEventListener("click", ({ target }) => {
  const face = target instanceof Element ? target.closest("[data-face]")?.getAttribute("data-face") : null;
  const field = document.querySelector("[name=faces]");
  if (typeof face !== "string" || !(field instanceof HTMLInputElement)) return;
  field.value = face ? field.value + face : field.value.slice(0, -1);
  clearNotice();
  speak([...field.value].join(" "));
  feedback("lift", true);
});
