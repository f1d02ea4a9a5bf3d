// A first visit on a slow phone, from a host that sends gzip. The baseline is fetching the same files.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../tests/browser/support/server.js";
import { blankPage, report, scratch, typical } from "./harness.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

async function serveWithGzip() {
  const folder = join(scratch, "gzipped");
  mkdirSync(folder);
  for (const name of readdirSync(DIST)) writeFileSync(join(folder, name), gzipSync(readFileSync(join(DIST, name))));
  return Object.assign(await serve(folder), { headers: { "content-encoding": "gzip" } });
}

async function firstVisit(site) {
  const page = await blankPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${site.url}#/clock`);
  const times = await page.evaluate(async () => {
    while (!document.querySelector("[data-testid=play]")) await new Promise(requestAnimationFrame);
    return {
      ms: performance.now(),
      paintedMs: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      fetchedMs: Math.max(...performance.getEntriesByType("resource").map(({ responseEnd }) => responseEnd)),
    };
  });
  await page.close();
  return times;
}

export async function startup() {
  const site = await serveWithGzip();
  const { ms, paintedMs, fetchedMs } = await typical(() => firstVisit(site)).finally(site.close);
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  report("At 1.6 Mbit/s, CPU slowed 4 times: something to read", seconds(paintedMs), "≤ 1 s");
  report("The clock can be used", `${(ms / fetchedMs).toFixed(2)} × the download's time (${seconds(ms)})`, "≤ 6 s");
}
