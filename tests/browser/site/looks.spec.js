import { PUPILS_READER, VIEWS, expect, expectInView, test } from "../support/fixtures.js";
import { blankPictures, brokenWords, violations } from "../support/flaws.js";

test.use({ reducedMotion: "reduce" });

const SCREENS = [
  [360, 740],
  [1920, 1080],
  [1024, 768],
  [1280, 720],
];

async function expectToFit(page, view) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(() => ({
      right: document.documentElement.scrollWidth,
      bottom: document.querySelector(".screen > .controls").getBoundingClientRect().bottom,
      stage: document.querySelector(".stage").offsetHeight,
      smallest: Math.min(
        ...[...document.querySelectorAll("#app :is(button, select, nav a)")]
          .filter((target) => target.offsetHeight > 1)
          .map((target) => target.offsetHeight),
      ),
    }));
    const fits = width === 360 ? found.smallest >= 44 : found.bottom <= height && found.stage > 0.6 * height;
    expect.soft(fits && found.right <= width, `${view} at ${width}: ${JSON.stringify(found)}`).toBe(true);
  }
}

for (const theme of ["light", "dark", "projector"]) {
  const tag = theme === "light" ? [] : "@all";
  test(`every page fits every screen, and meets WCAG 2.2 AA, in the ${theme} theme`, { tag }, async ({ app, page }) => {
    test.setTimeout(VIEWS.length * 10_000);
    for (const view of [...VIEWS, PUPILS_READER, "nowhere?", "clock?marbles=x"]) {
      await app.openAtRest(`${view}&theme=${theme}`);
      if (VIEWS.includes(view)) await expectToFit(page, view);
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      expect.soft(await violations(page), view).toEqual([]);
    }
  });
}

/** DejaVu Sans and Verdana are the widest fonts that systems use. */
const WIDE_FONT = ':root { font-family: "DejaVu Sans", Verdana, sans-serif }';

const TIGHT_SIZES = {
  projector: [
    { width: 1024, height: 640 },
    { width: 1024, height: 768 },
  ],
  light: [
    { width: 360, height: 640 },
    { width: 375, height: 553 },
  ],
};

for (const [theme, sizes] of Object.entries(TIGHT_SIZES)) {
  test(`on tight screens in the ${theme} theme, no word breaks and no picture is blank`, async ({ app, page }) => {
    test.setTimeout(VIEWS.length * 10_000);
    for (const view of VIEWS) {
      await page.setViewportSize(sizes[0]);
      await app.openAtRest(`${view}&theme=${theme}`);
      await page.addStyleTag({ content: WIDE_FONT });
      for (const size of sizes) {
        await page.setViewportSize(size);
        const where = `${view} at ${size.width}×${size.height}`;
        expect.soft(await blankPictures(page), where).toEqual([]);
        expect.soft(await page.evaluate(brokenWords), where).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), where)
          .toBeLessThanOrEqual(size.width);
      }
    }
  });
}

test("those checks find what they look for", async ({ app, page }) => {
  await app.openAtRest("art?size=500");
  await page.addStyleTag({ content: ".silhouette { display: none } h1 { width: 1.5em }" });
  expect(await page.evaluate(brokenWords)).toContain("ASCII");
  expect(await blankPictures(page)).toEqual(["terminal"]);
  await page.getByRole("main").evaluate((main) => main.append(document.createElement("select")));
  expect(String(await violations(page))).toContain("select-name");
});

test("on a low projector the code has room, and the machine holds still", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await app.open("clock?code=pseudo&minute=59&unit=operation&theme=projector");
  const sizes = new Set();
  for (let step = 0; step < 12; step++) {
    await app.id("step-forward").click();
    await expectInView(page.locator(".code [aria-current]").first());
    sizes.add(JSON.stringify(await page.locator(".drawing").boundingBox()));
  }
  expect(sizes.size).toBe(1);
  await expectInView(app.id("time"));
  expect((await page.locator(".code ol").boundingBox()).height).toBeGreaterThan(6 * 29);
});

test("on a small phone the result of a tap is in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("guessing-game?min=1&max=2");
  await app.button("Too high").click();
  await expectInView(app.alert);
  await app.open("guessing-game?answers=hlc");
  await app.button("That is not my number").click();
  await app.field("Your number").fill("60");
  await page.keyboard.press("Enter");
  await expectInView(page.getByText("The slip was answer 1"));
  await app.open("guessing-game?swap=1&seed=1");
  await app.field("Your guess").fill("10");
  await page.keyboard.press("Enter");
  await expectInView(app.id("guesses").locator("tbody tr"));
  await app.open("crime?players=human,rookie&case=7");
  await app.button("Hint").click();
  await expectInView(app.id("hint"));
  await app.open("practice?topic=debugging&seed=3300");
  await page.locator('[data-choice="1"]').click();
  await expectInView(app.id("submit-answer"));
  await app.open("crime");
  await app.button("Add a player").click();
  await app.field("Name 1").fill("a".repeat(21));
  await expectInView(app.alert);
  await expectInView(app.button("Close"));
});

test("on the projector, text on the stage has at least 24 px", { tag: "@all" }, async ({ app, page }) => {
  for (const view of VIEWS) {
    await app.openAtRest(`${view}&theme=projector`);
    const small = await page.evaluate(() => {
      // Fields, their buttons and the homework form are for the teacher's hands. A picture's characters are its pixels.
      const shown = [...document.querySelectorAll(".stage *")].filter(
        (element) =>
          element.checkVisibility() &&
          !element.closest(".desk, .assignment, .controls, .entry, .terminal, .verdict .row, .transcript ~ *"),
      );
      const size = (element) =>
        parseFloat(getComputedStyle(element).fontSize) *
        (element.getScreenCTM ? Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b) : 1);
      const hasText = (element) =>
        [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      return shown
        .filter((element) => hasText(element) && size(element) < 24)
        .map((element) => `${element.textContent}: ${size(element)}`);
    });
    expect.soft(small.slice(0, 3), view).toEqual([]);
  }
});

test("with reduced motion the clock steps", async ({ app, page }) => {
  await app.open("clock");
  const marble = () => page.locator('[data-marble="1"]').getAttribute("transform");
  await app.id("step-forward").click();
  const stepped = await marble();
  await app.open("clock?minute=1");
  expect(stepped).toBe(await marble());
});
