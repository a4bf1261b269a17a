// Sends each game's entries in order, from whatever page is open. An entry names its seat, and the version at which
// the one before it left the game, so the server refuses it if anything else has happened in between.

/** @type {string | undefined} set while sending fails, to the server's reason if it gave one */
let stalled;

/** @type {(entry: Entry) => boolean} Returns a refused entry to the keypad, if it has only just left it. */
let handBack = () => false;

{
  const source = byId("unsent");
  const pause = 2000;

  /** @typedef {{status: number, stored: number, why: string}} Answer stored is a version, or 0 */
  /** @type {(ctx: HtmxContext) => boolean} reads the answer to the post under way, and returns whether the page may show it */
  let hear = () => false;
  onHtmx("after:request", ({ ctx }, event) => ctx.sourceElement === source && !hear(ctx) && event.preventDefault());
  // A stale table comes with a notice that nothing was done, where the scorekeeper is about to be asked.
  onHtmx("before:swap", ({ ctx, tasks }) => {
    if (ctx.sourceElement === source && ctx.response?.status === 409) tasks.splice(0, tasks.length, ...tasks.filter(({ target }) => target.id === "table"));
  });

  /**
   * Resolves to whether the server gave a verdict. A proxy's or a hotel's answer is none, nor is "later".
   * @param {Entry} entry
   * @param {string} action
   * @param {Record<string, string | number>} values
   * @param {(entry: Entry, answer: Answer) => void} act is not called if another tab has dealt with the entry
   */
  const post = async ({ game, key }, action, values, act) => {
    let answered = false;
    let hitch = "";
    hear = ({ response, text = "" }) => {
      const { status = 0, headers } = response ?? {};
      const stored = Number(headers?.get("Stored-Version") ?? NaN);
      const explained = headers?.has("HX-Retarget") === true;
      const why = explained ? new DOMParser().parseFromString(text, "text/html").body.textContent ?? "" : "";
      answered = stored >= 0 && status < 429;
      hitch = why;
      const entry = entries.find(key);
      if (!answered || !entry) return false;
      if (explained && status !== 409 && !entry.withdrawn && handBack(entry)) return true;
      act(entry, { status, stored, why });
      return game === thisGame && !explained;
    };
    await htmx.ajax("POST", game + action, { source, values, ...(game === thisGame && { target: "#table", swap: "outerMorph" }) });
    stalled = answered ? undefined : hitch;
    return answered;
  };

  /** @type {(entry: Entry, answer: Answer) => void} */
  const conclude = (entry, { status, stored, why }) => (stored ? settle(entry, stored) : entries.put({ ...entry, refused: { status, why } }));

  /**
   * No game is at version 0, so a post that names it can only ask whether its key is stored.
   * @param {Entry} entry
   */
  const send = async (entry) => {
    const { key, seat, typed, withdrawn } = entry;
    const version = entry.version ?? receipts.find(entry.follows)?.version ?? 0;
    let undoAt = 0;
    const answered = await post(entry, "/score", { once: key, seat, points: typed, version: withdrawn ? 0 : version }, (now, answer) => {
      if (!now.withdrawn) conclude(now, answer);
      else if (answer.stored) undoAt = answer.stored;
      else settle(now, version);
    });
    return undoAt ? post(entry, "/undo", { once: key + " undone", version: undoAt }, conclude) : answered;
  };

  const due = () => {
    const games = new Set([thisGame, ...entries.all().map(({ game }) => game)]);
    return [...games].map((game) => queueOf(game)[0]).find((first) => first && !first.refused);
  };

  let sending = false;
  let timer = 0;
  const flush = async () => {
    if (sending) return;
    sending = true;
    clearTimeout(timer);
    stalled = due() && stalled;
    for (let entry = due(); entry; entry = stalled === undefined ? due() : undefined) {
      await send(entry);
      queueChanged();
    }
    if (stalled !== undefined) timer = setTimeout(flush, stalled ? 2.5 * pause : pause);
    sending = false;
  };
  addEventListener("queued", () => stalled === undefined && flush());
  for (const chance of ["load", "online"]) addEventListener(chance, flush);
  queueMicrotask(flush);
}
