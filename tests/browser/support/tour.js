// A tour of the app for browsers that Playwright cannot drive. A `browser` has `goto`, `evaluate` and `press`.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { VIEWS, expect } from "./fixtures.js";
import { ALL_REFUSED, prying, rightProgram, watchForPrying } from "./python.js";

/** An address, the keys to press there, and the text that the element with a test id must then have. */
const USES = [
  ["clock?marbles=30", ["ArrowRight"], "clock-state", "tray 1: 1"],
  ["crime?case=7", ["b", "d", "g", "Enter"], "outcome", "Player 1 wins"],
  ["translator?sample=2", [], "interlinear", "hello"],
  ["guesser", [], "results", "12.360"],
  ["guessing-game?min=-4&max=4", ["h", "h"], "transcript", "I win, it's -4"],
  ["art?size=2", [], "art", "### ###"],
  ["check?output=30+marbles:+29+cycles", [], "verdict", "returns too soon"],
];

const textOf = (browser, id) =>
  browser.evaluate((id) => document.querySelector(`[data-testid="${id}"]`)?.textContent ?? "", id);
const shows = (browser, id, text) => expect.poll(() => textOf(browser, id), { timeout: 60_000 }).toContain(text);

async function start(browser, url) {
  await browser.goto(url);
  await shows(browser, "download-offline", "Save");
  await browser.evaluate(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  });
}

/** Waits until the app has replaced the page that was on show. */
async function go(browser, address) {
  await browser.evaluate((address) => {
    document.querySelector("#app main").dataset.isLeft = "";
    location.hash = `/${address}`;
  }, address);
  const hasArrived = () => Boolean(document.querySelector("#app main:not([data-is-left]) h1"));
  await expect.poll(() => browser.evaluate(hasArrived), address).toBe(true);
}

const condition = () => ({
  faults: window.faults,
  crash: document.querySelector("#crash-cause").textContent,
  isBusy: Boolean(document.querySelector("[aria-busy=true]")),
  scrollsSideways: document.documentElement.scrollWidth > document.documentElement.clientWidth,
});
const SOUND = { faults: [], crash: "", isBusy: false, scrollsSideways: false };
const expectSound = (browser, message) =>
  expect.poll(() => browser.evaluate(condition), { message, timeout: 60_000 }).toEqual(SOUND);

export async function useEachProgram(browser, site) {
  await start(browser, site.url);
  for (const [address, keys, id, text] of USES) {
    await go(browser, address);
    for (const key of keys) await browser.press(key);
    await shows(browser, id, text);
  }
  await expectSound(browser);
}

export async function openEachView(browser, site) {
  await start(browser, site.url);
  for (const view of VIEWS) {
    await go(browser, view);
    await expectSound(browser, view);
  }
}

export async function runPython(browser, site) {
  const pried = watchForPrying(site);
  await start(browser, site.url);
  for (const [source, button, id, text] of [
    [rightProgram("triforce"), "run", "verdict", "Right"],
    ["while True: pass", "run", "fault", "time limit"],
    [prying(site.url), "by-hand", "transcript", ALL_REFUSED],
  ]) {
    await go(browser, `write?program=triforce&assignment=1&seconds=1&source=${encodeURIComponent(source)}`);
    await expect.poll(() => browser.evaluate(() => Boolean(document.querySelector(".ace_line")))).toBe(true);
    await browser.evaluate((id) => document.querySelector(`[data-testid="${id}"]`).click(), button);
    await shows(browser, id, text);
  }
  expect(pried).toEqual([]);
  await expectSound(browser);
}

export async function useOfflineCopy(browser, site, path) {
  await start(browser, site.url);
  writeFileSync(path, await browser.evaluate(() => window.commonPrograms.offlineCopy()));
  await start(browser, pathToFileURL(path).href);
  await go(browser, "check?program=clock");
  await browser.evaluate(() => {
    const chosen = new DataTransfer();
    chosen.items.add(new File(["30 marbles: 210 cycles"], "output.txt"));
    const input = document.querySelector("[data-testid=check-output-file]");
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await shows(browser, "verdict", "Right");
  await expectSound(browser);
}
