// A page that says so keeps the screen on, where the browser allows it. The
// television has this file too, so it uses nothing of the others.
{
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  const review = () => {
    const wanted = !document.hidden && document.querySelector("[data-awake]") !== null;
    if (wanted && !lock && navigator.wakeLock) lock = navigator.wakeLock.request("screen").catch(() => (lock = null));
    if (!wanted && lock) {
      lock.then((held) => held && held.release());
      lock = null;
    }
  };
  review();
  // Some browsers grant it only after a tap.
  for (const change of ["visibilitychange", "htmx:after:settle", "click"]) document.addEventListener(change, review);
}
