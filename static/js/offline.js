// Only a secure site has service workers. Another language makes it another worker, which keeps its own offline page.
addEventListener("load", () => navigator.serviceWorker?.register("/worker.js?lang=" + document.documentElement.lang).catch(() => {}));

// The offline page stands at the address that was asked for, and gives way to it.
if (byId("retry") && location.pathname !== "/offline") {
  setInterval(() => fetch("/healthz", { cache: "no-store" }).then(({ ok }) => ok && location.reload(), () => {}), 2000);
}
