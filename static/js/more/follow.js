// Keeps #live up to date by asking for it again and again. The server holds each question until it has news, and answers 204 if none came.
// A hidden tab holds no connection, since browsers allow six. If it awaits a table, it asks every few seconds and is answered at once.
{
  const longestAnswer = 25000; // the server's is 15 s
  const glanceEvery = 4000;
  const longestBackOff = 15000;

  let turn = new AbortController();
  let failures = 0;
  let timer = 0;
  let left = false;

  /** @param {number} [delay] milliseconds */
  const restart = (delay = 0) => {
    turn.abort();
    turn = new AbortController();
    clearTimeout(timer);
    if (!left && byId("live") && (!document.hidden || document.querySelector("#live [data-awaits]"))) timer = setTimeout(ask, delay, turn.signal);
  };

  /** @param {AbortSignal} replaced */
  const ask = async (replaced) => {
    const { follow = "", seen = "" } = byId("live")?.dataset ?? {};
    const address = new URL(follow, location.href);
    address.searchParams.set("seen", seen);
    const headers = { ...JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}"), "HX-Request": "true" };
    if (document.hidden) headers["Out-Of-Sight"] = "true";
    const askedAt = performance.now();
    const silence = setTimeout(failed, longestAnswer);
    const reply = await fetch(address, { headers, signal: replaced }).catch(() => null);
    const text = await reply?.text().catch(() => undefined);
    clearTimeout(silence);
    if (replaced.aborted) return;
    const table = reply?.headers.get("HX-Redirect");
    if (table) return go(table, address);
    // The reader has been signed out, or may no longer see this page.
    if (reply?.headers.has("HX-Refresh") || (reply?.headers.has("HX-Retarget") && [403, 404].includes(reply.status))) return location.reload();
    if (!reply?.ok || text === undefined || (reply.status !== 204 && !(await show(text, seen)))) return failed(reply);
    failures = 0;
    // A server that is stopping holds no question, and is not to be flooded.
    restart(document.hidden ? glanceEvery : reply.status === 204 ? askedAt + 1000 - performance.now() : 0);
  };

  /**
   * Returns whether an answer had the part. A hotel's login has not.
   * @param {string} text
   * @param {string} asked is the revision that was on show
   */
  const show = async (text, asked) => {
    const [now, next] = [byId("live"), new DOMParser().parseFromString(text, "text/html").getElementById("live")];
    if (!now || !next) return false;
    // If a post's reply has changed the page meanwhile, this answer may be the older.
    if (now.dataset.seen === asked) await htmx.swap({ text: next.outerHTML, target: now, sourceElement: now, swap: "outerMorph" });
    return true;
  };

  /**
   * Waits longer each time, and not as long as the next phone in the hall.
   * @param {Response | null} [reply]
   */
  const failed = (reply) => {
    const asked = 1000 * Number(reply?.headers.get("Retry-After"));
    if (++failures > 1 && reply?.status !== 429) byId("offline")?.removeAttribute("hidden"); // connection.js says when it is over
    restart((asked || Math.min(250 * 2 ** failures, longestBackOff)) * (1 + Math.random() / 2));
  };

  /**
   * @param {string} table
   * @param {URL} here
   */
  const go = (table, here) => {
    // Back then leads to a page that does not send them to the same table again.
    for (const name of ["seen", "gist"]) here.searchParams.delete(name);
    here.searchParams.set("stay", table.split("/").pop() ?? "");
    history.replaceState(null, "", here);
    location.assign(table);
  };

  /** @type {string | undefined} */
  let said;
  whenChanged(() => {
    const news = [...document.querySelectorAll("#live [data-say]")];
    const text = news.map((part) => part.getAttribute("data-say") || part.textContent).join(" ");
    if (said !== undefined && text !== said) {
      speak(text);
      // Buttons may have changed places under a thumb.
      for (const part of news) if (part.querySelector("button, .button")) shieldFromTaps(part);
    }
    said = text;
  });

  addEventListener("pageshow", () => {
    left = false;
    restart();
  });
  addEventListener("pagehide", () => {
    left = true;
    restart();
  });
  addEventListener("online", () => restart());
  addEventListener("reconnected", () => restart(1000 * Math.random()));
  document.addEventListener("visibilitychange", () => restart());
}
