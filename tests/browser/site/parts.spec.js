// The app in parts, as scripts/build makes it: what a first visit costs, and what happens when a part does not come.
import { BUDGETS, MOST_FILES, MOST_OFFLINE_BYTES, firstVisitCost } from "../support/budgets.js";
import { expect, test } from "../support/fixtures.js";

const isTranslator = (path) => /[0-9a-f]{16}-translator\.wasm$/.test(path);
const goTo = (page, route) => page.evaluate((route) => (location.hash = `#/${route}`), route);

test("every first visit, and the offline copy, keep to their budgets", async ({ app, page, site }) => {
  for (const { routes, mostBytes } of BUDGETS) {
    for (const route of routes) {
      const { files, bytes } = await firstVisitCost(page, site, route);
      console.log(`\n#/${route}: ${Math.round(bytes / 1000)} KB after gzip, in ${files} files`);
      expect.soft(bytes, route).toBeLessThanOrEqual(mostBytes);
      expect.soft(files, route).toBeLessThanOrEqual(MOST_FILES);
    }
  }
  await app.open("");
  const { length } = await app.download("download-offline");
  console.log(`\nOffline copy: ${Math.round(length / 1000)} KB`);
  expect(length).toBeLessThanOrEqual(MOST_OFFLINE_BYTES);
});

test("a part shows that it is on its way, and the user may leave meanwhile", async ({ app, page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.answer = (path) => (isTranslator(path) ? held : undefined);
  await app.open("clock?marbles=30");
  await goTo(page, "translator?text=gou");
  await expect(app.id("loading").getByRole("progressbar")).toBeVisible();
  await page.goBack();
  await expect(app.id("cycles")).toHaveText("210");
  await page.goForward();
  release();
  await expect(app.id("text")).toHaveValue("gou");
});

test("where no service worker may run, the parts still follow in the background", async ({ app, page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.open("");
  await page.waitForFunction(() =>
    [...document.querySelectorAll("meta[data-parts]")].every(
      ({ dataset }) => performance.getEntriesByName(new URL(dataset.wasm, location.href).href).length > 0,
    ),
  );
  site.close();
  await goTo(page, "practice");
  await expect(app.id("question")).toBeVisible();
});

test.describe("a part that does not come", () => {
  test.use({ expectsErrors: true });

  for (const [what, answer] of [
    ["a host in trouble", { status: 503, type: "text/plain", body: "" }],
    ["a page in its place", { status: 200, type: "text/html", body: "<!doctype html>" }],
    ["a damaged file", { status: 200, type: "application/wasm", body: "\0asm" }],
  ]) {
    test(`gets a message and another try, for ${what}`, async ({ app, site }) => {
      site.answer = (path) => (isTranslator(path) ? answer : undefined);
      await app.open("translator?text=gou");
      await expect(app.alert).toContainText("could not be fetched");
      site.answer = () => undefined;
      await app.button("Try again").click();
      await expect(app.id("text")).toHaveValue("gou");
    });
  }

  test("offers a reload, which keeps the address, for a site that was replaced", async ({ app, page, site }) => {
    await app.open("clock");
    site.answer = (path) => {
      if (path.endsWith("/")) site.answer = () => undefined;
      else return { status: 404, type: "text/plain", body: "" };
    };
    await goTo(page, "practice?topic=search&seed=4406");
    await app.button("Reload").click();
    await expect(app.id("question")).toContainText("from 8 to 1,031");
  });
});
