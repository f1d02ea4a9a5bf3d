// Starts the app, its later parts and its worker, and does what must work without it: the crash screen and the offline copy.
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
  /** Where a program's two files are. @param {Element | null} meta */
  const filesIn = (meta) => /** @type {{script: string, wasm: string}} */ (/** @type {HTMLElement} */ (meta).dataset);
  const appFiles = filesIn(element("app-files"));
  const workerFiles = filesIn(element("worker-files"));
  /** The files of the later parts. An app that is not split has none. */
  const bundles = [...document.querySelectorAll("meta[data-parts]")].map((meta) => ({
    parts: meta.getAttribute("data-parts")?.split(" ") ?? [],
    pieces: meta.getAttribute("data-pieces")?.split(" ") ?? [],
    download: onceItWorks(async () => WebAssembly.compile(await bytesAt(filesIn(meta).wasm))),
  }));
  const isOfflineCopy = appFiles.wasm.startsWith("data:");
  const untouchedPage = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  const NEEDS = element("too-old").querySelector("span")?.textContent;
  const ownSource = document.currentScript?.textContent;
  /** The first page has the line to itself for this long, and then for as long as it needs it. */
  const HEAD_START_MS = 500;

  /** Does the work once, unless it fails. @template T @param {() => Promise<T>} work */
  function onceItWorks(work) {
    /** @type {Promise<T> | undefined} */
    let attempt;
    return () =>
      (attempt ??= work().catch((error) => {
        attempt = undefined;
        throw error;
      }));
  }

  /** @param {string} cause @param {string} link */
  function crash(cause, link) {
    if (!element("crash").hidden) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    element("app").hidden = true;
    element("crash").hidden = false;
    element("crash-cause").textContent = cause;
    element("crash-link").value = link;
    /** @param {string} target */
    const restartAt = (target) => () => {
      history.replaceState(history.state, "", target);
      location.reload();
    };
    element("crash-reload").onclick = restartAt(link);
    element("crash-home").onclick = restartAt("#/");
    element("crash-reload").focus();
  }

  /** @param {string} address */
  async function fetched(address) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${address}.`);
    const file = await response.blob();
    // Some hosts answer for a missing file with a page.
    const start = await file.slice(0, 200).text();
    if (start.trimStart().startsWith("<")) throw new Error(`The server lacks ${address}.`);
    return file;
  }

  /** @param {Blob} blob @param {CompressionStream | DecompressionStream} filter */
  const filtered = (blob, filter) => new Response(blob.stream().pipeThrough(filter)).blob();

  /** @param {Blob} blob @param {string} type @returns {Promise<string>} */
  const dataAddress = (blob, type) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = reject;
      reader.readAsDataURL(new Blob([blob], { type }));
    });

  /** A file as the offline copy holds it. @param {string} address */
  const packedAddress = async (address) =>
    dataAddress(await filtered(await fetched(address), new CompressionStream("gzip")), "application/gzip");

  /** This page as it was before the app started, with the app's and the worker's files written into it. */
  async function offlineCopy() {
    const page = /** @type {HTMLElement} */ (untouchedPage.cloneNode(true));
    if (!isOfflineCopy) {
      for (const files of [...page.querySelectorAll("meta[data-wasm]")].map(filesIn)) {
        files.wasm = await packedAddress(files.wasm);
        if (files.script) files.script = await packedAddress(files.script);
      }
      page.querySelector("link[rel=icon]")?.setAttribute("href", "data:,");
    }
    for (const script of page.querySelectorAll("script")) if (script.textContent !== ownSource) script.remove();
    return `<!doctype html>\n${page.outerHTML}`;
  }

  /** @param {string} address */
  async function unpacked(address) {
    const download = await fetched(address);
    return isOfflineCopy ? filtered(download, new DecompressionStream("gzip")) : download;
  }

  /** A script from a Blob runs whatever type the host gives its file. @param {string} address */
  const scriptAddress = async (address) =>
    URL.createObjectURL(new Blob([await unpacked(address)], { type: "text/javascript" }));

  let mayRunBlobs = true;

  /** @returns {Promise<{default: (source: object) => Promise<WebAssembly.Exports>}>} */
  async function importGlue() {
    if (isOfflineCopy) return import(await dataAddress(await unpacked(appFiles.script), "text/javascript"));
    return import(await scriptAddress(appFiles.script)).catch(() => {
      // A host's content security policy may allow its own files alone.
      mayRunBlobs = false;
      return import(new URL(appFiles.script, location.href).href);
    });
  }

  /** Passing bytes to WebAssembly makes the server's MIME type irrelevant. @param {string} address */
  const bytesAt = async (address) => (await unpacked(address)).arrayBuffer();

  /** The app may ask for a part before its start has returned these. @type {Promise<WebAssembly.Exports>} */
  let mainExports;
  /** @type {Promise<unknown>[]} */
  const awaitedParts = [];

  /** Several bundles may hold a piece. Linking it twice would reset its variables. @type {Map<string, unknown>} */
  const linkedPieces = new Map();

  /** Puts a bundle's functions and data into the main part's table and memory. @param {(typeof bundles)[0]} bundle */
  async function link({ pieces, download }) {
    const [file, exports] = await Promise.all([download(), mainExports]);
    for (const piece of pieces.filter((piece) => !linkedPieces.has(piece))) {
      const [wasm] = WebAssembly.Module.customSections(file, piece);
      linkedPieces.set(piece, WebAssembly.instantiate(wasm, { __wasm_split: exports }));
    }
    await Promise.all(pieces.map((piece) => linkedPieces.get(piece)));
  }

  /** What `wasm_split` calls for a part. It names a function in the table, which is told whether the part came. */
  const partLoaders = Object.fromEntries(
    bundles.flatMap(({ parts }) => parts).map((part) => [`__wasm_split_load_${part}`, loadPart.bind(undefined, part)]),
  );

  /** @param {string} part @param {number} callback @param {number} argument */
  async function loadPart(part, callback, argument) {
    const linking = Promise.all(bundles.filter(({ parts }) => parts.includes(part)).map(link));
    awaitedParts.push(linking);
    const [{ status }] = await Promise.allSettled([linking]);
    const table = /** @type {WebAssembly.Table} */ ((await mainExports).__indirect_function_table);
    table.get(callback)(argument, status === "fulfilled");
  }

  const downloadWorker = onceItWorks(() =>
    Promise.all([
      mayRunBlobs ? scriptAddress(workerFiles.script) : workerFiles.script,
      // Compiled here, it is compiled once for all workers.
      bytesAt(workerFiles.wasm).then(WebAssembly.compile),
    ]),
  );

  /** It starts none itself, since whoever asked may be gone by then, and nobody would end that worker. */
  async function workerStarter() {
    const [script, wasm] = await downloadWorker();
    return () => {
      const worker = new Worker(script);
      worker.postMessage(wasm);
      return worker;
    };
  }

  /** These are the newest features that the app uses. */
  const isRecentBrowser = () =>
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    typeof DecompressionStream === "function";

  /** Asks for the first page's part before the app does, so that the line is not idle while the app starts. */
  function downloadFirstPart() {
    const route = location.hash.match(/^#\/([\w-]+)/)?.[1] ?? "";
    // Every other part is named after its route. A wrong guess costs only time.
    const part = ["clock", "crime", "guessing-game", "art"].includes(route) ? "exercises" : route;
    for (const { parts, download } of bundles) if (parts.includes(part)) download().catch(() => undefined);
  }

  async function start() {
    if (typeof WebAssembly !== "object")
      throw new Error(`This browser has no WebAssembly, or it is turned off. ${NEEDS}`);
    if (!isRecentBrowser()) throw new Error(`This browser is too old. ${NEEDS}`);
    const main = Promise.all([importGlue(), bytesAt(appFiles.wasm)]);
    downloadFirstPart();
    const [glue, wasm] = await main;
    mainExports = glue.default({ module_or_path: wasm });
    await mainExports;
  }

  async function workOffline() {
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    await Promise.allSettled(awaitedParts);
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
    // `trunk serve` adds a script that reloads the page. A cache would only be in its way.
    const isDevelopment = [...document.scripts].some(
      ({ text }) => text !== ownSource && text.includes(".well-known/trunk"),
    );
    if (isDevelopment) await (await navigator.serviceWorker.getRegistration())?.unregister();
    else await navigator.serviceWorker.register("service-worker.js");
  }

  /** Without a service worker, as on plain HTTP or with storage blocked, this tab at least gets all its pages. */
  async function downloadParts() {
    await Promise.allSettled(bundles.map(({ download }) => download()));
  }

  Object.assign(window, { commonPrograms: { crash, offlineCopy, partLoaders, workerStarter } });
  // Running out of memory, and exceptions thrown through wasm, bypass Rust's panic hook.
  /** @param {unknown} error @param {string} [source] */
  const onError = (error, source = "") => {
    const trace = `${source} ${error instanceof Error ? error.stack : ""}`;
    if (error instanceof WebAssembly.RuntimeError || trace.includes("wasm")) crash(String(error), location.href);
  };
  addEventListener("error", (event) => onError(event.error, event.filename));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  // A file that misses its target would otherwise replace the page.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
  if (matchMedia("(prefers-color-scheme: dark)").matches) document.documentElement.dataset.theme = "dark";
  element("loading").hidden = false;
  start().then(
    () => (isOfflineCopy ? undefined : workOffline().catch(downloadParts)),
    (error) => {
      const advice =
        error.name === "CompileError" ? `The file is damaged, or the browser too old. ${NEEDS}` : error.message;
      crash(`The app could not start. ${advice}`, location.href);
    },
  );
})();
