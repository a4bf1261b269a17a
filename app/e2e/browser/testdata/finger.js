// A test's finger, which runs before the page's own script. A test is far quicker than a person, or on a busy
// machine far slower. So the finger neither waits for the guard of static/js/press.js nor races it.
window.finger = {
  patient: true, // false keeps the guard up until pause(), as for a person who presses twice
  aimedAt: "",
  missed: false,
  leaving: false,
  guard: null,
  presses: 0, // that got through to the page

  // Lets a moment pass. That ends the guard, unless it waits for an answer.
  pause() {
    if (document.querySelector(".shield") && this.guard?.time <= 500) this.guard.release();
    return !document.querySelector(".shield");
  },

  // Gives the centre of an element, once a press there would land on it.
  aim(selector) {
    const target = document.querySelector(selector);
    if (!target || this.leaving || !this.pause()) return null;
    target.scrollIntoView({ block: "nearest" });
    const box = target.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
  },

  // As aim, and the next press is withheld if the page has moved by the time that it arrives.
  reach(selector) {
    const at = this.aim(selector);
    if (at) Object.assign(this, { aimedAt: selector, missed: false });
    return at;
  },
};

{
  const { finger, setTimeout: wait } = window;
  window.setTimeout = (then, time, ...rest) => {
    // The script is minified, so the guard's timer is known only by what it does.
    const removesShield = document.querySelector(".shield") && String(then).includes(".remove()");
    if (!removesShield) return wait(then, time, ...rest);
    finger.guard = { release: then, time };
    return finger.patient ? wait(then, time) : 0;
  };

  for (const type of ["pointerdown", "mousedown", "click"]) {
    addEventListener(type, (event) => {
      if (!finger.aimedAt) return;
      finger.missed ||= !document.querySelector(finger.aimedAt)?.contains(event.target);
      if (type === "click") finger.aimedAt = "";
      if (!finger.missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, true);
  }
  addEventListener("keydown", () => (finger.aimedAt = ""), true); // a disabled control gets no click
  document.addEventListener("click", () => finger.presses++);

  // Leaving a page cuts off whatever it was fetching, which htmx logs. That is no fault of the page.
  addEventListener("beforeunload", () => (finger.leaving = true));
  const { error } = console;
  console.error = (...parts) => (finger.leaving && /Failed to fetch|Load failed|NetworkError/.test(parts.join(" "))) || error(...parts);
}
