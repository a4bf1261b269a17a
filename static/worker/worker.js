// Shows a page of our own where the browser would show its error. It keeps no
// other page, so an old table can never pass for a live one. It also shows alerts.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const offlinePage = "/offline";
// These names change with their contents, and a changed worker is installed afresh.
const assets = ["{{site.css}}", "{{site.js}}", "{{outfit.woff2}}", "{{icon.svg}}"];
const shelf = assets.join();

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(shelf).then((cache) => cache.addAll([offlinePage, ...assets])).then(() => worker.skipWaiting()));
});

async function takeOver() {
  for (const name of await caches.keys()) if (name !== shelf) await caches.delete(name);
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** @param {string} language that of a page which has just been opened */
async function keepOfflinePageIn(language) {
  const cache = await caches.open(shelf);
  const kept = await cache.match(offlinePage, { ignoreVary: true });
  if (kept?.headers.get("Content-Language") === language) return;
  const fresh = await fetch(offlinePage + "?lang=" + language).catch(() => undefined);
  if (fresh?.ok) await cache.put(offlinePage, fresh);
}
worker.addEventListener("message", (event) => event.waitUntil(keepOfflinePageIn(event.data)));

/** @param {FetchEvent} event */
async function page({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    // Trying again must not repeat a post, so it leads back to the page that it came from.
    if (request.method !== "GET") return Response.redirect(request.referrer, 303);
    return (await caches.match(offlinePage, { ignoreVary: true })) ?? Response.error();
  }
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Another site's post is left alone: sent on from here, it could look like one of ours.
  const safe = request.method === "GET" || request.referrer.startsWith(location.origin + "/");
  if (request.mode === "navigate" && safe) event.respondWith(page(event));
  else if (assets.includes(new URL(request.url).pathname)) event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

// A game's alerts share a tag, so a new one replaces the last. The tag is also where a tap leads.
worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, game: string}} */
  const { title, body, game } = event.data?.json();
  const options = { body, tag: "/games/" + game, renotify: true, icon: "{{icon-192.png}}" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} path */
async function openTable(path) {
  const pages = await worker.clients.matchAll({ type: "window" });
  await (pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? worker.clients.openWindow(path));
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
