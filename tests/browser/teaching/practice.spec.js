import { readFileSync } from "node:fs";
import { PHONE, PROJECTOR, casePath, expect, expectInView, test } from "../support/fixtures.js";
import { withPauses } from "../support/pauses.js";

const PINS = readFileSync(casePath("practice.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([topic, seed, answer]) => ({ address: `practice?topic=${topic}&seed=${seed}`, seed: Number(seed), answer }));
/** The first four seeds of a topic hold all of its kinds. */
const EVERY_KIND = PINS.filter(({ seed }) => seed < 4);
const [TRAY] = PINS;

async function submit(app, text) {
  await app.id("answer").fill(text);
  await app.id("submit-answer").click();
}
const clockProgress = (page) => page.getByTestId("progress").getByRole("listitem").first();

test("a seed has the same answer in the browser, which is hidden until an attempt", async ({ app }) => {
  test.slow();
  for (const { address, answer } of PINS) {
    await app.open(address);
    await expect(app.id("question")).toBeVisible();
    await expect(app.id("solution").or(app.id("mark"))).toHaveCount(0);
    await submit(app, answer);
    await expect(app.id("mark"), address).toHaveAttribute("data-result", "right");
    await expect(app.id("solution")).toHaveAttribute("data-answer", answer);
  }
});

test("every solution's link opens without complaint, and Back finds the solution", async ({ app, page }) => {
  test.slow();
  for (const { address } of EVERY_KIND) {
    await app.open(address);
    await app.id("reveal").click();
    await app.id("solution").getByRole("link").press("Enter");
    await expect(page.locator("html")).not.toHaveAttribute("data-page", "practice");
    await expect(app.alert, address).toHaveCount(0);
    await page.goBack();
    await expect(app.id("solution")).toBeVisible();
  }
});

test("an unreadable answer is not marked, and a known mistake is named", async ({ app, page }) => {
  await app.open(TRAY.address);
  await submit(app, "the red ones");
  await expect(app.alert).toContainText("“the red ones” cannot be read");
  await expect(app.id("mark")).toHaveCount(0);
  await expect(app.id("solution")).toBeHidden();
  await expect(clockProgress(page)).toContainText("0/0");
  await submit(app, TRAY.answer.split(" ").reverse().join(", "));
  await expect(app.id("mark")).toHaveAttribute("data-result", "wrong");
  await expect(app.id("mark")).toContainText("The order is reversed");
  await page.reload();
  await expect(app.id("mark")).toHaveAttribute("data-result", "wrong");
  expect(page.url()).toMatch(/topic=clock&seed=0$/);
});

test("an answer that is not checked yet outlasts a reload, and stays unmarked", async ({ app, page }) => {
  await app.open(TRAY.address);
  await app.id("answer").pressSequentially(TRAY.answer);
  await page.reload();
  await expect(app.id("answer")).toHaveValue(TRAY.answer);
  await expect(app.id("mark").or(app.id("solution"))).toHaveCount(0);
  expect(page.url()).toMatch(/topic=clock&seed=0$/);
});

test("two tabs add to one progress, and a question counts once", async ({ app, page, context, site }) => {
  await app.open(TRAY.address);
  const other = await context.newPage();
  await other.goto(`${site.url}#/practice?topic=clock&seed=4`);
  await submit(app, TRAY.answer);
  await expect(clockProgress(other)).toContainText("1/1");
  await other.getByTestId("reveal").click();
  await app.open(TRAY.address);
  await submit(app, TRAY.answer);
  await app.id("next-question").click();
  await expect(clockProgress(page)).toContainText("1/2");
});

test("with storage blocked, progress lasts for the visit and says so", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await app.open(TRAY.address);
  await submit(app, TRAY.answer);
  await app.id("next-question").click();
  await expect(clockProgress(page)).toContainText("1/1");
  await expect(app.id("progress")).toContainText("does not keep it");
});

test("Enter alone answers and goes on, and a clicker shows solutions", async ({ app, page }) => {
  await app.open(TRAY.address);
  await page.keyboard.press("Enter");
  await page.keyboard.type(`${TRAY.answer}\n`);
  await expect(page.getByRole("region", { name: "Solution" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.id("answer")).toHaveValue("");
  await expect(page).not.toHaveURL(/seed=0$/);
  await page.keyboard.press("PageDown");
  await expect(app.id("solution")).toBeVisible();
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/seed=0$/);
});

test("a paper prints its versions or their keys, and nothing else", async ({ app, page }) => {
  await app.open("practice?view=paper&paper=7&versions=2&questions=6&theme=dark");
  await page.evaluate(() => (window.print = () => {}));
  for (const [what, titles] of [
    ["keys", ["Key to version A", "Key to version B"]],
    ["questions", ["Version A", "Version B"]],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await app.button(`Print the ${what}`).click();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(titles);
  }
  await expect(page.locator("#app :is(button, select, h1):visible")).toHaveCount(0);
  await expect(page.locator(".sheet").first()).not.toContainText("No. ");
  const [, topic, seed] = (await page.locator(".sheet").nth(2).locator(".note").first().textContent()).match(
    /(\w+), No. (\d+)/,
  );
  const key = await page.locator(".sheet").nth(2).locator("h3").first().textContent();
  await page.emulateMedia({ media: "screen" });
  await app.open(`practice?topic=${topic}&seed=${seed}`);
  await submit(app, key.replace("Question 1: ", ""));
  await expect(app.id("mark")).toHaveAttribute("data-result", "right");
});

test("the address that brings back the keys is away while a paper is printed", async ({ app, page }) => {
  await app.open("practice?view=paper&paper=7");
  await page.evaluate(() => addEventListener("beforeprint", () => (window.printedAddress = location.hash)));
  await page.pdf();
  expect(await page.evaluate(() => window.printedAddress)).toBe("#/practice");
  await expect(page).toHaveURL(/paper=7/);
});

test("whichever question begins a printed page, it names its version", async ({ app, page }) => {
  await app.open("practice?view=paper&paper=7&versions=2&questions=12");
  await page.emulateMedia({ media: "print" });
  const labels = [..."AB"].flatMap((letter) => Array(12).fill(`Version ${letter}`));
  await expect(page.locator(".sheet section .version:visible")).toHaveText(labels);
});

/** Beyond each topic's first seeds, those with the largest figures and the longest solutions. */
const LARGEST = { clock: [30, 50, 80, 106], crime: [82], search: [45, 53, 79, 91], debugging: [24, 27] };

for (const viewport of [PROJECTOR.viewport, { width: 1280, height: 720 }]) {
  test(`on a projector ${viewport.width} wide, questions and solutions fit without scrolling`, async ({
    app,
    page,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await app.open("");
    for (const topic of new Set(PINS.map(({ address }) => address.match(/topic=(\w+)/)[1]))) {
      for (const seed of [...Array(12).keys(), ...(LARGEST[topic] ?? [])]) {
        const address = `/practice?topic=${topic}&seed=${seed}&theme=projector`;
        await page.evaluate((address) => (location.hash = address), address);
        await expect(page.locator(".prompt header .note")).toHaveText(`No. ${seed}`);
        const hidden = () =>
          page
            .locator(".prompt, .feedback")
            .evaluateAll((cards) => cards.map((card) => card.scrollHeight - card.clientHeight));
        expect.soft(await hidden(), address).toEqual([0]);
        await page.keyboard.press("PageDown");
        await expect(app.id("solution")).toBeVisible();
        expect.soft(await hidden(), `${address}, solved`).toEqual([0, 0]);
      }
    }
  });
}

test("an address that comes while the last one's page is still being drawn is the one that opens", async ({
  app,
  page,
}) => {
  await app.open(TRAY.address);
  const openInTurn = async () => {
    const numbers = [];
    for (let seed = 1; seed <= 30; seed++) {
      const before = document.querySelector(".prompt");
      history.replaceState(null, "", `#/practice?topic=clock&seed=${seed}`);
      dispatchEvent(new Event("hashchange"));
      while ([before, null].includes(document.querySelector(".prompt"))) await new Promise((go) => setTimeout(go));
      numbers.push(document.querySelector(".prompt header .note").textContent);
    }
    return numbers;
  };
  const shown = await withPauses(page, 20, () => page.evaluate(openInTurn));
  expect(shown).toEqual(Array.from({ length: 30 }, (_, index) => `No. ${index + 1}`));
});

test.describe("on a phone", { tag: "@all" }, () => {
  test.use(PHONE);
  test("the mark, and then the next question, come into view", async ({ app, page }) => {
    await app.open(TRAY.address);
    await app.id("answer").fill("99");
    await app.id("submit-answer").tap();
    await expectInView(app.id("mark"));
    await page.waitForTimeout(500);
    await app.id("next-question").tap();
    await expectInView(page.locator(".prompt h2"));
  });
});
