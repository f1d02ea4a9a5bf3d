import { TIGHT_SCREENS, expect, expectInView, test } from "../support/fixtures.js";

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
  await expect(page.locator(".pseudocode [aria-current]")).toHaveText("spilled ← pop");
  await app.field("Step by").selectOption("cycle");
  await page.keyboard.press("PageDown");
  await expect(app.id("time")).toHaveText("0:04 cycle 2");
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
  await expect(app.id("time")).toContainText("3:42 cycle 2");
  await page.clock.setFixedTime(new Date(2026, 0, 5, 15, 43));
  await expect(app.id("time")).toContainText("3:43 cycle 2");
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

test("a setting is kept while it plays, and each view keeps its own", async ({ app, page }) => {
  await app.open("clock?view=sweep&to=90");
  await app.button("Machine").click();
  await app.id("play").click();
  await app.field("Speed").selectOption("hours");
  await expect(page).toHaveURL(/speed=hours/);
  await expect(app.button("Pause")).toBeVisible();
  await app.button("Orbits").click();
  await page.reload();
  await expect(app.field("Speed")).toHaveValue("cycles");
  await app.button("Machine").click();
  await expect(app.field("Speed")).toHaveValue("hours");
  await app.button("Many clocks").click();
  await expect(app.field("To")).toHaveValue("90");
});

test("typed trays come back after a well-known clock", async ({ app, page }) => {
  await app.open("clock?marbles=40&trays=1,19,17");
  await page.getByText("Trays and variants").click();
  await app.button("ICPC ball clock").click();
  await app.field("Trays").fill("4,11");
  await expect(app.alert).toContainText("count 60 minutes");
  await app.button("ICPC ball clock").click();
  await expect(app.field("Trays")).toHaveValue("4,11,11");
  await app.button("Back to my own").click();
  await expect(app.field("Trays")).toHaveValue("1,19,17");
});

test("a hidden answer is in no view, table, label or download", async ({ app, page }) => {
  // 159 marbles set a record, so the sweep's table lists them. With 21, one orbit is as long as the answer.
  await app.open("clock?marbles=159");
  const answer = await app.id("cycles").textContent();
  const everything = () =>
    page.locator("#app main").evaluate((main) => {
      const labels = [...main.querySelectorAll("[aria-label], [data-value]")];
      return [main.textContent, ...labels.map((element) => `${element.ariaLabel} ${element.dataset.value}`)].join(" ");
    });
  await app.button("Hide the answer").click();
  for (const view of ["Machine", "Orbits", "Many clocks"]) {
    await app.button(view).click();
    expect((await everything()).replaceAll(",", ""), view).not.toContain(answer.replaceAll(",", ""));
  }
  await expect(page.locator(".y-ticks")).toBeEmpty();
  await expect(app.id("download-sweep")).toBeDisabled();
  await page.locator(".plot").click();
  await expect(app.button("Show the answer")).toBeVisible();
  await expect(page).toHaveURL(/^(?!.*view=).*hide=1/);
  await page.goBack();
  await page.getByRole("link", { name: "159" }).click();
  await expect(page).toHaveURL(/^(?!.*view=).*hide=1/);

  await app.open("clock?marbles=21&view=orbits&hide=1&minute=720");
  await expect(app.id("derivation")).toHaveText(/^lcm\(\?.*= \?$/);
  await expect(page.locator(".rings .length").first()).toHaveText("?");
  await page.getByText("Find the answer by experiment").click();
  await app.id("run-experiment").click();
  await expect(app.id("experiment")).toHaveText(/^In order again\D*$/);
  await app.button("Show the answer").click();
  await expect(app.id("experiment")).toContainText("after 20 cycles");
});

test("no result stands beside a refused number", async ({ app }) => {
  await app.open("clock");
  await app.field("Marbles").fill("");
  await app.field("Marbles").pressSequentially("2000000");
  await expect(app.alert).toContainText("1,000,000");
  for (const id of ["cycles", "clock-state", "time", "variant-cycles"]) await expect(app.id(id)).toHaveCount(0);
  await app.field("Marbles").fill("30");
  await expect(app.id("cycles")).toHaveText("210");
  await app.button("Many clocks").click();
  await app.field("To").fill("30000");
  await expect(app.alert).toContainText("20,000");
  for (const id of ["sweep", "download-sweep"]) await expect(app.id(id)).toHaveCount(0);
});

test("the orbits play although the machine would stop to ask", async ({ app }) => {
  await app.open("clock?view=orbits&predict=1&speed=fastest");
  await app.id("play").click();
  await expect(app.id("home")).toContainText(/After \d\d+ cycles/);
});

test("the keys are the page's after a press on the answer or a prediction", async ({ app, page }) => {
  await app.open("clock?minute=4&operation=1&predict=1");
  await app.button("Hide the answer").click();
  await app.button(/^4$/).click();
  await page.reload();
  await app.button(/^3$/).click();
  await expect(app.id("prediction")).toHaveText("4 3 …");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.button("Show the answer")).toBeVisible();
});

const HOUR_TIPS = "clock?marbles=127&minute=719&operation=19&predict=1";

for (const [name, screen, theme] of TIGHT_SCREENS) {
  test.describe(`on ${name}`, { tag: "@all" }, () => {
    test.use(screen);

    test("each view is in sight together with its controls", async ({ app, page }) => {
      for (const [view, ...results] of [
        ["minute=59", page.locator(".drawing"), app.id("narration"), app.id("time"), app.id("cycles"), app.id("play")],
        ["view=orbits", page.locator(".rings figure").last(), app.id("home"), app.id("cycles"), app.id("play")],
        ["view=sweep", page.locator(".chart"), app.field("From"), app.field("To"), app.id("download-sweep")],
      ]) {
        await app.open(`clock?${view}&theme=${theme}`);
        for (const result of results) await expectInView(result);
      }
    });

    test("all rings fit their card, however many and large", async ({ app, page }) => {
      await app.open(`clock?view=orbits&minute=720&theme=${theme}`);
      for (const marbles of ["21", "23", "30", "45", "60", "127", "159", "3796", "1000000"]) {
        await app.field("Marbles").fill(marbles);
        await expect(page).toHaveURL(new RegExp(`marbles=${marbles}&`));
        for (const end of ["first", "last"]) await expectInView(page.locator(".rings figure")[end]());
      }
    });

    test("a question and its verdict come into sight, with the machine", async ({ app, page }) => {
      await app.open(`clock?minute=4&predict=1&theme=${theme}`);
      await app.id("step-forward").click();
      for (const part of [page.getByText("In what order"), app.button("Let it tip")]) await expectInView(part);
      await app.open(`${HOUR_TIPS}&theme=${theme}`);
      for (const marble of await page.locator(".quiz .round").all()) {
        await expectInView(marble);
        await marble.click();
      }
      await expect(app.id("prediction")).toContainText("✗");
      for (const part of [app.id("prediction"), page.locator(".drawing"), app.id("play")]) await expectInView(part);
    });

    test("a long number breaks only after a comma", async ({ app, page }) => {
      for (const view of ["machine", "orbits", "sweep&to=4000"]) {
        await app.open(`clock?marbles=3796&minute=1000000000000000&view=${view}&theme=${theme}`);
        const broken = await page.locator(".stage").evaluate((stage) => {
          const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
          const found = [];
          while (walker.nextNode()) {
            if (walker.currentNode.parentElement.matches(".visually-hidden")) continue;
            for (const { 0: digits, index } of walker.currentNode.data.matchAll(/\d+/g)) {
              const range = new Range();
              range.setStart(walker.currentNode, index);
              range.setEnd(walker.currentNode, index + digits.length);
              if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(digits);
            }
          }
          const cards = [...stage.querySelectorAll(".card, .table")];
          return [
            ...found,
            ...cards.filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.className),
          ];
        });
        expect(broken, view).toEqual([]);
      }
    });
  });
}

test("number fields bring up a phone's number keyboard", async ({ app }) => {
  await app.open("clock");
  for (const name of ["Marbles", "Go to minute", "Follow number"])
    await expect(app.field(name)).toHaveAttribute("inputmode", "numeric");
  await app.button("Many clocks").click();
  for (const name of ["From", "To"]) await expect(app.field(name)).toHaveAttribute("inputmode", "numeric");
});
