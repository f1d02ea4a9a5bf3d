// The page's side of Python: it fetches the files, sets up the sandboxed frame, and hands out interpreters.
(() => {
  const folders = /** @type {Record<string, string>} */ (document.getElementById("on-need")?.dataset);
  const FILES = {
    pyodide: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide.asm.mjs", "pyodide.mjs", "pyodide-lock.json"],
    python: ["frame.js", "interpreter.js", "runner.py"],
  };
  const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'; worker-src data:";
  const START_PATIENCE_MS = 90_000;
  /** An interpreter stops a program by itself. One that has not done so this much later is ended from outside. */
  const GRACE_MS = 3000;
  const TICK_MS = 500;
  const MOST_REPLY_CHARACTERS = 32 * 1024 * 1024;
  const CANNOT_START = "Python could not start. This browser, or the site’s security policy, does not allow it.";

  let fetchedBytes = 0;

  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address).catch(() => undefined);
    // Some hosts answer for a missing file with a page.
    if (!response?.ok || !response.body || response.headers.get("content-type")?.includes("html"))
      throw new Error(`Python could not be fetched: ${address} is out of reach. Check the connection, and try again.`);
    const counter = new TransformStream({
      transform(part, stream) {
        fetchedBytes += part.length;
        stream.enqueue(part);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  }

  /**
   * The next message, or `undefined` if none comes in time. Counting ticks leaves out the time that the computer sleeps.
   * @param {MessagePort} port @param {number} patienceMs @returns {Promise<any>}
   */
  const nextMessage = (port, patienceMs) =>
    new Promise((resolve) => {
      const finish = (/** @type {unknown} */ data) => (clearInterval(timer), resolve(data));
      const timer = setInterval(() => (patienceMs -= TICK_MS) < 0 && finish(undefined), TICK_MS);
      port.onmessage = ({ data }) => finish(data);
    });

  /** Gives the port to the frame, once Python has booted there. */
  async function openFrame() {
    fetchedBytes = 0;
    const downloads = Object.entries(FILES).flatMap(([folder, names]) =>
      names.map(async (name) => [name, await download(folders[folder] + name)]),
    );
    const files = Object.fromEntries(await Promise.all(downloads));
    const script = `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files["frame.js"]))}`;
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Python" });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script src="${script}"></script>`;
    const { port1, port2 } = new MessageChannel();
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [port2, ...Object.values(files)]);
    document.body.append(frame);
    if (await nextMessage(port1, START_PATIENCE_MS)) return port1;
    frame.remove();
    throw new Error(CANNOT_START);
  }

  /** @type {Promise<MessagePort> | undefined} */
  let opening;
  let workerCount = 0;

  /** A worker that has run nobody's code. */
  async function startWorker() {
    const frame = await (opening ??= openFrame()).catch((error) => {
      // The next need tries again.
      opening = undefined;
      throw error;
    });
    const [number, { port1: port, port2 }] = [++workerCount, new MessageChannel()];
    frame.postMessage(number, [port2]);
    const end = () => (port.close(), frame.postMessage(number));
    if (await nextMessage(port, START_PATIENCE_MS)) return { port, end };
    end();
    throw new Error(CANNOT_START);
  }

  /** One worker stands ready, so that a press of Run does not wait for it. @type {ReturnType<startWorker> | undefined} */
  let spare;

  function prepare() {
    const starting = (spare ??= startWorker());
    starting.catch(() => spare === starting && (spare = undefined));
    return starting;
  }

  /** For the runs of one student's program, one at a time. */
  class Interpreter {
    /** @type {ReturnType<startWorker> | undefined} */
    #worker;

    /** From a `homework::python::Request` to an `Execution`, both as JSON. @param {string} request */
    async run(request) {
      if (!this.#worker) [this.#worker, spare] = [prepare(), undefined];
      const { port } = await this.#worker;
      const { seconds, patience_ms } = JSON.parse(request);
      port.postMessage(request);
      const reply = await nextMessage(port, patience_ms + GRACE_MS);
      if (reply?.isSpent !== false) this.#endWorker();
      if (reply === undefined) return JSON.stringify({ ending: { "time-limit": seconds } });
      const execution = reply?.execution;
      return typeof execution === "string" && execution.length <= MOST_REPLY_CHARACTERS ? execution : "";
    }

    #endWorker() {
      this.#worker?.then(({ end }) => end()).catch(() => undefined);
      this.#worker = undefined;
    }

    close() {
      this.#endWorker();
      if (opening) prepare();
    }
  }

  const fetchedShare = () => Math.min(1, fetchedBytes / Number(folders.pyodideBytes));
  Object.assign(window, { commonPython: { prepare, fetchedShare, open: () => new Interpreter() } });
})();
