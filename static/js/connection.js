// Keeps the page whole when a request fails, and says so until the server answers again.
{
  const banner = byId("offline");
  let unreachable = false; // the network or the server is away, which one failed request does not prove
  /** @param {boolean} lost */
  const show = (lost) => {
    if (!lost && banner?.hidden === false) dispatchEvent(new Event("reconnected"));
    banner?.toggleAttribute("hidden", !lost);
    unreachable &&= lost;
  };

  // A stream that fails is made up for by the poll, which then tells how things stand.
  /** @param {HtmxContext | undefined} ctx */
  const counts = (ctx) => ctx !== undefined && !ctx.sourceElement.matches(".stream");

  // The server's own refusals say where they go, or come with the current table. Any other is a proxy's.
  onHtmx("after:request", ({ ctx }, event) => {
    const { status = 0, headers } = ctx.response ?? {};
    const failed = status >= 400 && status !== 409 && !headers?.has("HX-Retarget");
    if (failed) event.preventDefault();
    if (counts(ctx)) show(failed);
  });
  // Nor does a page that lacks a part, such as a hotel's login, replace that part.
  onHtmx("before:swap", ({ tasks: [task] }, event) => {
    if (task?.swapSpec.style.startsWith("outer") && !task.fragment.getElementById(task.target.id)) event.preventDefault();
  });
  // WebKit and Firefox cut off a page's requests as soon as a link is followed, while the page is still on show.
  // It may yet stay, as after a download, so only failures of the next moment are excused.
  let leftAt = -Infinity;
  addEventListener("beforeunload", () => (leftAt = performance.now()));
  onHtmx("error", ({ ctx }) => counts(ctx) && performance.now() - leftAt > 1000 && show(true));
  onHtmx("sse:before:message", () => show(false));
  addEventListener("offline", () => show((unreachable = true)));
  // A form that loads a page would leave this one for an error, and lose what was filled in.
  addEventListener("submit", (event) => {
    if (!banner || !unreachable || event.defaultPrevented) return;
    event.preventDefault();
    banner.animate({ opacity: [0, 1] }, 300);
    speak(banner.textContent);
  });

  const probe = async () => {
    if (banner?.hidden !== false) return;
    const reply = await fetch("/healthz", { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => null);
    if (banner.hidden) return;
    unreachable = !reply?.ok;
    if (unreachable) return;
    show(false);
    restartStream();
  };
  setInterval(probe, 1500);
  addEventListener("online", () => restartStream());
}
