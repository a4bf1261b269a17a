// Only a secure site has service workers.
addEventListener("load", () => navigator.serviceWorker?.register("/worker.js").catch(() => {}));
navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(document.documentElement.lang));

// The offline page stands at the address that was asked for, and gives way to it.
if (byId("retry") && location.pathname !== "/offline") {
  setInterval(() => fetch("/healthz", { cache: "no-store" }).then(({ ok }) => ok && location.reload(), () => {}), 2000);
}
