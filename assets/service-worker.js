// Makes the site work offline. This file is the same in every deployment, so updates ride on the page: it is fetched
// from the network first, the hashed files that it names are cached, and only then is the page itself stored.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
/** Not every host answers for a folder with its index. */
const INDEX = `${PAGE}index.html`;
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
  const files = await filesOf(page);
  if (!page.ok || files.length === 0) throw new Error("This is not the app's page.");
  const cache = await caches.open(CACHE);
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

/** Whether the host has answered that the app is not here. A host in trouble has not. @param {Response} answer */
async function isRefusal(answer) {
  return answer.ok ? (await filesOf(answer)).length === 0 : [401, 403, 404, 410].includes(answer.status);
}

/** Once the app is gone from its host, nothing of it stays in the way of what comes next. */
async function retireIfGone() {
  if (!(await isRefusal(await fetch(INDEX, { cache: "no-cache" })))) return;
  await caches.delete(CACHE);
  await worker.registration.unregister();
}

/** @param {FetchEvent} event */
async function openPage(event) {
  const stored = await caches.match(PAGE, { cacheName: CACHE });
  const fetching = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const storing = fetching.then((page) => store(page.clone()));
  event.waitUntil(storing.catch(() => undefined));
  if (!stored) return fetching;
  const fresh = await Promise.race([fetching, afterPatience(undefined)]).catch(() => undefined);
  if (!fresh) return stored;
  if (fresh.type === "opaqueredirect" || (await isRefusal(fresh))) {
    event.waitUntil(retireIfGone().catch(() => undefined));
    return fresh;
  }
  // Slow files do not hold a new deployment back, but missing ones do.
  return Promise.race([storing.then(() => fresh), afterPatience(fresh)]).catch(() => stored);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(INDEX, { cache: "no-cache" })
      .then(store)
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate") {
    if ([PAGE, INDEX].includes(address)) event.respondWith(openPage(event));
  } else if (request.method === "GET" && address.startsWith(PAGE)) {
    event.respondWith(
      caches.match(request, { cacheName: CACHE, ignoreVary: true }).then((cached) => cached ?? fetch(request)),
    );
  }
});
