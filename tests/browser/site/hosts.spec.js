// Hosts and browsers that behave as their own documents say, and not as a developer's do.
import { expect, test } from "../support/fixtures.js";

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const leftBehind = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length);
const page200 = (body) => ({ status: 200, type: "text/html", body });

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", expectsErrors: true });

  for (const status of [403, 404, 410, 200]) {
    test(`a host that now answers ${status} with another page is believed`, async ({ app, page, site }) => {
      await app.open("clock");
      await isControlled(page);
      site.answer = () => ({ ...page200("<h1>Something else</h1>"), status });
      await page.reload();
      await expect(page.getByRole("heading")).toHaveText("Something else");
      await expect.poll(() => leftBehind(page)).toBe(0);
    });
  }

  test("a host in trouble leaves the stored app in place", async ({ app, page, site }) => {
    await app.open("clock?marbles=30");
    await isControlled(page);
    site.answer = () => ({ ...page200("<h1>Down</h1>"), status: 503 });
    await page.reload();
    await expect(app.id("cycles")).toHaveText("210");
  });

  test("a host with no directory index works offline", async ({ app, page, site }) => {
    site.answer = (path) => (path.endsWith("/") ? { ...page200("Forbidden"), status: 403 } : undefined);
    await page.goto(`${site.url}index.html#/clock?marbles=30`);
    await isControlled(page);
    site.close();
    await page.reload();
    await expect(app.id("cycles")).toHaveText("210");
  });
});

test("the app and its worker start where scripts are sent as plain text", async ({ app, site }) => {
  site.types[".js"] = "text/plain";
  await app.open("check?output=30+marbles:+210+cycles");
  await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
});

test.describe("with errors on the console", () => {
  test.use({ expectsErrors: true });

  test("they start under a policy that allows the host's own scripts alone", async ({ app, site }) => {
    site.headers["content-security-policy"] = "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'";
    await app.open("check?output=30+marbles:+210+cycles");
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  });

  test("an old browser is told which ones work", async ({ page, site }) => {
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121, Safari 16\.4/);
  });
});

test("the offline copy shows that it is on its way, and is not saved with a part missing", async ({ app, site }) => {
  await app.open("");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.answer = (path) => (path.includes("worker-") ? held : undefined);
  await app.id("download-offline").click();
  await expect(app.field("Fetching the app")).toBeVisible();
  release(page200("<!doctype html><h1>Not found</h1>"));
  await expect(app.alert).toContainText("nothing was saved");
});
