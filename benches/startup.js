// A first visit on a slow phone, from a host that sends gzip. The baseline is fetching the same files.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BUDGETS, firstVisitCost } from "../tests/browser/support/budgets.js";
import { DIST, serve } from "../tests/browser/support/server.js";
import { blankPage, report, scratch, typical } from "./harness.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

async function serveWithGzip() {
  const folder = join(scratch, "gzipped");
  mkdirSync(folder);
  for (const { name } of readdirSync(DIST, { withFileTypes: true }).filter((entry) => entry.isFile())) {
    writeFileSync(join(folder, name), gzipSync(readFileSync(join(DIST, name))));
  }
  return Object.assign(await serve(folder), { headers: { "content-encoding": "gzip" } });
}

async function slowFirstVisit(site, route) {
  const page = await blankPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${site.url}#/${route}`);
  const times = await page.evaluate(async () => {
    while (!document.querySelector(".stage, [data-testid=reader]")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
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
  const [site, page] = await Promise.all([serveWithGzip(), blankPage()]);
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  for (const { routes, mostBytes, mostSeconds } of BUDGETS) {
    for (const route of routes) {
      const { files, bytes } = await firstVisitCost(page, site, route);
      const { ms, paintedMs, fetchedMs } = await typical(() => slowFirstVisit(site, route));
      report(
        `First visit to #/${route} at 1.6 Mbit/s, CPU slowed 4 times`,
        `${Math.round(bytes / 1000)} KB, ${files} files; text ${seconds(paintedMs)}, fetched ${seconds(fetchedMs)}, usable ${seconds(ms)}`,
        `≤ ${mostBytes / 1000} KB${mostSeconds ? `, ${mostSeconds} s` : ""}`,
      );
    }
  }
  await page.close();
  site.close();
}
