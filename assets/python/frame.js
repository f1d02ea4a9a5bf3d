// The sandboxed frame, whose origin is its own and whose policy allows no request. Its workers inherit both. It runs no
// student's code itself: it starts a worker for each interpreter, and ends it.
(() => {
  /** A module can come from nowhere else here. @param {ArrayBuffer} bytes @returns {Promise<string>} */
  const scriptAddress = (bytes) =>
    new Promise((resolve, reject) => {
      const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
      reader.readAsDataURL(new Blob([bytes], { type: "text/javascript" }));
    });

  /** Boots Python once, and keeps its memory. Every interpreter starts from that. @param {Record<string, ArrayBuffer>} files */
  async function boot(files) {
    const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
    const script = await scriptAddress(files["interpreter.js"]);
    const pyodide = {
      loader: await scriptAddress(files["pyodide.mjs"]),
      glue: await scriptAddress(files["pyodide.asm.mjs"]),
      wasm: await WebAssembly.compile(files["pyodide.asm.wasm"]),
      library: files["python_stdlib.zip"],
      lock: text("pyodide-lock.json"),
    };
    /** @param {object} message @param {MessagePort} port */
    const startWorker = (message, port) => {
      const worker = new Worker(script, { type: "module" });
      worker.postMessage({ pyodide, ...message }, [port]);
      return worker;
    };

    const { port1, port2 } = new MessageChannel();
    const first = startWorker({ runner: text("runner.py") }, port2);
    const { data: snapshot } = await new Promise((resolve, reject) => {
      port1.onmessage = resolve;
      first.onerror = reject;
    });
    first.terminate();
    if (!snapshot) throw new Error("Python did not start.");
    return (/** @type {MessagePort} */ port) => startWorker({ snapshot }, port);
  }

  onmessage = async ({ source, data: files, ports: [page] }) => {
    if (source !== parent) return;
    onmessage = null;
    const startInterpreter = await boot(files).catch(() => undefined);
    /** @type {Map<number, Worker>} */
    const workers = new Map();
    // A number with a port starts an interpreter, and the number alone ends it.
    page.onmessage = ({ data: number, ports: [port] }) => {
      if (port && startInterpreter) return workers.set(number, startInterpreter(port));
      workers.get(number)?.terminate();
      workers.delete(number);
    };
    page.postMessage(startInterpreter ? "ready" : null);
  };
})();
