// The pupils' link and file.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PHONE, expect, expectInView, test } from "../support/fixtures.js";

async function sharedLink(app) {
  await app.open("translator?sample=3");
  await app.field("Title").fill("The <cat>");
  await app.id("share-reader").click();
  return app.id("share-link").inputValue();
}

async function expectReadable(page) {
  const reader = page.getByTestId("reader");
  await expect(reader.getByRole("heading")).toHaveText("The <cat>");
  await expect(reader.getByText("māo").first()).toBeVisible();
  for (const label of ["Readings", "Meanings"]) await reader.getByLabel(label).uncheck();
  for (const hidden of ["niúnǎi", "milk"]) await expect(reader.getByText(hidden)).toBeHidden();
  await reader.getByText("牛奶").tap();
  await expect(reader.getByText("milk")).toBeVisible();
  await expectInView(reader.getByText("牛奶"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width);
}

test("a pupil's phone reads the link with no dictionary, and stores nothing", async ({ app, page, browser }) => {
  const link = await sharedLink(app);
  await expect(page.getByRole("dialog")).toContainText("It leaves out");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const phone = await (await browser.newContext({ ...PHONE, serviceWorkers: "block" })).newPage();
  await phone.goto(link);
  await expectReadable(phone);
  await expect(phone.locator("textarea")).toHaveCount(0);
  expect(await phone.evaluate(async () => [localStorage.length, (await indexedDB.databases()).length])).toEqual([0, 0]);
  await phone.goto(link.slice(0, -20));
  await expect(phone.getByRole("alert")).toContainText("cut short");
  await phone.context().close();
});

test("the file reads as the link does, with no script", async ({ app, browser }, info) => {
  await sharedLink(app);
  writeFileSync(info.outputPath("reading.html"), await app.download("download-reader"));
  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(pathToFileURL(info.outputPath("reading.html")).href);
  await expect(phone.locator("script")).toHaveCount(0);
  await expectReadable(phone);
  await phone.context().close();
});
