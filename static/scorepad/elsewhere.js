// A page says when entries wait that it does not show itself, and leads to them.
{
  const notice = byId("unsent");
  const stranded = byId("stranded"); // on the page for a game that is no more
  const here = location.pathname;

  const unshown = () => {
    const all = entries.all().filter(({ game, withdrawn, refused }) => game !== thisGame && (refused || (!withdrawn && stalled !== undefined)));
    return (byId("show-waiting") || !thisGame ? undefined : waitingHere()[0]) ?? all[0];
  };

  whenQueued(() => {
    const [entry, queue] = [unshown(), queueOf(here)];
    const lost = stranded !== null && queue[0]?.refused?.status === 404;
    notice?.toggleAttribute("hidden", !entry || lost);
    notice?.setAttribute("href", entry?.game === thisGame ? "#waiting" : entry?.game ?? "/");
    notice?.setAttribute("aria-haspopup", entry?.game === thisGame ? "dialog" : "false");
    stranded?.toggleAttribute("hidden", !lost);
    stranded?.querySelector("b")?.replaceChildren(queue.filter(({ withdrawn }) => !withdrawn).map(({ typed }) => typed).join(" · "));
  });

  stranded?.querySelector("button")?.addEventListener("click", () => {
    for (const entry of queueOf(here)) entries.remove(entry);
    queueChanged();
  });
}
