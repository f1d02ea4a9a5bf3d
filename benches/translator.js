import assert from "node:assert";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { gloss } from "./glosser.js";
import { inPage, median, report, saved, typical } from "./harness.js";
import { generated, sized } from "./inputs.js";

const MEGABYTE = 1_000_000;

function read(path) {
  const bytes = readFileSync(path);
  return String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

/** Hands the files to the page beforehand, so that the clock can start there. */
async function stage(page, paths) {
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement("input"), { type: "file", multiple: true, id: "staged", hidden: true }),
    ),
  );
  await page.setInputFiles("#staged", paths);
}

async function translate() {
  const start = performance.now();
  for (const [index, id] of ["text-file", "glossary-file"].entries()) {
    const transfer = new DataTransfer();
    transfer.items.add(document.querySelector("#staged").files[index]);
    Object.assign(window.byId(id), { files: transfer.files }).dispatchEvent(new Event("change", { bubbles: true }));
  }
  window.byId("download-text").click();
  window.output = await new Promise((resolve) => (window.onDownload = resolve));
  return { ms: performance.now() - start, megabytes: window.memory.buffer.byteLength / 1e6 };
}

async function translateByMap() {
  const start = performance.now();
  window.output = new Blob([
    window.gloss(...(await Promise.all([...document.querySelector("#staged").files].map((file) => file.text())))),
  ]);
  return { ms: performance.now() - start };
}

const digest = async () =>
  [...new Uint8Array(await crypto.subtle.digest("SHA-1", await window.output.arrayBuffer()))].join();

async function keystrokes(page) {
  await page.locator('[data-testid="coverage"][aria-busy="false"]').waitFor();
  await page.getByTestId("text").press("Control+Home");
  await page.evaluate(() => {
    window.delays = [];
    const afterPaint = (then) =>
      requestAnimationFrame(() => window.scheduler.postTask(then, { priority: "user-blocking" }));
    addEventListener("input", () => afterPaint(() => window.delays.push(performance.now() - window.pressed)));
    addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
  });
  await page.keyboard.type("a few more words, typed at some speed ", { delay: 120 });
  return page.evaluate(() => window.delays);
}

export async function translator(options) {
  const made = generated();
  const glossary = options.glossary ? read(options.glossary) : made.glossary;
  const sample = options.text ? read(options.text) : made.text;

  const paths = {
    glossary: saved("glossary.txt", glossary),
    one: saved("one.txt", sized(sample, MEGABYTE)),
    ten: saved("ten.txt", sized(sample, 10 * MEGABYTE)),
  };
  paths.line = saved("line.txt", sized(sample, 10 * MEGABYTE).replaceAll("\n", " "));
  const measure = (text, work, job) =>
    typical(() =>
      inPage("translator", job, async (page) => {
        await stage(page, [paths[text], paths.glossary]);
        await page.evaluate(`window.gloss = ${gloss}, 0`);
        return { ...(await page.evaluate(work)), digest: text === "one" && (await page.evaluate(digest)) };
      }),
    );
  const [app, map] = [await measure("one", translate, "translator, 1 MB"), await measure("one", translateByMap)];
  if (!options.glossary && !options.text)
    assert.equal(app.digest, map.digest, "The baseline must write the same file.");
  const described = ({ ms, megabytes }) => `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB of wasm memory`;
  report(
    "Translator: load, gloss 1 MB",
    `${(app.ms / map.ms).toFixed(2)} × the Map's ${map.ms.toFixed(0)} ms (${described(app)})`,
    options.glossary ? "≤ 1" : "≤ 0.6",
  );
  for (const [text, name] of [
    ["ten", "10 MB"],
    ["line", "10 MB on one line"],
  ]) {
    const large = await measure(text, translate, `translator, ${name}`);
    report(`Translator: ${name}`, `${(large.ms / app.ms).toFixed(1)} × 1 MB's time (${described(large)})`, "≤ 12");
  }
  const delays = await inPage("translator", "typing", async (page) => {
    await stage(page, [paths.one, paths.glossary]);
    await page.evaluate(translate);
    return keystrokes(page);
  });
  report(
    "A keystroke in 1 MB, to the next paint",
    `median ${median(delays).toFixed(0)} ms, slowest ${Math.max(...delays).toFixed(0)} ms`,
    "median ≤ 35 ms",
  );
}
