import AxeBuilder from "@axe-core/playwright";
import { PUPILS_READER, VIEWS, expect, test } from "../support/fixtures.js";

test.use({ reducedMotion: "reduce" });

async function openFinished(app, page, address) {
  await app.open(address);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

for (const theme of ["light", "dark", "projector"]) {
  const tag = theme === "light" ? [] : "@all";
  test(`axe finds no WCAG 2.2 AA violation in the ${theme} theme`, { tag }, async ({ app, page }) => {
    test.setTimeout(VIEWS.length * 10_000);
    for (const view of [...VIEWS, PUPILS_READER, "nowhere?", "clock?marbles=x"]) {
      await openFinished(app, page, `${view}&theme=${theme}`);
      await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} ${target}`)),
          view,
        )
        .toEqual([]);
    }
  });

  test(`every page fits every screen in the ${theme} theme`, { tag }, async ({ app, page }) => {
    test.setTimeout(VIEWS.length * 10_000);
    for (const view of VIEWS) {
      await openFinished(app, page, `${view}&theme=${theme}`);
      for (const [width, height] of [
        [1280, 720],
        [1024, 768],
        [1920, 1080],
        [360, 740],
      ]) {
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
  });
}

test("on the projector, text on the stage has at least 24 px", { tag: "@all" }, async ({ app, page }) => {
  for (const view of VIEWS) {
    await openFinished(app, page, `${view}&theme=projector`);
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
