import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { PHONE, PROJECTOR, expect, expectInView, test } from "../support/fixtures.js";
import { LESSONS, misfits, pageText, uncheckedFigures } from "../support/lessons.js";

const expectStep = (app, number) => expect(app.id("lesson-step")).toHaveAttribute("data-step", String(number));
const expectText = (page, text, message) => expect.poll(() => pageText(page), { message }).toContain(text);

async function settled(page) {
  await expect(page.locator(".taught .stage")).toBeAttached();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

test.describe("on the projector", () => {
  test.use({ ...PROJECTOR, reducedMotion: "reduce" });

  for (const { name, steps } of LESSONS) {
    test(`Page Down alone runs the ${name} lesson, which fits and hides each answer`, async ({ app, page }) => {
      await app.open(`lesson?name=${name}&theme=projector`);
      await expect(app.id("lesson-step")).toHaveAttribute("data-steps", String(steps.length));
      for (const [index, step] of steps.entries()) {
        const place = `step ${index + 1}`;
        await expectStep(app, index + 1);
        expect((await app.id("lesson-step").innerText()).replace(/[*`]/g, "")).toBe(step.words.replace(/[*`]/g, ""));
        await settled(page);
        for (const text of [...step.shows, ...step.reveals]) await expectText(page, text, place);
        if (step.kind === "ask") {
          const { reveals } = steps[index + 1];
          expect(reveals, `the answer to ${place} has a “check reveals”`).not.toEqual([]);
          for (const text of reveals) expect.soft(await pageText(page), place).not.toContain(text);
        }
        await expect(app.alert, place).toHaveCount(0);
        expect.soft(await misfits(page), place).toEqual([]);
        if (index > 0) await expect(page).toHaveURL(new RegExp(`#/lesson\\?name=${name}&step=${index + 1}&theme=`));
        await page.keyboard.press("PageDown");
      }
      await expectStep(app, steps.length);
      expect(await page.evaluate(() => [scrollY, Object.keys(localStorage)])).toEqual([
        0,
        ["common-programs/linked-theme"],
      ]);
    });
  }
});

for (const lesson of LESSONS) {
  test(`every figure in the ${lesson.name} lesson has a check that holds`, async ({ app, page }) => {
    expect.soft(uncheckedFigures(lesson)).toEqual([]);
    for (const { sums, elsewhere } of [lesson.head, ...lesson.steps]) {
      for (const sum of sums) expect.soft(runInNewContext(sum), sum).toBe(true);
      for (const { address, text } of elsewhere) {
        await app.open(address);
        await expectText(page, text, address);
      }
    }
  });
}

test("every cover that a lesson names has a style", () => {
  const text = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const lines = LESSONS.flatMap(({ name }) => text(`lessons/${name}.txt`).match(/(?<=^cover: ).*/gm) ?? []);
  const covers = new Set(lines.flatMap((line) => line.split(" ")));
  expect(covers.size).toBeGreaterThan(0);
  expect([...covers].filter((cover) => !text("style/pages/lesson-pages.css").includes(`~="${cover}"`))).toEqual([]);
});

test("the teacher plays with the page, reloads, and comes back to the path", async ({ app, page }) => {
  await app.open("lesson?name=clock&step=2");
  await page.locator(".time").click();
  await page.keyboard.press("ArrowRight");
  await expectStep(app, 3);
  await app.field("Marbles").fill("30");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(app.id("clock-state")).toContainText(/time: 0:05[^]* 30 4 3 2 1/);
  await page.reload();
  await expectStep(app, 3);
  await expect(page).toHaveURL(/#\/lesson\?name=clock&step=3$/);
  await expect(app.field("Marbles")).toHaveValue("30");
  await app.button("Back to the step").click();
  await expect(app.field("Marbles")).toHaveValue("23");
  await expect(app.id("clock-state")).toContainText("time: 0:04");

  await app.button("Explore").click();
  await app.button("Orbits").click();
  await page.keyboard.press("PageDown");
  await expect(app.id("lesson-step")).toBeVisible();
  await expectStep(app, 3);
  await expect(page.locator(".machine")).toBeVisible();
});

test("Space plays the page, and a step that moves by itself leaves the arrows to the lesson", async ({ app, page }) => {
  await app.open("lesson?name=clock&step=4");
  await expect(app.id("clock-state")).toContainText("time: 0:05");
  await expect(app.button("Back to the step")).toBeDisabled();
  await page.keyboard.press(" ");
  await expect(app.id("play")).toHaveText("Pause");
  await expect(app.button("Back to the step")).toBeEnabled();
  await page.keyboard.press("PageDown");
  await expectStep(app, 5);
  await expect(app.id("play")).toHaveText("Play");
});

test("steps add nothing to the history, and Back, Share, theme and embed keep the step", async ({ app, page }) => {
  await app.open("");
  await page.locator("main").getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: "Nested loops", exact: true }).click();
  await expectStep(app, 1);
  for (let press = 0; press < 4; press++) await page.keyboard.press("PageDown");
  await app.field("Theme").selectOption("dark");
  await app.id("share").click();
  await expect(app.id("share-link")).toHaveValue(/#\/lesson\?name=art&step=5$/);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("Escape");
  await app.goTo("Marble clock");
  await expect(app.id("cycles")).toHaveText("340");
  await page.goBack();
  await expectStep(app, 5);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Go on at step 5" })).toBeVisible();
  await page.goForward();
  await expectStep(app, 5);

  await app.open("lesson?name=art&embed=1");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/step=2&embed=1$/);
  await expect(page.locator("header.site")).toHaveCount(0);
});

test("a lesson leaves a game under way as it was", async ({ app, page }) => {
  await app.open("crime?players=human&case=1&moves=p,p");
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expect(app.id("clue")).toHaveCount(1);
  await app.id("pass").click();
  await app.goTo("Three-of-a-crime");
  await expect(app.id("case")).toHaveText("Case 1");
  await expect(app.id("clue")).toHaveCount(3);
});

test("an edit in a lesson is a new document, and the step still opens as it was written", async ({ app, page }) => {
  await app.open("translator?text=gou&glossary=gou,I");
  await app.id("text").fill("gou gou");
  await expect(app.id("saving")).toHaveText("Saved");
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expect(app.id("text")).toHaveValue("māo chī yú");
  await app.id("glossary").fill("māo,tiger");
  await expect(app.id("saving")).toHaveText("Saved");
  await page.reload();
  await expect(app.id("interlinear")).toContainText("tiger");
  await app.id("glossary").focus();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  await expect(app.id("interlinear")).toContainText("cat");
  await app.goTo("Translator");
  await expect(app.id("text")).toHaveValue("gou gou");
  await expect(app.id("document")).toHaveCount(2);
});

test("a bad name or step gets a message on a page that works", async ({ app, page }) => {
  await app.open("lesson?name=clocks");
  await expect(app.alert).toContainText("name is “clocks”");
  await expect(app.id("lesson-entry")).toHaveCount(LESSONS.length);
  for (const step of ["0", "99", "two"]) {
    await app.open(`lesson?name=crime&step=${step}`);
    await expect(app.alert).toContainText(`step is “${step}”`);
    await page.keyboard.press("PageDown");
    await expectStep(app, 2);
    await expect(app.alert).toHaveCount(0);
  }
});

test("each page leads to its lesson, and the notes print whole", async ({ app, page }) => {
  for (const { name, steps } of LESSONS) {
    await app.open(name);
    await page.getByRole("link", { name: /^Teach it in/ }).click();
    await page.getByRole("link", { name: "Notes" }).click();
    await expect(app.id("lesson-notes").locator("tbody tr")).toHaveCount(steps.length);
    await expect(app.id("lesson-notes")).toContainText("Likely wrong answer");
    await page.emulateMedia({ media: "print" });
    await expect(app.id("lesson-notes")).toHaveCSS("overflow-y", "visible");
    await expect(app.button("Print the notes")).toBeHidden();
    await page.emulateMedia({ media: null });
  }
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a lesson, and the practice that it leads to, work with no server", async ({ app, page, site }) => {
    await app.open("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    const { steps } = LESSONS.find(({ name }) => name === "check");
    await app.open(`lesson?name=check&step=${steps.length - 1}`);
    await expect(app.id("verdict")).toHaveAttribute("data-result", "wrong");
    await page.keyboard.press("PageDown");
    await page.getByRole("link", { name: "Practise" }).click();
    await app.id("reveal").click();
    await expect(app.id("solution")).toBeVisible();
  });
});

test.describe("on a phone", { tag: "@all" }, () => {
  test.use(PHONE);

  test("taps on one spot run a lesson, with its words in view", async ({ app, page }) => {
    await app.open("lesson?name=guessing-game");
    const { x, y } = await app.id("lesson-next").boundingBox();
    for (let number = 2; number <= LESSONS.find(({ name }) => name === "guessing-game").steps.length; number++) {
      await page.touchscreen.tap(x + 20, y + 20);
      await expectStep(app, number);
      await expectInView(app.id("lesson-step"));
    }
  });
});
