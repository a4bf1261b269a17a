// Keeps the table in order as fragments arrive, and tells the player what changed.
{
  /** @param {Element | null} table */
  const version = (table) => Number(table?.getAttribute("data-version"));

  // A post's reply and the stream race each other. Whichever is second must not
  // undo the first, nor restart its animation.
  onHtmx("before:swap", ({ ctx, tasks }) => {
    const [task] = tasks;
    const next = task?.fragment.querySelector("#table");
    if (task?.target.id !== "table") return;
    const now = task.target;
    // A move's reply is drawn from memory, which may lack a reaction that the stream has brought.
    const moved = /\/(roll|bank|score)$/.test(ctx.request?.action);
    // A hint is drawn only for whoever asks, so news of the same throw lacks it.
    const hinted = now.querySelector(".advised") !== null && ctx.sourceElement.matches(".stream, .poll");
    const restyled = !moved && !hinted && version(next) === version(now) && next?.getAttribute("data-stamp") !== now.getAttribute("data-stamp");
    if (!(version(next) > version(now) || restyled)) tasks.shift();
  });

  // A new throw replaces the dice, and the focus with them if it was on one.
  /** @type {Element | null} */
  let focused = null;
  onHtmx("before:swap", () => (focused = document.activeElement?.closest("#table") ? document.activeElement : null));
  onHtmx("after:settle", () => {
    if (!focused || document.activeElement !== document.body) return;
    const heirs = [focused.matches("[type=text]") ? "#move [type=text]:enabled" : "[name=keep]:enabled", "#roll", "#enter", "#next", "#again", "#review"];
    const heir = heirs.map((selector) => document.querySelector(selector)).find(Boolean);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  });

  // A game that begins, or ends, is brought into view.
  const stage = () => ["waiting", "playing", "finished"].find((name) => byId("table")?.classList.contains(name));
  let shown = stage();
  onHtmx("after:settle", () => {
    if (shown !== stage() && document.querySelector(".game > #table")) scrollTo(0, 0);
    shown = stage();
  });

  let told = "";
  whenChanged(() => {
    const table = document.querySelector(".game [data-say]");
    if (!(table instanceof HTMLElement)) return;
    const { say = "", sound = "", title, matchup } = table.dataset;
    const heading = byId("matchup");
    if (heading && matchup && heading.textContent !== matchup) heading.textContent = matchup;
    const news = version(table) + say;
    if (told && told !== news) {
      speak(say);
      feedback(sound, "buzz" in table.dataset);
      if (title) document.title = title;
    }
    told = news;
  });
}
