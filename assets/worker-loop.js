// The worker's own script, which follows wasm-bindgen's glue. The first message is the wasm, and each later one a call.
/* global wasm_bindgen */
(() => {
  /** @typedef {{answer(): string, into_attachment(): Uint8Array<ArrayBuffer>}} Reply */
  /** @type {((source: object) => Promise<void>) & {reply_to(call: string, file: Uint8Array): Reply}} */
  // @ts-expect-error The glue declares it.
  const exported = wasm_bindgen;

  /** @param {Promise<void>} started @param {[string, ArrayBuffer | undefined]} message */
  async function answer(started, [call, bytes]) {
    await started;
    const reply = exported.reply_to(call, new Uint8Array(bytes ?? new ArrayBuffer(0)));
    return { answer: reply.answer(), attachment: new Blob([reply.into_attachment()]) };
  }

  onmessage = ({ data: wasm }) => {
    const started = exported({ module_or_path: wasm });
    // A panic, or running out of memory, gives a message with no answer. The page then ends this worker.
    onmessage = async ({ data: call }) => postMessage(await answer(started, call).catch(() => ({})));
  };
})();
