// Chinese on a return visit, when the browser has the site's dictionary stored but not yet read.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DIST } from "../tests/browser/support/server.js";
import { gloss } from "./glosser.js";
import { inPage, report, typical, watchingTasks } from "./harness.js";
import { sized } from "./inputs.js";

const FOLDER = join(DIST, "on-need/cedict");

/** Clauses of the dictionary's words, of which a few are far commoner than the rest. */
function generatedText(dictionary) {
  const words = [...dictionary.matchAll(/^\S+ (\p{sc=Han}{1,2}) /gmu)].map(([, word]) => word);
  let state = 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const word = () => words[(Math.floor(20_000 ** next()) * 7919) % words.length];
  return Array.from(
    { length: 25_000 },
    (_, index) => Array.from({ length: 8 }, word).join("") + (index % 4 < 3 ? "，" : "。\n"),
  ).join("");
}

/** The clock starts as soon as there is a place for the text, and so includes reading the dictionary. */
async function arriveWith(text) {
  const isLarge = text.length > 1000;
  location.hash = "#/translator?text=&glossary=&afresh=1";
  await window.until(() => window.byId("text"));
  const start = performance.now();
  if (isLarge) {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "text.txt"));
    Object.assign(window.byId("text-file"), { files: transfer.files }).dispatchEvent(
      new Event("change", { bubbles: true }),
    );
    window.byId("download-text").click();
    await new Promise((resolve) => (window.onDownload = resolve));
  } else {
    Object.assign(window.byId("text"), { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
    await window.until(() => document.querySelector(".from-dictionary bdi"));
  }
  return { ms: performance.now() - start };
}

function returnVisit(text, job) {
  return inPage("translator?text=我&glossary=", null, async (page) => {
    await page.locator(".from-dictionary bdi").waitFor();
    const home = page.url().split("#")[0];
    return typical(async () => {
      await page.waitForTimeout(1000);
      await page.goto("about:blank");
      await page.goto(home);
      await page.locator(".stage").waitFor();
      return watchingTasks(page, job, () => page.evaluate(arriveWith, text));
    });
  });
}

async function byMap(texts) {
  const files = texts.map((text) => new Blob([text]));
  const start = performance.now();
  new Blob([window.gloss(...(await Promise.all(files.map((file) => file.text()))))]);
  return { ms: performance.now() - start };
}

export async function chinese(options) {
  const dictionary = String(gunzipSync(readFileSync(join(FOLDER, readdirSync(FOLDER)[0], "cedict.txt.gz"))));
  const text = sized(options.text ? readFileSync(options.text, "utf8") : generatedText(dictionary), 1_000_000);
  const paragraph = await returnVisit(text.slice(0, 200), "Chinese, a paragraph");
  report("A pasted paragraph of Chinese, on a return visit", `${paragraph.ms.toFixed(0)} ms`, "≤ 500 ms");
  const app = await returnVisit(text, "Chinese, 1 MB");
  const map = await typical(() =>
    inPage("translator", null, async (page) => {
      await page.evaluate(`window.gloss = ${gloss}, 0`);
      return page.evaluate(byMap, [text, dictionary]);
    }),
  );
  report(
    "The dictionary and 1 MB of Chinese",
    `${(app.ms / map.ms).toFixed(2)} × the Map's ${map.ms.toFixed(0)} ms`,
    "≤ 0.5",
  );
}
