// Only a secure site has service workers.
addEventListener("load", () => navigator.serviceWorker?.register("/worker.js").catch(() => {}));
navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(document.documentElement.lang));

// A scorepad's entries that still wait are sent from any page, by the script that a scorepad has anyway.
try {
  if (!document.querySelector("[src*='/scorepad.']") && Object.keys(localStorage).join().includes("tenthousand.entry.")) {
    document.head.append(Object.assign(document.createElement("script"), { src: "{{scorepad.js}}" }));
  }
} catch {
  // Where storage is blocked, none outlasts its page.
}

// The offline page stands at the address that was asked for, and gives way to it.
if (byId("retry") && location.pathname !== "/offline") {
  setInterval(() => fetch("/healthz", { cache: "no-store" }).then(({ ok }) => ok && location.reload(), () => {}), 2000);
}
