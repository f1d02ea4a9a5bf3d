// WebKitGTK, which shares Safari's engine, through plain WebDriver. Playwright drives only its own patched build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { installed } from "./installed.js";

/** WebDriver's codes for the keys that print nothing. */
const KEY_CODES = { Enter: "\uE007", PageDown: "\uE00F", ArrowRight: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1280x900x24", installed.webkit, `--port=${port}`];
  const driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  // The display, the driver and the browser are one process group.
  const close = () => process.kill(-driver.pid);

  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 60_000 });
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send(`${session}/window/rect`, { width: 1280, height: 800 });
    return {
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (run, ...args) => send(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key }));
        return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
      },
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}
