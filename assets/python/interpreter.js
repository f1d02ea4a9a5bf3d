// One interpreter, in a worker of the sandboxed frame. It is the terminal of the program that runner.py runs, and keeps
// its limits. The program can reach all that is here, so the page trusts nothing that comes back.
const MEGABYTE = 1024 * 1024;
const PAGE_BYTES = 65536;
const MOST_PRINTED_MEGABYTES = 1;
const MOST_WRITTEN_MEGABYTES = 64;
const MOST_MEMORY_MEGABYTES = 512;
const MOST_ROWS = 2000;
const SIGINT = 2;
const LINE_FEED = 10;
/** Python asks for signals so often that reading the clock each time would slow it. */
const ASKS_PER_LOOK = 200;
/** A longer gap between two looks at the clock is the computer's sleep, and not the program's time. */
const LONGEST_GAP_MS = 2000;

/** @typedef {{typed: (string | null)[], seconds: number, patience_ms: number}} RunRequest */

/** The keyboard and the screen of one run. */
class Terminal {
  /** Why the program is being stopped, as `homework::play::Ending` has it. @type {unknown} */
  ending = undefined;
  /** What was shown up to the last line that was typed, and what has been printed since. */
  earlier = "";
  latest = "";
  /** For each row on the screen, the line of the program that ended it. @type {number[]} */
  rowLines = [];
  line = 0;
  printedBytes = 0;
  writtenBytes = 0;
  unread = new Uint8Array();
  decoder = new TextDecoder();
  asks = 0;
  lookedAtMs = performance.now();

  /** @param {RunRequest} request */
  constructor(request) {
    this.request = request;
    this.leftMs = request.patience_ms;
  }

  isStopped = () => this.ending !== undefined;
  printsFrom = (/** @type {number} */ line) => void (this.line = line);

  /** @param {unknown} ending */
  stop(ending) {
    this.ending ??= ending;
  }

  /** A line at a time, as from a keyboard. `null` among the typed lines is Ctrl-D. @param {Uint8Array} buffer */
  read(buffer) {
    if (this.unread.length === 0 && !this.isStopped()) {
      const line = this.request.typed.shift();
      if (line === undefined) this.stop("waited");
      else {
        const echo = line === null ? "" : `${line}\n`;
        [this.earlier, this.latest] = [this.earlier + this.latest + echo, ""];
        if (echo) this.rowLines.push(this.line);
        this.unread = new TextEncoder().encode(echo);
      }
    }
    const part = this.unread.subarray(0, buffer.length);
    buffer.set(part);
    this.unread = this.unread.subarray(part.length);
    return part.length;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    if (this.isStopped()) return bytes.length;
    const shown = bytes.slice(0, MOST_PRINTED_MEGABYTES * MEGABYTE - this.printedBytes);
    this.printedBytes += shown.length;
    this.latest += this.decoder.decode(shown, { stream: true });
    for (const byte of shown) if (byte === LINE_FEED && this.rowLines.length < MOST_ROWS) this.rowLines.push(this.line);
    if (shown.length < bytes.length) this.stop({ "output-limit": MOST_PRINTED_MEGABYTES });
    return bytes.length;
  }

  /** Between two signals, Python has to get through its handler. */
  signal() {
    if (++this.asks % ASKS_PER_LOOK !== 0) return 0;
    const now = performance.now();
    this.leftMs -= Math.min(now - this.lookedAtMs, LONGEST_GAP_MS);
    this.lookedAtMs = now;
    if (this.leftMs < 0) this.stop({ "time-limit": this.request.seconds });
    return this.isStopped() ? SIGINT : 0;
  }
}

/** @type {Terminal | undefined} */
let terminal;

/**
 * @typedef {{loader: string, glue: string, wasm: WebAssembly.Module, library: ArrayBuffer, lock: string}} Pyodide
 * @param {Pyodide} files @param {object} options
 */
async function load({ loader, glue, wasm, library, lock }, options) {
  // There is no network here, so what Pyodide would fetch is handed to it.
  const realFetch = fetch;
  globalThis.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import(loader), import(glue)]);
  const indexURL = "https://python.invalid/";
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, lockFileContents: lock, ...options });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** @param {any} pyodide */
function connect(pyodide) {
  pyodide.setStdin({ read: (/** @type {Uint8Array} */ buffer) => terminal?.read(buffer) });
  const screen = { write: (/** @type {Uint8Array} */ bytes) => terminal?.write(bytes) };
  pyodide.setStdout(screen);
  pyodide.setStderr(screen);
  // Pyodide expects shared memory here, which a static host does not allow. It only ever reads and clears the first cell.
  pyodide.setInterruptBuffer({
    get 0() {
      return terminal?.signal() ?? 0;
    },
    set 0(_) {},
  });

  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES <= MOST_MEMORY_MEGABYTES * MEGABYTE) return grow.call(this, pages);
    terminal?.stop({ "memory-limit": MOST_MEMORY_MEGABYTES });
    throw new RangeError("Past the limit.");
  };

  // Files lie outside Python's own memory.
  const { FS } = pyodide;
  const write = FS.write;
  /** @param {{node: {mode: number}}} stream @param {[Uint8Array, number, number]} rest */
  FS.write = (stream, ...rest) => {
    const [, , length] = rest;
    if (terminal && FS.isFile(stream.node.mode)) {
      terminal.writtenBytes += length;
      if (terminal.writtenBytes > MOST_WRITTEN_MEGABYTES * MEGABYTE)
        terminal.stop({ "file-limit": MOST_WRITTEN_MEGABYTES });
      if (terminal.isStopped()) return length;
    }
    return write(stream, ...rest);
  };
}

/** Gives a `homework::python::Execution`. @param {(request: string, terminal: Terminal) => string} run @param {string} request */
function execute(run, request) {
  const own = (terminal = new Terminal(JSON.parse(request)));
  let result;
  try {
    result = JSON.parse(run(request, own));
  } catch (error) {
    // `os._exit` ends the interpreter itself, and so may running out of memory.
    const { status } = /** @type {{status?: number}} */ (error);
    result = { is_spent: true, ending: status === undefined ? undefined : { exited: status } };
  }
  const { ending = result.ending, earlier, latest, rowLines } = own;
  return { ...result, ending, earlier, latest, row_lines: rowLines };
}

/** @param {MessageEvent<{pyodide: Pyodide, runner: string, snapshot?: Uint8Array}>} message */
async function start({ data: { pyodide: files, runner, snapshot }, ports: [port] }) {
  if (!snapshot) {
    const pyodide = await load(files, { _makeSnapshot: true });
    pyodide.runPython(`__file__ = "<runner>"\nexec(compile(${JSON.stringify(runner)}, __file__, "exec"))`);
    const made = pyodide.makeMemorySnapshot();
    return port.postMessage(made, [made.buffer]);
  }
  const pyodide = await load(files, { _loadSnapshot: snapshot });
  connect(pyodide);
  const run = pyodide.globals.get("run");
  port.onmessage = ({ data: request }) => {
    const execution = execute(run, request);
    const isSpent = execution.is_spent || Boolean(execution.ending?.["memory-limit"]);
    port.postMessage({ execution: JSON.stringify(execution), isSpent });
  };
  port.postMessage("ready");
}

onmessage = (message) => {
  onmessage = null;
  start(message).catch(() => message.ports[0].postMessage(null));
};
