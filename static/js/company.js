// Speaks each reaction once, unless they are muted.
{
  const heard = new Set();
  whenChanged(() => {
    const fresh = [...document.querySelectorAll(".game .bubble")].filter(({ id }) => !heard.has(id));
    for (const { id } of fresh) heard.add(id);
    const region = byId("heard");
    if (!region || fresh.length === 0 || byId("reactions-switch")?.ariaPressed === "false") return;
    region.replaceChildren(...fresh.map((bubble) => bubble.getAttribute("data-said") + " "));
  });
}

// Nobody is to be paired with a page that has closed.
addEventListener("pagehide", () => byId("seek")?.hidden === false && navigator.sendBeacon("/pair/pause"));
