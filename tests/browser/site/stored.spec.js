// What a release stored opens whole, and what a later one has stored is left alone.
import { casePath, caseText, expect, test } from "../support/fixtures.js";
import { putInDatabase } from "../support/translator.js";

const FOLDER = "stored/14af9af";
const { localStorage: records, bytes, mustGive } = JSON.parse(caseText(`${FOLDER}/browser.json`));

const store = (page, records) =>
  page.evaluate((records) => Object.entries(records).forEach((record) => localStorage.setItem(...record)), records);
const stored = (page, keys) =>
  page.evaluate((keys) => Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)])), keys);
const results = (app) =>
  app
    .id("student")
    .evaluateAll((rows) => Object.fromEntries(rows.map(({ dataset }) => [dataset.name, dataset.result])));

test("a browser of 14af9af has its library, dictionary, progress and class", async ({ app, page }) => {
  await app.open("");
  await store(page, records);
  await putInDatabase(page, bytes, "Uint8Array");
  for (let visit = 0; visit < 2; visit++) {
    await app.open("translator");
    await expect(app.id("document")).toHaveCount(mustGive.documents);
    await expect(app.id("interlinear")).toContainText("water");
    expect(String(await app.download("download-text"))).toBe(mustGive.textFile);
    await expect(app.alert).toHaveCount(0);
    await app.open("practice?topic=loops");
    await expect(app.id("progress")).toContainText(mustGive.loopsProgress);
    await app.open("check?program=clock");
    await expect.poll(() => results(app)).toEqual(mustGive.table);
  }
});

test("the files of 14af9af open", async ({ app, page }) => {
  await app.open("check?program=clock");
  await app.id("check-output-file").setInputFiles(casePath(`${FOLDER}/results.zip`));
  await expect.poll(() => results(app)).toEqual(mustGive.results);

  await app.open("assignment?program=triforce");
  await app.id("assignment-file").setInputFiles(casePath(`${FOLDER}/assignment.json`));
  await expect(app.field("Title")).toHaveValue("The marble clock");
  await expect(app.id("test")).toHaveCount(5);

  await app.open("translator");
  await app.id("text-file").setInputFiles(casePath(`${FOLDER}/library.jsonl`));
  await expect(app.id("document")).toHaveText(["gou aeu gwn", "gou gwn raemx"]);
  await expect(app.id("glossary")).toHaveValue("gou,I,me\naeu,get,want\ngwn,eat,drink\n");
  await expect(page).toHaveURL(/text=gou\+aeu\+gwn/);
});

test("the records of a later release are neither misread nor written over", async ({ app, page }) => {
  const later = {
    "common-programs/settings": "v=2&theme=dark",
    "common-programs/crime": "v=2&name1=Later",
    "common-programs/practice": "v=2&search-easy=many",
  };
  await app.open("");
  await store(page, later);
  await app.open("crime?players=human,human");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(app.id("seat-1")).toContainText("Player 1");
  await app.field("Theme").selectOption("projector");
  await app.open("crime?players=human,human&name1=Red");
  await app.open("practice?topic=search&seed=4");
  await page.keyboard.press("PageDown");
  await expect(app.id("solution")).toBeVisible();
  expect(await stored(page, Object.keys(later))).toEqual(later);
});
