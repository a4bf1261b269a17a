// Shows a lost connection. htmx does the reconnecting.
{
  /** @param {boolean} lost */
  const show = (lost) => byId("offline")?.toggleAttribute("hidden", !lost);

  // The server sends something every 15 s. A link that has died without a word
  // (a phone leaving its network) shows only as silence.
  const silence = 35000;
  let watchdog = 0;
  let drop = () => {};
  /** @param {HtmxDetail} detail */
  const heard = ({ connection }) => {
    show(false);
    drop = () => void connection.reader?.cancel().catch(() => {});
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, silence);
  };

  onHtmx("sse:after:connection", heard);
  onHtmx("sse:before:message", heard);
  onHtmx("sse:error", () => show(true));
  onHtmx("error", () => show(true));
  onHtmx("after:request", ({ ctx }) => show([502, 504].includes(ctx.response?.status ?? 0)));
  addEventListener("offline", () => show(true));
  addEventListener("online", () => (document.querySelector(".stream") ? drop() : show(false)));
}
