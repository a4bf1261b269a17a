// Keeps the scorepads that this browser keeps score on, so that they reopen without a signal. Each has a cache,
// named by its path, with its own copies of the files that it needs: so it outlives a release, and goes whole.

const mostScorepads = 5;
const scorepadLife = 14 * 24 * 3600e3;

/** @param {string} name of a cache */
const isScorepad = (name) => name.startsWith("/games/");

/** @param {string} path */
const keptScorepad = (path) => caches.match(path, { cacheName: path });

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/**
 * Changes are made one at a time, so that none undoes a later one.
 * @param {() => Promise<void>} change
 */
const inTurn = (change) => (lastChange = lastChange.then(change).catch(() => {}));

/**
 * A page holds names, so it is kept only while this browser is the player whom it was drawn for.
 * @param {string | null} [visitor] who that is now, if it is known
 */
async function dropScorepads(visitor) {
  const paths = (await caches.keys()).filter(isScorepad);
  const kept = await Promise.all(paths.map(async (path) => {
    const headers = (await keptScorepad(path))?.headers;
    return { path, owner: headers?.get("Visitor"), age: Date.now() - Number(headers?.get("Kept-At") ?? 0) };
  }));
  for (const [place, { path, owner, age }] of kept.sort((a, b) => a.age - b.age).entries()) {
    if (place >= mostScorepads || age > scorepadLife || (visitor && visitor !== owner)) await caches.delete(path);
  }
}

/** @param {{path: string, title: string, visitor: string, html: string, files: string[]}} page with no html if it is no longer wanted */
async function keepScorepad({ path, title, visitor, html, files }) {
  if (!html) return void (await caches.delete(path));
  const cache = await caches.open(path);
  await Promise.all(files.map(async (file) => (await cache.match(file, { ignoreVary: true })) ?? cache.put(file, await fetchAsset(file))));
  const policy = "Content-Security-Policy";
  await cache.put(path, new Response(html, {
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      [policy]: (await fromShelf(offlinePage))?.headers.get(policy) ?? "",
      "Kept-At": String(Date.now()),
      Title: encodeURIComponent(title),
      Visitor: visitor,
    },
  }));
  for (const request of await cache.keys()) {
    if (![path, ...files].includes(new URL(request.url).pathname)) await cache.delete(request, { ignoreVary: true });
  }
  await dropScorepads();
}
