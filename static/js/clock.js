// Counts down from what the server said was left, so this device's own clock need not be right.
{
  /** @type {WeakMap<Element, {told: string | null, ends: number}>} */
  const timers = new WeakMap();

  /**
   * @param {Element} element
   * @param {string} attribute holds milliseconds
   */
  const left = (element, attribute) => {
    // A move starts a countdown again, even from the same figure. An absence goes on.
    const told = (attribute === "data-age" ? "" : byId("table")?.dataset.version) + ":" + element.getAttribute(attribute);
    let timer = timers.get(element);
    if (timer?.told !== told) timers.set(element, (timer = { told, ends: Date.now() + Number(element.getAttribute(attribute)) }));
    return timer.ends - Date.now();
  };

  const [minute, hour, day] = [60, 3600, 86400];

  /** @param {number} seconds are worded as the server's Span does */
  const span = (seconds) => {
    const [unit, count] =
      seconds < minute ? ["second", seconds]
      : seconds < hour ? ["minute", Math.floor(seconds / minute)]
      : seconds < 2 * day ? ["hour", Math.round(seconds / hour)]
      : ["day", Math.round(seconds / day)];
    return count.toLocaleString(document.documentElement.lang, { style: "unit", unit });
  };

  const tick = () => {
    for (const clock of document.querySelectorAll("[data-left]")) {
      const seconds = Math.max(0, Math.ceil(left(clock, "data-left") / 1000));
      clock.textContent = seconds >= hour ? span(seconds) : Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
      clock.classList.toggle("urgent", seconds <= 5);
    }
    for (const absence of document.querySelectorAll("[data-age]")) {
      const age = 2 * Number(absence.getAttribute("data-age")) - left(absence, "data-age");
      absence.textContent = span(Math.floor(age / 1000));
    }
    for (const control of document.querySelectorAll("[data-hidden-for]")) {
      control.toggleAttribute("hidden", left(control, "data-hidden-for") > 0);
    }
  };
  whenChanged(tick);
  setInterval(tick, 250);
}
