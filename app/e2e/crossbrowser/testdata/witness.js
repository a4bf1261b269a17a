// Tells the relay of whatever the console would show as an error.
{
  /** @param {string} what */
  const complain = (what) => navigator.sendBeacon("/complaints", `${location.pathname}: ${what}`);
  addEventListener("error", (event) => complain(event.message ?? `${event.target.outerHTML} did not load`), true);
  addEventListener("unhandledrejection", ({ reason }) => complain(`unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", (event) => complain(`${event.violatedDirective} refused ${event.blockedURI}`));
  // Leaving a page cuts off whatever it was fetching, which htmx logs. That is no fault of the page.
  let leaving = false;
  addEventListener("beforeunload", () => (leaving = true));
  console.error = (...parts) => {
    const text = parts.join(" ");
    if (!(leaving && /Load failed|NetworkError/.test(text))) complain(text);
  };
}
