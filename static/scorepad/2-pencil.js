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
  return piece(`[data-says=${name}]`);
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

/** @param {number} points */
function figure(points) {
  return points.toLocaleString(document.documentElement.lang, { useGrouping: true });
}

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
    for (const element of document.querySelectorAll("[data-was]")) {
      element.innerHTML = element.getAttribute("data-was") ?? "";
      element.removeAttribute("data-was");
    }
    for (const element of document.querySelectorAll("[data-was-class]")) {
      element.className = element.getAttribute("data-was-class") ?? "";
      element.removeAttribute("data-was-class");
    }
  };

  /** @param {Position} at */
  const pencil = ({ round: [mover], totals }) => {
    const face = seatOnSheet(mover)?.querySelector(".face")?.className ?? "";
    const colour = /\bs\d+\b/;
    write(byId("status"), turnOfSeat(mover));
    restyle(document.querySelector("#felt .face"), () => face);
    restyle(byId("felt"), (classes) => classes.replace(colour, face.match(colour)?.[0] ?? ""));
    totals.forEach((sum, seat) => {
      const total = seatOnSheet(seat)?.querySelector("[data-total]");
      restyle(seatOnSheet(seat), (classes) => classes.replace(/\bcurrent\b/, "") + (seat === mover ? " current" : ""));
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

  whenQueued(() => {
    const waiting = waitingHere();
    const [last, asking] = [waiting[waiting.length - 1], waiting[0]?.refused !== undefined];
    const [table, ahead] = [tableFooting(), footingAhead()];
    const at = table && !asking && !entries.find(justEntered) ? ahead?.at : undefined;
    rubOut();
    if (at) {
      pencil(at);
      write(byId("need"), ...(last ? [saying("latest"), " ", nameOfSeat(last.seat), " " + entryText(last)] : []));
    }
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
