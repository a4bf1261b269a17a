// The sheet of waiting entries, on which the scorekeeper is asked about one that the server would not take.
// The question follows from the table as it now stands, so it changes when an undo or another phone settles it.
if (thisGame) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("waiting"));
  const mended = /** @type {HTMLInputElement} */ (byId("mended"));

  /** @param {Entry} first */
  const question = ({ refused, withdrawn, seat, version, follows }) => {
    const table = tableFooting();
    if (!refused) return "none";
    if (withdrawn) return "too-late";
    if (byId("table")?.matches(".finished")) return "over";
    if (!table?.at.held.includes(table.at.round[0])) return "barred";
    if (table.at.round[0] !== seat) return "out-of-turn";
    if (refused.status === 409 || table.version !== (version ?? receipts.find(follows)?.version)) return "moved";
    return refused.status === 422 ? "refused" : "denied";
  };

  /** @param {Entry} entry */
  const row = (entry) => {
    const line = document.createElement("tr");
    line.insertCell().append(seatOnSheet(entry.seat)?.querySelector(".face")?.cloneNode() ?? "", nameOfSeat(entry.seat));
    line.insertCell().append(entryText(entry));
    line.insertCell().append(figure(positionAfter(entry).totals[entry.seat]));
    return line;
  };

  /** @type {string} the question on show, and the entry that it is about */
  let asked = "";
  whenQueued(() => {
    const waiting = waitingHere();
    const [first] = waiting;
    if (!first) return sheet.close();
    const kind = question(first);
    for (const part of sheet.querySelectorAll("[data-when]")) part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(kind));
    const news = ["moved", "out-of-turn"].includes(kind) ? byId("table")?.dataset.say : "";
    const because = (kind === "none" ? stalled : news || first.refused?.why) ?? "";
    if (byId("because")?.textContent !== because) byId("because")?.replaceChildren(because);
    byId("because")?.toggleAttribute("hidden", !because);
    if (sheet.open || first.refused) byId("waiting-list")?.replaceChildren(...waiting.map(row));

    const mover = tableFooting()?.at.round[0] ?? first.seat;
    mended.labels?.[0].replaceChildren(turnOfSeat(mover));
    const now = [kind, first.key, mover].join();
    if (now === asked) return;
    asked = now;
    if (kind === "none") return;
    mended.value = kind === "refused" ? first.typed : "";
    sheet.querySelector("details")?.removeAttribute("open");
    // Whoever has closed the sheet to set the table right is not interrupted about the same entry.
    if (!sheet.open && sheet.dataset.about !== first.key) sheet.showModal();
    sheet.dataset.about = first.key;
    if (sheet.open) shieldFromTaps(sheet);
  });

  document.addEventListener("click", (event) => around(event, "[href='#waiting']") && queueChanged()); // which has opened it

  /**
   * Puts other turns in the queue's place, counted from the table as it stands. Each gets a new key, since it is a new post.
   * @param {(turns: Pick<Entry, "seat" | "typed">[], mover: number) => Pick<Entry, "seat" | "typed">[]} change
   * @param {Entry["refused"]} [refused] why the first must still wait for an answer
   */
  const decide = (change, refused) => {
    const old = queueOf(thisGame);
    if (!old[0]?.refused) return;
    /** @type {Footing} */
    let footing = tableFooting() ?? { at: old[0].at, version: 0 };
    change(old.filter(({ withdrawn }, i) => i === 0 || !withdrawn), footing.at.round[0]).forEach(({ seat, typed }, i) => {
      const entry = enqueue(seat, typed, footing);
      if (i === 0) entries.put({ ...entry, refused });
      footing = footingAfter(entry);
    });
    for (const receipt of receiptsOf(thisGame)) receipts.remove(receipt);
    for (const entry of old.reverse()) entries.remove(entry); // the first holds the rest up to the end
    if (!refused) sheet.close();
    queueChanged();
  };

  /** @param {string} typed */
  const mend = (typed) => decide((turns, seat) => [{ seat, typed }, ...turns.slice(turns[0].seat === seat ? 1 : 0)]);

  byId("mend")?.addEventListener("submit", (event) => {
    event.preventDefault();
    mend(mended.value);
  });
  byId("mend-bust")?.addEventListener("click", () => mend("0"));
  byId("send-same")?.addEventListener("click", () => decide((turns) => turns));
  // The next may be on the sheet already too, so it is not sent unasked.
  for (const id of ["drop-first", "understood"]) byId(id)?.addEventListener("click", () => decide((turns) => turns.slice(1), { status: 409, why: "" }));
  byId("drop-all")?.addEventListener("click", () => decide(() => []));
}
