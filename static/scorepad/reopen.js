// Gives the service worker a scorepad as it stands, to show when the server cannot. See static/worker/scorepads.js.
if (thisGame) {
  // The rest of the page is kept as it was drawn, with no sheet open and nothing to announce.
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  for (const passing of page.querySelectorAll(".shield, #notice > *")) passing.remove();
  for (const sheet of page.querySelectorAll("dialog")) sheet.removeAttribute("open");
  const files = [...page.querySelectorAll("[src^='/static/'], link[href^='/static/']:not([rel=apple-touch-icon])")];

  let kept = "";
  const keep = async () => {
    const { active } = await navigator.serviceWorker.ready;
    const table = byId("table");
    const { version, stamp, matchup = "" } = table?.dataset ?? {};
    const wanted = tableFooting() !== undefined || queueOf(thisGame).length > 0;
    const edition = [version, stamp, wanted].join();
    if (!table || edition === kept) return;
    kept = edition;
    page.querySelector("#table")?.replaceWith(table.cloneNode(true));
    active?.postMessage({
      path: thisGame,
      title: matchup,
      visitor: byId("waiting")?.dataset.visitor,
      html: wanted ? "<!DOCTYPE html>" + page.outerHTML : "",
      files: ["{{faces.svg}}", ...files.map((file) => file.getAttribute("src") ?? file.getAttribute("href"))],
    });
  };
  if (navigator.serviceWorker) whenQueued(keep);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    kept = "";
    keep();
  });

  // With no worker, a link would lead to the browser's own error, and there would be no way back.
  document.addEventListener("click", (event) => {
    const banner = byId("offline");
    if (navigator.serviceWorker?.controller || !banner || banner.hidden || !around(event, "a[href^='/']:not([aria-haspopup=dialog])")) return;
    event.preventDefault();
    banner.animate({ opacity: [0, 1] }, 300);
    speak(banner.textContent);
  });
}

// The offline page lists those that are kept.
(async () => {
  const list = byId("kept");
  if (!list || !window.caches) return;
  for (const path of (await caches.keys()).filter((name) => name.startsWith("/games/"))) {
    const title = (await caches.match(path, { cacheName: path }))?.headers.get("Title");
    if (!title) continue;
    list.append(Object.assign(document.createElement("a"), { className: "button", href: path, textContent: decodeURIComponent(title) }));
    list.hidden = false;
  }
})();
