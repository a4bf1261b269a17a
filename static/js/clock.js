// Counts down from what the server said was left, so this device's own clock need not be right.
{
  /** @type {WeakMap<Element, {told: string | null, ends: number}>} */
  const timers = new WeakMap();

  /**
   * @param {Element} element
   * @param {string} attribute holds milliseconds
   */
  const left = (element, attribute) => {
    const told = byId("table")?.dataset.version + ":" + element.getAttribute(attribute);
    let timer = timers.get(element);
    if (timer?.told !== told) timers.set(element, (timer = { told, ends: Date.now() + Number(element.getAttribute(attribute)) }));
    return Math.max(0, timer.ends - Date.now());
  };

  const tick = () => {
    for (const clock of document.querySelectorAll("[data-left]")) {
      const seconds = Math.ceil(left(clock, "data-left") / 1000);
      clock.textContent = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
      clock.classList.toggle("urgent", seconds <= 5);
    }
    for (const control of document.querySelectorAll("[data-hidden-for]")) {
      control.toggleAttribute("hidden", left(control, "data-hidden-for") > 0);
    }
  };
  whenChanged(tick);
  setInterval(tick, 250);
}
