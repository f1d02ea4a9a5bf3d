// Makes the site work offline. This file is the same in every deployment, so updates ride on the page: it is fetched
// from the network first, the hashed files that it names are cached, and only then is the page itself stored.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
/** Not every host answers for a folder with its index. */
const INDEX = `${PAGE}index.html`;
const CACHE = `common-programs ${PAGE}`;
/** Large files lie in `on-need/NAME/VERSION/`. They are stored when first fetched, and outlast deployments. */
const ON_NEED = `${PAGE}on-need/`;
const ON_NEED_CACHE = `common-programs ${ON_NEED}`;
const UNHASHED = ["icon.svg", "manifest.json"].map((name) => new URL(name, PAGE).href);
/** On a network that hangs, the stored page is shown after this long. */
const PATIENCE_MS = 4000;

/** @template T @param {T} value @returns {Promise<T>} */
const afterPatience = (value) => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, value));

/** Some hosts answer for a missing file with a page. @param {Response} response */
const isFile = (response) => response.status === 200 && !response.headers.get("content-type")?.includes("html");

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
    if (!isFile(response)) throw new Error(`${file} is missing.`);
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
  await caches.delete(ON_NEED_CACHE);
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

/** Stores the file, and drops those of its name's other versions. @param {string} address @param {Response} file */
async function storeOnNeed(address, file) {
  const cache = await caches.open(ON_NEED_CACHE);
  await cache.put(address, file);
  /** @param {string} stored */
  const folders = (stored) => stored.slice(ON_NEED.length).split("/");
  const [name, version] = folders(address);
  for (const request of await cache.keys()) {
    const [otherName, otherVersion] = folders(request.url);
    if (otherName === name && otherVersion !== version) await cache.delete(request);
  }
}

/** @param {FetchEvent} event @param {string} address */
async function openOnNeed(event, address) {
  const stored = await caches.match(address, { cacheName: ON_NEED_CACHE, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  // Where storage is full, the file still reaches the page.
  if (isFile(response)) event.waitUntil(storeOnNeed(address, response.clone()).catch(() => undefined));
  return response;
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
  } else if (request.method === "GET" && address.startsWith(ON_NEED)) {
    event.respondWith(openOnNeed(event, address));
  } else if (request.method === "GET" && address.startsWith(PAGE)) {
    event.respondWith(
      caches.match(request, { cacheName: CACHE, ignoreVary: true }).then((cached) => cached ?? fetch(request)),
    );
  }
});
