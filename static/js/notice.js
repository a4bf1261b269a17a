// A refusal goes once the player has acted on it.

function clearNotice() {
  byId("notice")?.replaceChildren();
}

document.addEventListener("input", (event) => {
  clearNotice();
  const field = around(event, "[aria-invalid]");
  byId(field?.id + "-problem")?.remove();
  field?.removeAttribute("aria-invalid");
});
// A tap on the notice must not reach the navigation beneath it.
document.addEventListener("click", (event) => around(event, "#notice") && clearNotice());
onHtmx("after:request", ({ ctx }) => ctx.sourceEvent?.type === "click" && ctx.response?.status === 200 && clearNotice());
