import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchOptions } from "../support/browsers.js";
import { expect, file, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";

// Only the whole browser can say whether it would install a site.
test.use({ serviceWorkers: "allow", launchOptions });

const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const runningFiles = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name.split("/").pop())
      .filter((name) => name.startsWith("common-programs"))
      .sort(),
  );
const hashedFiles = (folder) =>
  readdirSync(folder)
    .filter((name) => name.startsWith("common-programs"))
    .sort();

/** The build in SECOND_DIST, or else this one with other contents and hashes, which spares a second compilation. */
function secondBuild(folder) {
  cpSync(process.env.SECOND_DIST ?? DIST, folder, { recursive: true });
  if (process.env.SECOND_DIST) return folder;
  const [hash] = hashedFiles(folder)[0].match(/[0-9a-f]{8,}/);
  for (const name of hashedFiles(folder)) {
    appendFileSync(join(folder, name), name.endsWith(".wasm") ? Buffer.from([0, 2, 1, 98]) : "\n// second");
    renameSync(join(folder, name), join(folder, name.replace(hash, "2222222222222222")));
  }
  writeFileSync(
    join(folder, "index.html"),
    readFileSync(join(folder, "index.html"), "utf8").replaceAll(hash, "2222222222222222"),
  );
  return folder;
}

test("after one visit it works with no server, and can be installed", async ({ app, page, site, context }) => {
  await app.open("");
  await isControlled(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devTools.send("Page.getAppManifest")).data).display).toBe("standalone");
  site.close();
  await devTools.send("Network.clearBrowserCache");
  await app.open("clock?marbles=30");
  await expect(app.id("cycles")).toHaveText("210");
  await app.open("check?output=30+marbles:+210+cycles");
  await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
  await app.open("practice");
  await expect(app.id("question")).toBeVisible();
});

test("a tab that was open before a deployment still gets its own parts", async ({ app, page, site }, info) => {
  await app.open("");
  await isControlled(page);
  site.root = secondBuild(info.outputPath("second"));
  const updated = await page.context().newPage();
  await updated.goto(site.url);
  await expect.poll(() => runningFiles(updated)).toContain("common-programs-2222222222222222.js");
  await page.evaluate(() => (location.hash = "#/translator"));
  await expect(app.id("interlinear")).toBeVisible();
});

test("a file on need is stored when first fetched, until another version is", async ({ app, page, site }, info) => {
  const asked = [];
  site.answer = (path) => {
    const [, name] = path.split("/on-need/");
    if (name) asked.push(name);
    return name && { status: 200, type: name.includes("missing") ? "text/html" : "text/plain", body: name };
  };
  const read = (name) => page.evaluate(async (name) => (await fetch(`on-need/${name}`)).text(), name);
  const stored = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flatMap((list) => list.flatMap(({ url }) => url.split("/on-need/")[1] ?? [])).sort();
    });
  await app.open("");
  await isControlled(page);
  expect(asked).toEqual([]);
  for (const name of ["words/9/missing", "tool/1/a", "words/1/a", "words/1/b/c"]) await read(name);
  await expect.poll(stored).toEqual(["tool/1/a", "words/1/a", "words/1/b/c"]);
  site.root = secondBuild(info.outputPath("second"));
  await page.reload();
  await read("words/2/a");
  await expect.poll(stored).toEqual(["tool/1/a", "words/2/a"]);
  site.close();
  expect(await read("tool/1/a")).toBe("tool/1/a");
});

test("a new deployment comes on reload, but never half of one", async ({ app, page, site }, { outputDir }) => {
  await app.open("clock?marbles=30");
  await isControlled(page);
  const [second, half] = ["second", "half"].map((name) => secondBuild(join(outputDir, name)));
  rmSync(
    join(
      half,
      hashedFiles(half).find((name) => /[0-9a-f]{16}-translator\.wasm$/.test(name)),
    ),
  );
  for (const [deployed, expected] of [
    [half, DIST],
    [second, second],
    [null, second],
  ]) {
    if (deployed) site.root = deployed;
    else site.close();
    await page.reload();
    await expect(app.id("cycles")).toHaveText("210");
    const running = await runningFiles(page);
    expect(running.length).toBeGreaterThan(2);
    expect(hashedFiles(expected)).toEqual(expect.arrayContaining(running));
  }
});

test("under trunk serve no service worker is installed", async ({ app, page, site }, { outputDir }) => {
  cpSync(DIST, (site.root = join(outputDir, "served")), { recursive: true });
  appendFileSync(join(site.root, "index.html"), "<script>// .well-known/trunk/ws</script>");
  await app.open("");
  await page.locator("link[rel=manifest]").waitFor({ state: "attached" });
  await page.waitForTimeout(1000);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test("the offline copy is one file that runs, and copies itself", async ({ app, page, site }, info) => {
  await app.open("");
  for (const name of ["copy.html", "copy-of-copy.html"]) {
    const html = await app.download("download-offline");
    writeFileSync(info.outputPath(name), html);
    site.close();
    await page.goto(`${pathToFileURL(info.outputPath(name))}#/clock?marbles=45`);
    await expect(app.id("cycles")).toHaveAttribute("data-value", "1302");
    await app.goTo("Check my program");
    await app.id("check-output-file").setInputFiles(file("output.txt", "30 marbles: 210 cycles"));
    await expect(app.id("verdict")).toHaveAttribute("data-result", "right");
    await page.getByRole("link", { name: "Common Programs" }).click();
  }
});
