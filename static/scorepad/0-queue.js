// The files of this folder are one script, which follows the site's on a scorepad, and on any page while entries wait.
// Every entry goes through the queue that is kept here, with a signal or without. All tabs share it, and no lock
// guards it: each entry is an item of its own, and the server counts a key once however many tabs send it.

/**
 * Whose turns are coming, and the sums so far. See views/scorepad/position.go. Once the last of a number
 * of turns has been entered, the round is empty: only the server can say who has won, or who plays off a tie.
 * @typedef {{round: number[], later: number[], rounds?: number, held: number[], turns: number[], totals: number[]}} Position
 */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} game its path
 * @property {number} place in the queue
 * @property {number} seat the only one that it may go to
 * @property {string} typed
 * @property {Position} at before it
 * @property {number} [version] of the table that it was typed on
 * @property {string} [follows] or else the key of the entry that it was typed after
 * @property {boolean} [withdrawn] it has been taken back, but may have reached the server
 * @property {{status: number, why: string}} [refused] it waits for the scorekeeper, and the rest wait for it
 */

/**
 * What remains of an entry that the server has. The latest outlasts the queue, for a tab or a kept page that is behind.
 * @typedef {{key: string, game: string, version: number, at: Position, time: number}} Receipt
 */

/**
 * Items of localStorage, or of memory where that is blocked or full.
 * @template {{key: string}} Item
 */
class Items {
  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
    /** @type {Map<string, Item>} */
    this.unsaved = new Map();
    /** @type {Map<string, Item> | undefined} all of them, until the running script ends and another tab may write */
    this.known = undefined;
  }

  read() {
    if (this.known) return this.known;
    const items = (this.known = new Map(this.unsaved));
    queueMicrotask(() => (this.known = undefined));
    try {
      for (const name of Object.keys(localStorage)) {
        const key = name.slice(this.prefix.length);
        const text = name.startsWith(this.prefix) && !items.has(key) && localStorage.getItem(name);
        if (text) items.set(key, JSON.parse(text));
      }
    } catch {
      // It is blocked.
    }
    return items;
  }

  all() {
    return [...this.read().values()];
  }

  find(key = "") {
    return this.read().get(key);
  }

  /** @param {Item} item */
  put(item) {
    this.known?.set(item.key, item);
    try {
      localStorage.setItem(this.prefix + item.key, JSON.stringify(item));
      this.unsaved.delete(item.key);
    } catch {
      this.unsaved.set(item.key, item);
    }
  }

  /** @param {Item} item */
  remove({ key }) {
    this.known?.delete(key);
    this.unsaved.delete(key);
    try {
      localStorage.removeItem(this.prefix + key);
    } catch {
      // It is blocked.
    }
  }
}

/** @type {Items<Entry>} */
const entries = new Items("tenthousand.entry.");
/** @type {Items<Receipt>} */
const receipts = new Items("tenthousand.receipt.");

/** The path of this page's scorepad, or "". */
const thisGame = byId("waiting")?.dataset.game ?? "";

/** @param {string} game */
function queueOf(game) {
  return entries.all().filter((entry) => entry.game === game).sort((a, b) => a.place - b.place);
}

/**
 * The latest first.
 * @param {string} game
 */
function receiptsOf(game) {
  return receipts.all().filter((receipt) => receipt.game === game).sort((a, b) => b.version - a.version);
}

/**
 * What was typed as a number, or NaN. Whether it is a turn's total is for the server to say.
 * @param {string} typed
 */
function pointsOf(typed) {
  return Number(typed.replace(/[\s.,'’]/g, "") || NaN);
}

/**
 * Adds plainly, and passes the turn on.
 * @param {Entry} entry
 * @returns {Position}
 */
function positionAfter({ at, seat, typed, withdrawn }) {
  if (withdrawn) return at;
  const round = at.round.includes(seat) ? at.round : at.later;
  const rest = round.slice(round.indexOf(seat) + 1);
  /** @type {(numbers: number[], more: number) => number[]} */
  const add = (numbers, more) => numbers.map((n, i) => (i === seat ? n + more : n));
  const after = { ...at, round: rest, turns: add(at.turns, 1), totals: add(at.totals, pointsOf(typed) || 0) };
  return rest.length > 0 || at.rounds === 0 ? after : { ...after, round: at.later, rounds: at.rounds && at.rounds - 1 };
}

/** @typedef {Pick<Entry, "at" | "version" | "follows">} Footing what the next entry is typed on */

/** @returns {Footing | undefined} none where this visitor enters nothing */
function tableFooting() {
  const position = byId("controls")?.dataset.position;
  return position ? { at: JSON.parse(position), version: Number(byId("table")?.dataset.version) } : undefined;
}

/** @param {Entry} entry */
function footingAfter(entry) {
  return { at: positionAfter(entry), follows: entry.key };
}

/** @returns {Footing | undefined} none unless this device is ahead of the table */
function footingAhead() {
  const [last, receipt] = [queueOf(thisGame).pop(), receiptsOf(thisGame)[0]];
  if (last) return footingAfter(last);
  return receipt?.version > Number(byId("table")?.dataset.version) ? { at: receipt.at, version: receipt.version } : undefined;
}

/**
 * @param {number} seat
 * @param {string} typed
 * @param {Footing} footing
 */
function enqueue(seat, typed, footing) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {Entry} */
  const entry = { ...footing, key, game: thisGame, place: (queueOf(thisGame).pop()?.place ?? 0) + 1, seat, typed };
  entries.put(entry);
  return entry;
}

/**
 * Notes that the server is done with an entry.
 * @param {Entry} entry
 * @param {number} version at which it left the game
 */
function settle(entry, version) {
  const time = Date.now();
  const fortnight = 14 * 24 * 3600e3; // as long as a page is kept
  receipts.put({ key: entry.key, game: entry.game, version, at: positionAfter(entry), time });
  entries.remove(entry);
  // A few are spared for a tab that is an entry or two behind.
  const spent = [...receiptsOf(entry.game).slice(4), ...receipts.all().filter((receipt) => time - receipt.time > fortnight)];
  for (const receipt of spent) if (receipt.key !== entry.key) receipts.remove(receipt);
}

/** Tells the other files that the queue has changed. */
function queueChanged() {
  dispatchEvent(new Event("queued"));
}

/**
 * Runs now, and again whenever the queue or the table has changed.
 * @param {() => void} update
 */
function whenQueued(update) {
  whenChanged(update);
  addEventListener("queued", update);
}

addEventListener("storage", ({ key }) => key?.startsWith(entries.prefix) && queueChanged());
addEventListener("pageshow", ({ persisted }) => persisted && queueChanged());
