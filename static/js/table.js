// Keeps the table in order as fragments arrive, and tells the player what changed.
{
  /** @param {Element | null} table */
  const version = (table) => Number(table?.getAttribute("data-version"));

  /** @param {Element} table */
  const edition = (table) => version(table) + " " + table.getAttribute("data-stamp");

  /**
   * Makes an update whole, from the table that it builds on, and returns whether it could. Each element takes the place of
   * the one with its id or, if it has none, its class. With data-keeps, that one's children follow its own: from one
   * place, and perhaps up to another.
   * @param {Element} table
   * @param {Element | null} had
   */
  const complete = (table, had) => {
    const since = table.getAttribute("data-since");
    if (!since) return true;
    if (!had || edition(had) !== since) return false;
    const whole = /** @type {Element} */ (had.cloneNode(true));
    for (const element of [...table.children]) {
      const old = whole.querySelector(element.id ? "#" + element.id : "." + element.className);
      const keeps = element.getAttribute("data-keeps");
      if (!old) return false;
      if (keeps) element.append(...[...old.children].slice(...keeps.split(" ").map(Number)));
      element.removeAttribute("data-keeps");
      old.replaceWith(element);
    }
    whole.querySelector("#move > [name=version]")?.setAttribute("value", String(version(table)));
    for (const { name, value } of whole.attributes) if (!table.hasAttribute(name)) table.setAttribute(name, value);
    table.removeAttribute("data-since");
    table.replaceChildren(...whole.childNodes);
    return true;
  };

  /** @type {Element | null} the stream's latest table, on which its next builds whether or not it was shown */
  let streamed = null;

  /** @type {WeakMap<HtmxContext, Element | null>} what that was when each request left */
  const streamedBefore = new WeakMap();
  onHtmx("before:request", ({ ctx }) => streamedBefore.set(ctx, streamed));

  // A post's reply and the stream race each other. Whichever is second must not
  // undo the first, nor restart its animation.
  onHtmx("before:swap", ({ ctx, tasks }) => {
    const [task] = tasks;
    const next = task?.fragment.querySelector("#table");
    if (task?.target.id !== "table" || !next) return;
    const now = task.target;
    const pushed = ctx.sourceElement.matches(".stream");
    if (!complete(next, pushed ? streamed : now)) {
      catchUp(() => pushed || version(byId("table")) < version(next));
      tasks.shift();
      return;
    }
    if (pushed) streamed = /** @type {Element} */ (next.cloneNode(true));
    // A move's reply is drawn from memory, which may lack a reaction that the stream has brought.
    const moved = /\/(roll|bank|score)$/.test(ctx.request?.action);
    // A hint is drawn only for whoever asks, so news of the same throw lacks it.
    const hinted = now.querySelector(".advised") !== null && ctx.sourceElement.matches(".stream, .poll");
    // Tables of one version have no order. An answer that the stream has overtaken may be the older, and if
    // it is the newer the stream will bring that too, unless it is a hint.
    const overtaken = !pushed && streamedBefore.get(ctx) !== streamed && ctx.sourceElement.id !== "hint";
    const restyled = !moved && !hinted && !overtaken && version(next) === version(now) && edition(next) !== edition(now);
    if (!(version(next) > version(now) || restyled)) tasks.shift();
  });

  /** @param {string[]} selectors the first that finds anything counts */
  const focusOn = (...selectors) => {
    const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
    if (found instanceof HTMLElement) found.focus({ preventScroll: true });
  };

  // A player begins just before their buttons: one Tab from Roll, and with nothing that a stray key would press.
  const ownPlace = ".game > #table :is(.controls, #lobby)[tabindex]";
  const arrive = () => document.activeElement === document.body && focusOn(ownPlace);
  if (!location.hash) arrive();

  /** @param {Element} gone */
  const focusAfter = (gone) => {
    const like = gone.matches("[tabindex='-1']") ? ownPlace : gone.matches("[type=text]") ? "#move [type=text]:enabled" : "[name=keep]:enabled";
    focusOn(like, "#roll", "#enter", "#next", "#again", "#review");
  };

  // A new throw replaces the dice, and the focus with them if it was on one.
  /** @type {Element | null} */
  let focused = null;
  onHtmx("before:swap", () => (focused = document.activeElement?.closest("#table") ? document.activeElement : null));
  onHtmx("after:settle", () => focused && document.activeElement === document.body && focusAfter(focused));
  document.addEventListener("submit", ({ submitter }) => submitter?.closest(".tip") && focusAfter(submitter), true);

  // A game that begins, or ends, is brought into view.
  const stage = () => ["waiting", "playing", "finished"].find((name) => byId("table")?.classList.contains(name));
  let shown = stage();
  onHtmx("after:settle", () => {
    if (shown !== stage() && document.querySelector(".game > #table")) {
      scrollTo(0, 0);
      arrive();
    }
    shown = stage();
  });

  let told = "";
  whenChanged(() => {
    const table = document.querySelector(".game [data-say]");
    if (!(table instanceof HTMLElement)) return;
    const { say = "", sound = "", buzz = "", title, matchup } = table.dataset;
    const heading = byId("matchup");
    if (heading && matchup && heading.textContent !== matchup) heading.textContent = matchup;
    const news = version(table) + say;
    if (told && told !== news) {
      speak(say);
      feedback(sound, buzz !== "");
      if (title) document.title = title;
    }
    told = news;
  });
}
