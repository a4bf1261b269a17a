// Pencils the entries that wait over the table: whose turn is next, and plain sums. All of it is rubbed out and
// written again at each change, so the server's table is always still there beneath.

/**
 * A copy of one of the pieces in views/scorepad/unsent.templ.
 * @param {string} selector
 */
function piece(selector) {
  const pieces = /** @type {HTMLTemplateElement} */ (byId("pieces"));
  return /** @type {HTMLElement} */ (pieces.content.querySelector(selector)?.cloneNode(true));
}

/** @param {string} name */
function saying(name) {
  return piece(`[data-piece=${name}]`);
}

/** @param {number} seat */
function seatOnSheet(seat) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`#sheet [data-seat="${seat}"]`));
}

/** @param {number} seat */
function nameOfSeat(seat) {
  return Object.assign(document.createElement("bdi"), { textContent: seatOnSheet(seat)?.dataset.name ?? "" });
}

/** @param {number} seat */
function turnOfSeat(seat) {
  const sentence = saying("turn");
  sentence.querySelector("bdi")?.replaceWith(nameOfSeat(seat));
  return sentence;
}

const figure = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: true }).format;

/** @param {Entry} entry */
function entryText({ typed }) {
  const points = pointsOf(typed);
  return points === 0 ? saying("bust").textContent ?? "" : points > 0 ? figure(points) : typed;
}

/** The key of an entry that this tab has just taken. It is given a moment to be answered before it is called waiting. */
let justEntered = "";

function waitingHere() {
  return queueOf(thisGame).filter(({ key, withdrawn, refused }) => refused || (!withdrawn && key !== justEntered));
}

if (thisGame) {
  /** @type {(element: Element | null | undefined, ...content: (Node | string)[]) => void} */
  const write = (element, ...content) => {
    element?.setAttribute("data-was", element.innerHTML);
    element?.replaceChildren(...content);
  };

  /** @type {(element: Element | null | undefined, change: (classes: string) => string) => void} */
  const restyle = (element, change) => {
    element?.setAttribute("data-was-class", element.className);
    element?.setAttribute("class", change(element.className));
  };

  const rubOut = () => {
    for (const row of document.querySelectorAll(".pencil-row")) row.remove();
    for (const element of document.querySelectorAll("[data-was]")) {
      element.innerHTML = element.getAttribute("data-was") ?? "";
      element.removeAttribute("data-was");
    }
    for (const element of document.querySelectorAll("[data-was-class]")) {
      element.className = element.getAttribute("data-was-class") ?? "";
      element.removeAttribute("data-was-class");
    }
  };

  /** @type {(tag: string, text: string) => HTMLElement} */
  const text = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

  /**
   * Fills a sheet of columns from the box that is due, as one would on paper.
   * @param {Entry[]} turns
   * @param {number | undefined} mover
   */
  const fillBoxes = (turns, mover) => {
    const heads = [...document.querySelectorAll("#sheet th[data-seat]")].map((head) => Number(head.getAttribute("data-seat")));
    let row = /** @type {HTMLTableRowElement | null | undefined} */ (document.querySelector("#sheet td.due")?.parentElement);
    let column = -1;
    /** @param {number} seat */
    const nextBox = (seat) => {
      const before = column;
      column = heads.indexOf(seat);
      if (row && column <= before) {
        row = /** @type {HTMLTableSectionElement} */ (row.parentElement).insertRow();
        row.className = "pencil-row";
        row.append(...heads.map(() => text("td", "")));
      }
      return row?.cells[column];
    };
    for (const entry of turns) {
      const box = nextBox(entry.seat);
      write(box, text("b", entryText(entry)), text("small", figure(positionAfter(entry).totals[entry.seat])));
      restyle(box, () => "box unsent");
    }
    if (turns.length > 0 && mover !== undefined) restyle(nextBox(mover), () => "box due " + lookOf(mover).match(colour)?.[0]);
  };

  const colour = /\bs\d+\b/;
  /** @param {number} seat */
  const lookOf = (seat) => seatOnSheet(seat)?.querySelector(".face")?.className ?? "";

  /** @param {number} mover */
  const passTo = (mover) => {
    const face = lookOf(mover);
    restyle(byId("status"), () => "status " + (seatOnSheet(mover)?.querySelector(".name")?.classList[1] ?? ""));
    write(byId("status"), turnOfSeat(mover));
    restyle(document.querySelector("#felt .face"), () => face);
    restyle(byId("felt"), (classes) => classes.replace(colour, face.match(colour)?.[0] ?? ""));
  };

  const awaitResult = () => {
    restyle(byId("status"), () => "status long");
    write(byId("status"), saying("played-out"));
    restyle(document.querySelector("#felt .face"), () => "unseen");
  };

  /**
   * @param {Position} at
   * @param {Entry[]} turns those that the table does not show
   */
  const pencil = ({ round: [mover], totals }, turns) => {
    fillBoxes(turns, mover);
    if (mover === undefined) awaitResult();
    else passTo(mover);
    totals.forEach((sum, seat) => {
      const total = seatOnSheet(seat)?.querySelector("[data-total]");
      restyle(seatOnSheet(seat), (classes) => classes.replace(/\bcurrent\b/, "") + (seat === mover ? " current" : ""));
      const latest = turns.filter((entry) => entry.seat === seat).slice(-3);
      if (latest.length > 0) write(seatOnSheet(seat)?.querySelector("[data-latest]"), ...latest.map((entry) => text("small", entryText(entry))));
      if (sum === Number(total?.getAttribute("data-total"))) return;
      write(total, figure(sum));
      restyle(total, (classes) => classes + " plain-sum");
    });
  };

  /**
   * It is left in place while it is wanted, so that it keeps the focus.
   * @param {string} id
   * @param {boolean} wanted
   */
  const offer = (id, wanted) => {
    if (!wanted) byId(id)?.remove();
    else if (!byId(id)) document.querySelector(".prompt #show-rules")?.before(piece("#" + id));
  };

  const banner = byId("offline");
  let followed = "";

  whenQueued(() => {
    const waiting = waitingHere();
    const [last, asking] = [waiting[waiting.length - 1], waiting[0]?.refused !== undefined];
    const [table, ahead] = [tableFooting(), footingAhead()];
    const at = table && !asking && !entries.find(justEntered) ? ahead?.at : undefined;
    rubOut();
    if (at && table) {
      pencil(at, waiting.filter(({ seat, at: before }) => before.turns[seat] >= table.at.turns[seat]));
      const latest = last ? [saying("latest"), " ", nameOfSeat(last.seat), " " + entryText(last)] : [];
      write(byId("need"), ...(last && at.round.length === 0 ? [saying("result-waits")] : latest));
    }
    // The sheet follows the turn, but stays where it has been scrolled to until the turn passes.
    const [sheet, turn] = [byId("sheet"), at?.turns.join() ?? ""];
    if (turn && turn !== followed && sheet?.querySelector("table")) sheet.scrollTo(0, sheet.scrollHeight);
    followed = turn;
    if (asking) write(byId("need"), saying("asks"));
    offer("take-back", at !== undefined && last !== undefined);
    offer("show-waiting", last !== undefined);
    byId("show-waiting")?.querySelector("b")?.replaceChildren(figure(waiting.length));

    const { classList } = document.documentElement;
    classList.toggle("ahead", ahead !== undefined);
    classList.toggle("pencilled", at !== undefined);
    classList.toggle("asking", asking);
    const next = at ?? table?.at;
    document.querySelector("#move .keypad")?.toggleAttribute("disabled", asking || !next?.held.includes(next.round[0]));
    const says = saying(table ? "carry-on" : "lost").textContent;
    if (banner && banner.textContent !== says) banner.textContent = says;
  });
}
