// What a first visit may cost. These figures are promises, and are never raised.
import { gzipSync } from "node:zlib";

export const BUDGETS = [
  { routes: ["", "clock", "crime", "guesser", "guessing-game", "art"], mostBytes: 650_000, mostSeconds: 4 },
  { routes: ["practice", "check", "assignment"], mostBytes: 900_000 },
  { routes: ["translator"], mostBytes: 1_150_000 },
];
export const MOST_FILES = 25;
export const MOST_OFFLINE_BYTES = 5_000_000;

/** All that a page with no service worker fetches until it is at rest, and its size after gzip. */
export async function firstVisitCost(page, site, route) {
  const bodies = [];
  const note = (response) => response.url().startsWith(site.url) && bodies.push(bodyOf(response));
  await page.goto("about:blank");
  page.on("response", note);
  await page.goto(`${site.url}#/${route}`);
  await page.locator(".stage").waitFor();
  await page.waitForLoadState("networkidle");
  page.off("response", note);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  return { files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size) };
}

/** It is fetched again, since the browser does not keep a body that the page has read as a Blob. */
const bodyOf = async (response) => (await fetch(response.url(), { method: response.request().method() })).arrayBuffer();
