// What is half typed belongs to one turn of one seat. It outlasts its field, which each entry that the server takes
// replaces, and a visit to a correction. It never passes to another turn, and never goes without a word.

function padField() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector("#move .keypad input"));
}

/** What the keypad's next entry is typed on. */
function padFooting() {
  const table = tableFooting();
  return table && (footingAhead() ?? table);
}

/** @type {(typed: string) => void} Sets what is typed for the turn that is now due. */
let setDraft = () => {};

/** @type {(typed: string) => boolean} Holds back, once, an entry that another phone has only just made for the turn before. */
let holdBackRepeat = () => false;

if (thisGame) {
  const storageKey = "tenthousand.draft." + thisGame;

  /** @param {string} typed */
  const draftOf = (typed) => {
    const at = padFooting()?.at;
    return { seat: at?.round[0] ?? -1, turn: at?.turns[at.round[0]] ?? -1, typed };
  };

  let draft = draftOf(padField()?.value ?? "");
  try {
    if (!draft.typed) draft = JSON.parse(sessionStorage.getItem(storageKey) ?? "null") ?? draft;
  } catch {
    // Where storage is blocked, it lasts as long as the page.
  }

  setDraft = (typed) => {
    draft = draftOf(typed);
    try {
      if (typed) sessionStorage.setItem(storageKey, JSON.stringify(draft));
      else sessionStorage.removeItem(storageKey);
    } catch {
      // As above.
    }
  };

  let ownDoing = false; // the scorekeeper has undone or passed a turn
  document.addEventListener("click", (event) => (ownDoing = around(event, "#undo, #pass, #take-back") !== null), true);
  document.addEventListener("input", () => {
    ownDoing = false;
    setDraft(padField()?.value ?? "");
  });

  // A dialog, since the rest of the digits and Enter may already be on their way.
  /** @param {{seat: number, typed: string}} entry */
  const tell = ({ seat, typed }) => {
    const sheet = /** @type {HTMLDialogElement} */ (byId("overtaken"));
    byId("overtaken-entry")?.replaceChildren(nameOfSeat(seat), " " + typed);
    byId("overtaken-news")?.replaceChildren(byId("table")?.dataset.say ?? "");
    sheet.showModal();
    shieldFromTaps(sheet);
  };

  // Two people who see one throw can be seconds apart in entering it.
  const sameThrow = 5000;
  /** @type {{seat: number, points: number, time: number} | undefined} */
  let theirs;
  holdBackRepeat = (typed) => {
    const other = theirs;
    theirs = undefined;
    if (other?.points !== pointsOf(typed) || performance.now() - other.time > sameThrow) return false;
    setDraft("");
    tell({ seat: other.seat, typed: other.points ? typed : saying("bust").textContent ?? "" });
    queueChanged();
    return true;
  };

  let before = padFooting()?.at;
  whenQueued(() => {
    const now = padFooting()?.at;
    const [due, keys, field] = [draftOf(""), byId("controls"), padField()];
    if (due.seat !== draft.seat || due.turn !== draft.turn) {
      const { seat, turn } = draft;
      const played = !ownDoing && now?.held.includes(seat) && now.turns[seat] === turn + 1;
      theirs = played && now && before ? { seat, points: Math.max(now.totals[seat] - before.totals[seat], 0), time: performance.now() } : undefined;
      if (draft.typed && !ownDoing) tell(draft);
      else if (keys && !ownDoing) shieldFromTaps(keys);
      ownDoing = false;
      setDraft("");
    }
    if (field && field.value !== draft.typed) field.value = draft.typed;
    before = now;
  });
}
