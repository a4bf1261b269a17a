// Tells the relay of whatever the console would show as an error.
{
  /** @param {string} what */
  const complain = (what) => navigator.sendBeacon("/complaints", `${location.pathname}: ${what}`);
  addEventListener("error", (event) => complain(event.message ?? `${event.target.outerHTML} did not load`), true);
  addEventListener("unhandledrejection", ({ reason }) => complain(`unhandled: ${reason}`));
  addEventListener("securitypolicyviolation", (event) => complain(`${event.violatedDirective} refused ${event.blockedURI}`));
  console.error = (...parts) => complain(parts.join(" "));
}
