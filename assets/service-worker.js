// Makes the site work offline. This file is the same in every deployment, so updates ride on the page: it is fetched
// from the network first, the hashed files that it names are cached, and only then is the page itself stored.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const CACHE = `common-programs ${PAGE}`;
const UNHASHED = ["icon.svg", "manifest.json"].map((name) => new URL(name, PAGE).href);
/** On a network that hangs, the stored page is shown after this long. */
const PATIENCE_MS = 4000;

/** @template T @param {T} value @returns {Promise<T>} */
const afterPatience = (value) => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, value));

/** @param {Response | undefined} page */
async function filesOf(page) {
  const names = ((await page?.clone().text()) ?? "").matchAll(/data-(?:script|wasm)="([^"]+)"/g);
  return [...names].map(([, name]) => new URL(name, PAGE).href);
}

/** Fails, and keeps what it has, unless the page is this app's and all its files can be had. @param {Response} page */
async function store(page) {
  const [cache, files] = await Promise.all([caches.open(CACHE), filesOf(page)]);
  if (!page.ok || files.length === 0) throw new Error("This is not the app's page.");
  const earlierFiles = await filesOf(await cache.match(PAGE));
  const isNew = files.join() !== earlierFiles.join();
  for (const file of files) {
    if (await cache.match(file)) continue;
    const response = await fetch(file);
    // Some hosts answer for a missing file with a page.
    if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing.`);
    await cache.put(file, response);
  }
  if (isNew) await cache.addAll(UNHASHED);
  await cache.put(PAGE, new Response(await page.blob(), { headers: { "content-type": "text/html; charset=utf-8" } }));
  // The earlier files stay for one more deployment, since an open tab may still be starting from them.
  const kept = [PAGE, ...UNHASHED, ...files, ...earlierFiles];
  if (isNew) for (const request of await cache.keys()) if (!kept.includes(request.url)) await cache.delete(request);
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  const fetching = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const storing = fetching.then((page) => store(page.clone()));
  event.waitUntil(storing.catch(() => undefined));
  if (!stored) return fetching;
  const fresh = await Promise.race([fetching, afterPatience(undefined)]).catch(() => undefined);
  if (!fresh || fresh.type === "opaqueredirect") return fresh ?? stored;
  // Slow files do not hold a new deployment back, but missing ones do.
  return Promise.race([storing.then(() => fresh), afterPatience(fresh)]).catch(() => stored);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(PAGE, { cache: "no-cache" })
      .then(store)
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate") {
    if ([PAGE, `${PAGE}index.html`].includes(address)) event.respondWith(openPage(event));
  } else if (request.method === "GET" && address.startsWith(PAGE)) {
    event.respondWith(
      caches.match(request, { cacheName: CACHE, ignoreVary: true }).then((cached) => cached ?? fetch(request)),
    );
  }
});
