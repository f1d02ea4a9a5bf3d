// Playwright cannot drive a stock Firefox, so this uses Puppeteer.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";

test("each program, and the offline copy, works in Firefox", async ({ site }, info) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const shows = (id, text) =>
      expect
        .poll(() => page.evaluate((id) => document.querySelector(`[data-testid="${id}"]`)?.textContent, id))
        .toContain(text);
    await page.goto(site.url);
    await shows("download-offline", "Save");
    for (const [address, keys, id, text] of [
      ["clock?marbles=30", ["ArrowRight"], "clock-state", "tray 1: 1"],
      ["crime?case=7", ["b", "d", "g", "Enter"], "outcome", "Player 1 wins"],
      ["translator?sample=2", [], "interlinear", "Nǐ hǎo!hello"],
      ["guesser", [], "results", "12.360"],
      ["guessing-game?min=-4&max=4", ["h", "h"], "transcript", "I win, it's -4"],
      ["art?size=2", [], "art", "### ###"],
      ["check?output=30+marbles:+29+cycles", [], "verdict", "returns too soon"],
    ]) {
      await page.evaluate(
        (address) =>
          new Promise((resolve) => ((onhashchange = () => setTimeout(resolve, 50)), (location.hash = `/${address}`))),
        address,
      );
      for (const key of keys) await page.keyboard.press(key);
      await shows(id, text);
    }
    writeFileSync(info.outputPath("copy.html"), await page.evaluate(() => window.commonPrograms.offlineCopy()));
    await page.goto(`${pathToFileURL(info.outputPath("copy.html"))}#/clock?marbles=30`);
    await shows("cycles", "210");
    await page.evaluate(() => (location.hash = "/check?output=30+marbles:+210+cycles"));
    await shows("verdict", "Right");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
