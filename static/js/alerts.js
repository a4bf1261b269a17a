// Switches web push on and off for this device. The browser's question comes only after a tap on the switch.
{
  const panel = byId("alert-switch");

  /** @param {string} state */
  const show = (state) => {
    const focused = panel?.contains(document.activeElement);
    for (const part of panel?.querySelectorAll("[data-when]") ?? []) part.toggleAttribute("hidden", !part.matches(`[data-when~=${state}]`));
    document.documentElement.classList.toggle("alerted", state === "on");
    if (focused) byId(state === "on" ? "alerts-off" : "alerts-on")?.focus();
  };

  /**
   * @param {PushSubscription} subscription
   * @param {"on" | "off"} alerts
   */
  const tell = async (subscription, alerts) => {
    const body = new URLSearchParams({ alerts, endpoint: subscription.endpoint, ...subscription.toJSON().keys });
    const reply = await fetch("/me/alerts", { method: "POST", body, headers: { "Expects-Cookie": "true" } });
    if (!reply.ok) throw new Error(reply.statusText);
  };

  const switchOn = async () => {
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return show(permission === "denied" ? "denied" : "off");
    const [{ pushManager }, key] = await Promise.all([navigator.serviceWorker.ready, fetch("/me/alerts/key")]);
    await (await pushManager.getSubscription())?.unsubscribe(); // it may be for another key
    await tell(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: await key.text() }), "on");
    show("on");
  };

  const switchOff = async () => {
    const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
    await subscription?.unsubscribe();
    show("off");
    if (subscription) await tell(subscription, "off").catch(() => {}); // or else the push service tells the server
  };

  const start = async () => {
    if (!isSecureContext) return show("insecure");
    // Only Safari on an iPhone or iPad has "standalone" and lacks push.
    if (!("PushManager" in window && navigator.serviceWorker)) return show("standalone" in navigator && !navigator.standalone ? "uninstalled" : "unsupported");
    if (Notification.permission === "denied") return show("denied");
    show("off");
    const registration = await navigator.serviceWorker.ready;
    const subscription = await registration.pushManager.getSubscription();
    if (!subscription) return;

    const dismiss = async () => {
      if (!document.hidden) for (const alert of await registration.getNotifications({ tag: location.pathname })) alert.close();
    };
    document.addEventListener("visibilitychange", dismiss);
    await dismiss();

    // A browser may change its subscription, and a device its player or language, so the server is told once a visit.
    const told = [subscription.endpoint, panel?.dataset.player, document.documentElement.lang].join();
    if (sessionStorage.getItem("tenthousand.alerts") !== told) await tell(subscription, "on");
    sessionStorage.setItem("tenthousand.alerts", told);
    show("on");
  };

  if (panel) start().catch(() => {});
  byId("alerts-on")?.addEventListener("click", () => switchOn().catch(() => show("failed")));
  byId("alerts-off")?.addEventListener("click", () => switchOff().catch(() => {}));
}
