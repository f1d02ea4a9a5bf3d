import { expect, test } from "./support/fixtures.js";

test("the answer follows the marbles, and the address follows both", async ({ app, page }) => {
  await app.open("clock?marbles=30");
  await expect(app.id("cycles")).toHaveAttribute("data-value", "210");
  const entries = await page.evaluate(() => history.length);
  for (const [marbles, cycles] of [
    ["45", "1302"],
    ["3796", "284003332233056796600"],
  ]) {
    await app.field("Marbles").fill(marbles);
    await expect(app.id("cycles")).toHaveAttribute("data-value", cycles);
  }
  await expect(page).toHaveURL(/#\/clock\?marbles=3796$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await app.field("Marbles").fill("20");
  await expect(app.alert).toContainText("at least 21");
  await expect(app.field("Marbles")).toHaveValue("20");
});

test("a published state opens from its link", async ({ app }) => {
  await app.open("clock?marbles=30&trays=4,11,11&minute=325");
  expect(await app.id("clock-state").textContent()).toBe(
    "time: 5:25\ntray 1:\ntray 2: 22 13 25 3 7\ntray 3: 6 12 17 4 15\nreservoir: 11 5 26 18 2 30 19 8 24 10 29 20 16 21 28 1 23 14 27 9",
  );
  await expect(app.id("cycles").locator("..")).toContainText("(15 days)");
  await app.open("clock?marbles=1000000&minute=1000000000000000");
  await expect(app.id("clock-state")).toContainText("time: 10:40");
});

test("keys step by each unit, with narration", async ({ app, page }) => {
  await app.open("clock?minute=4&unit=operation");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("ArrowRight");
  await expect(app.id("narration")).toHaveText("pop 4 from the minute tray");
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("x ← pop");
  await app.field("Step").selectOption("cycle");
  await page.keyboard.press("PageDown");
  await expect(app.id("time")).toContainText(/12:04 pm · 12:04.*cycle 2/);
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/minute=4&/);
});

test("a paused page draws no frames, and a minute in a hidden tab is no lurch", async ({ app, page }) => {
  await page.addInitScript(() => {
    const original = window.requestAnimationFrame;
    window.skew = 0;
    window.requestAnimationFrame = (callback) => original((time) => callback(time + window.skew));
  });
  await app.open("clock");
  expect(await app.frames()).toBe(0);
  await app.id("play").click();
  expect(await app.frames()).toBeGreaterThan(0);
  await page.evaluate(() => (window.skew = 60_000));
  await app.frames();
  await app.id("play").click();
  await expect(app.id("clock-state")).toContainText(/time: 0:0[1-9]/);
  await expect.poll(app.frames).toBe(0);
});

test("real time follows the wall clock", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 0, 5, 15, 42));
  await app.open("clock?speed=real");
  await app.id("play").click();
  await expect(app.id("time")).toContainText("15:42");
  await page.clock.setFixedTime(new Date(2026, 0, 5, 15, 43));
  await expect(app.id("time")).toContainText("15:43");
});

test("the class predicts, follows a marble, and cannot see a hidden answer", async ({ app, page }) => {
  await app.open("clock?minute=4&predict=1");
  await app.id("play").click();
  for (const marble of ["4", "3", "2", "1"]) await app.button(new RegExp(`^${marble}$`)).click();
  await expect(app.id("prediction")).toContainText("✓");
  await app.open("clock");
  await page.locator('[data-marble="9"]').click();
  await expect(page.getByText("9 is number 9 in the queue")).toBeVisible();
  await app.button("Hide the answer").click();
  await app.button("Orbits").click();
  await page.reload();
  await expect(app.id("derivation")).toContainText("= ?");
  expect(await page.locator("#app").textContent()).not.toContain("340");
});

test("the experiment agrees, and an endless one can be cancelled", async ({ app, page }) => {
  await app.open("clock?marbles=23&view=orbits");
  await expect(app.id("derivation")).toContainText("2 × 5 × 13 = 130");
  await page.getByText("Find the answer by experiment").click();
  await app.id("run-experiment").click();
  await expect(app.id("experiment")).toContainText("In order again after 130 cycles");
  await app.button("Check the next one").click();
  await expect(page.getByText("dequeue 1, compare with 1 ✓")).toBeVisible();
  await app.field("Marbles").fill("3796");
  await app.id("run-experiment").click();
  await expect(page.getByText(/years left/)).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.id("experiment")).toHaveAttribute("aria-busy", "false");
});

test("the sweep saves CSV, and a click opens that clock", async ({ app, page }) => {
  await app.open("clock?view=sweep&from=21&to=20000");
  const rows = String(await app.download("download-sweep"))
    .trim()
    .split("\n");
  expect([rows.length, rows[0], rows[10]]).toEqual([19_981, "marbles,cycles,record", "30,210,0"]);
  await app.field("To").fill("25");
  const plot = await page.locator(".plot").boundingBox();
  await page.mouse.click(plot.x + plot.width / 2, plot.y + plot.height * 0.3);
  await expect(app.id("cycles")).toHaveAttribute("data-value", "130");
});
