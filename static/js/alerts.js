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

  // Only a stored player's page has this header. A newcomer is stored by their tap, and by nothing else here.
  let stored = "Expects-Cookie" in JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}");

  const me = panel?.dataset.player ?? "";

  // Who switched alerts on, so that they come back for nobody else. It is in a cache because the service worker reads it too.
  const subscriber = async () => (await caches.match("/me/alerts", { cacheName: "alerts" }))?.text();
  const noteSubscriber = async () => (await caches.open("alerts")).put("/me/alerts", new Response(me));

  /**
   * The server refuses a page that was drawn for a player whom this browser no longer is.
   * @param {PushSubscription} subscription
   * @param {"on" | "off" | "renew"} alerts
   * @returns {Promise<boolean>} false if there is no such subscription to renew
   */
  const tell = async (subscription, alerts) => {
    const body = new URLSearchParams({ alerts, endpoint: subscription.endpoint, ...subscription.toJSON().keys });
    if (stored) body.set("player", me);
    const reply = await fetch("/me/alerts", { method: "POST", body, headers: stored ? { "Expects-Cookie": "true" } : {} });
    if (!reply.ok && !(alerts === "renew" && reply.status === 404)) throw new Error(reply.statusText);
    return reply.ok;
  };

  /** @param {PushSubscription} subscription */
  const keyOf = ({ options }) => {
    const bytes = new Uint8Array(options?.applicationServerKey ?? new ArrayBuffer(0));
    return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  };

  /**
   * Leaves the browser and the server with the same subscription, for the site's present key. One that
   * the server lacks is replaced, not sent again: its push service may have said that it is gone.
   * @param {PushManager} pushManager
   * @param {PushSubscription | null} old
   * @param {boolean} wanted this player has asked for alerts, and so gets them even if the server has forgotten
   * @returns {Promise<boolean>} whether alerts are on
   */
  const subscribe = async (pushManager, old, wanted) => {
    const [reply, known] = await Promise.all([fetch("/me/alerts/key"), old && stored && tell(old, "renew")]);
    if (!reply.ok) throw new Error(reply.statusText);
    if (!known && !wanted) return false;
    const key = await reply.text();
    if (old && known) {
      if (keyOf(old) === key) return true;
      await tell(old, "off");
    }
    await old?.unsubscribe();
    return tell(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }), "on");
  };

  /**
   * Tabs share one subscription, so they take turns with it.
   * @param {(pushManager: PushManager, subscription: PushSubscription | null) => Promise<void>} work
   */
  const inTurn = async (work) => {
    const { pushManager } = await navigator.serviceWorker.ready;
    await navigator.locks.request("alerts", async () => work(pushManager, await pushManager.getSubscription()));
  };

  const switchOn = async () => {
    const permission = await Notification.requestPermission();
    if (permission !== "granted") return show(permission === "denied" ? "denied" : "off");
    await inTurn(async (pushManager, subscription) => {
      stored = await subscribe(pushManager, subscription, true);
      await noteSubscriber();
      show("on");
    });
  };

  const switchOff = () =>
    inTurn(async (_, subscription) => {
      await subscription?.unsubscribe();
      await caches.delete("alerts");
      show("off");
      if (subscription) await tell(subscription, "off").catch(() => {}); // or else the push service tells the server
    });

  // The browser may change its subscription, the server drop it or change its key, and the device its player or language.
  const check = () =>
    inTurn(async (pushManager, subscription) => {
      if (Notification.permission === "denied") return show("denied");
      const on = subscription && stored && (await subscribe(pushManager, subscription, (await subscriber()) === me));
      if (on) await noteSubscriber();
      show(on ? "on" : "off");
    }).catch(() => show("off"));

  // Safari does not find alerts by their tag.
  const dismiss = async () => {
    for (const alert of await (await navigator.serviceWorker.ready).getNotifications()) if (alert.tag === location.pathname) alert.close();
  };

  const start = () => {
    if (!isSecureContext) return show("insecure");
    // Only Safari on an iPhone or iPad has "standalone" and lacks push.
    if (!("PushManager" in window && navigator.serviceWorker)) return show("standalone" in navigator && !navigator.standalone ? "uninstalled" : "unsupported");
    show(Notification.permission === "denied" ? "denied" : "off");
    const whenSeen = () => document.hidden || Promise.allSettled([check(), dismiss()]);
    document.addEventListener("visibilitychange", whenSeen);
    whenSeen();
  };

  if (panel) start();
  byId("alerts-on")?.addEventListener("click", () => switchOn().catch(() => show("failed")));
  byId("alerts-off")?.addEventListener("click", () => switchOff().catch(() => {}));
}
