// The same tour in Firefox and in WebKit. The Playwright project's name says which.
import puppeteer from "puppeteer-core";
import { test as base } from "../support/fixtures.js";
import { installed } from "../support/installed.js";
import { openEachView, runPython, useEachProgram, useOfflineCopy } from "../support/tour.js";
import { launchWebKit } from "../support/webkit.js";

/** Playwright cannot drive a stock Firefox, so this uses Puppeteer. */
async function launchFirefox() {
  const defaultViewport = { width: 1280, height: 720 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: installed.firefox, defaultViewport });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  engine: async ({}, use, { project }) => {
    const engine = await { firefox: launchFirefox, webkit: launchWebKit }[project.name]();
    await use(engine);
    await engine.close();
  },
});
test.slow();

test("each program answers, by keyboard", ({ engine, site }) => useEachProgram(engine, site));
test("every view opens, settles and fits the window", ({ engine, site }) => openEachView(engine, site));
test("Python runs, stops and reaches nothing", ({ engine, site }) => runPython(engine, site));
test("the offline copy runs, and its worker reads a file", ({ engine, site }, info) =>
  useOfflineCopy(engine, site, info.outputPath("copy.html")));
