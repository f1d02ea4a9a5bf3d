// What the benchmarks share: a browser on the release build, timing inside the page, and C baselines.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../tests/browser/support/browsers.js";
import { serve } from "../tests/browser/support/server.js";

const RUNS = 3;
const [site, browser] = await Promise.all([serve(), launchChromium()]);
export const scratch = mkdtempSync(join(tmpdir(), "common-programs-"));
export const longestTasks = new Map();

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const report = (what, found, target = "") => console.log(`${what.padEnd(64)} ${found.padEnd(62)} ${target}`);

/** Writes a file that is removed at the end, and gives its path. */
export function saved(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** The run with the median `ms`. */
export async function typical(measure) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  return runs.find(({ ms }) => ms === median(runs.map(({ ms }) => ms)));
}

export function timeC(name, args, input) {
  const program = join(scratch, name);
  execFileSync("gcc", ["-O2", "-o", program, new URL(`${name}.c`, import.meta.url).pathname]);
  return typical(() => {
    const start = performance.now();
    const output = String(execFileSync(program, args, { input }));
    return { ms: performance.now() - start, output };
  });
}

function instrument() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    // The later parts share the memory of the main one, which comes first.
    window.memory ??= (result.instance ?? result).exports.memory;
    return result;
  };
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type !== "text/javascript") window.onDownload?.(blob);
    return createObjectURL(blob);
  };
  window.byId = (id) => document.querySelector(`[data-testid="${id}"]`);
  window.until = (isSo) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isSo() && (observer.disconnect(), resolve()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
}

export const blankPage = () => browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });

/** Opens a fresh page for `use`. With a `job` name, it notes the longest main-thread task meanwhile. */
export async function inPage(address, job, use) {
  const page = await blankPage();
  await page.addInitScript(instrument);
  await page.goto(`${site.url}#/${address}`);
  await page.locator(".stage").waitFor();
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
  });
  const result = await use(page);
  await page.waitForTimeout(300);
  if (job) longestTasks.set(job, Math.max(longestTasks.get(job) ?? 0, ...(await page.evaluate(() => window.tasks))));
  await page.close();
  return result;
}

export async function close() {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
}
