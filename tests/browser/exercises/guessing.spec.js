import { TIGHT_SCREENS, casePath, caseText, expect, expectInView, file, test } from "../support/fixtures.js";

const opening = (range) =>
  `Your number is in this range...(enter 2 numbers)\n${range}\nType 'h' for too high, 'l' for 'too low', and 'c' if I got it right\n`;

test("the lab's lines, from the default and from its file", async ({ app }) => {
  const expected = caseText("guesser/expected.txt");
  await app.open("guesser");
  await expect.poll(() => app.id("results").textContent()).toBe(expected);
  await app.id("experiments").fill("1 9 2 5\n122 1 100 1000");
  await expect(app.alert).toContainText("Line 1: The min 9 is above the max 2");
  await expect(app.id("results")).toHaveText(expected.split("\n")[1]);
  await app.id("experiments-file").setInputFiles(casePath("guesser/number1.txt"));
  await expect.poll(() => app.id("results").textContent()).toBe(expected);
  expect(String(await app.download("download-results"))).toBe(expected);
  expect(String(await app.download("download-csv"))).toContain("\n122,1,100,1000,5.807,5.800,0.007\n");
});

test("every library and midpoint, with a warning for 15 bits", async ({ app, page }) => {
  await app.open("guesser");
  for (const row of caseText("guesser/averages.tsv").trim().split("\n").slice(1)) {
    const [rand, midpoint, ...averages] = row.split("\t");
    await app.field("Random numbers as on").selectOption(rand);
    await app.field("Midpoint").selectOption(midpoint);
    await expect.poll(async () => (await app.id("results").textContent()).match(/\d+\.\d+/g)).toEqual(averages);
  }
  await app.open("guesser?rand=windows&experiments=1+-1000000+1000000+10");
  await expect(page.getByText("never draws a secret above -967233")).toBeVisible();
});

test("a long run shows what is finished, and can be cancelled", async ({ app }) => {
  await app.open("guesser");
  await app.id("experiments").fill("122 1 100 1000\n1 1 2000000000 1000000000");
  await expect(app.id("results")).toHaveAttribute("aria-busy", "true");
  await expect(app.id("results")).toContainText("5.807");
  await app.button("Cancel").click();
  await expect(app.id("results")).toHaveAttribute("aria-busy", "false");
});

test("the chosen experiment outlasts a half-typed line, and one that is not there is named", async ({ app }) => {
  await app.open("guesser?experiment=2&experiments=1+1+9+9%0A2+1+9+9");
  await app.id("experiments").fill("1 1 9 9\n2 1 9");
  await app.id("experiments").fill("1 1 9 9\n2 1 9 8");
  await expect(app.field("Experiment")).toHaveValue("2");
  await app.open("guesser?experiment=99");
  await expect(app.alert).toContainText("experiment is “99”");
});

test("a file's problem can take the place of a remark", async ({ app }) => {
  await app.open("guesser?experiments=A+title");
  await app.id("experiments-file").setInputFiles(file("empty.txt", ""));
  await expect(app.alert).toContainText("“empty.txt” is empty");
});

test("100,000 lines run, and one more is refused", async ({ app }) => {
  await app.open("guesser");
  await app.id("experiments-file").setInputFiles(file("many.txt", "1 1 1 1\n".repeat(100_000)));
  await expect
    .poll(() => app.id("results").evaluate((results) => results.textContent.split("\n").length))
    .toBe(100_001);
  await app.id("experiments-file").setInputFiles(file("more.txt", "1 1 1 1\n".repeat(100_001)));
  await expect(app.alert).toContainText("100,000 lines");
});

test("a simulation is replayed, and the first 20 are copied", async ({ app }) => {
  await app.open("guesser?view=replay&experiments=1+1+100+50");
  await app.id("step-forward").click();
  await expect(app.id("dialogue")).toHaveText("Is it 50? too lowIs it 75? too low");
  const lines = (await app.copied("First 20")).trim().split("\n");
  expect([lines.length, lines[0]]).toEqual([20, "1. secret 84, 5 guesses: 50 75 88 81 84"]);
});

test("the game's transcripts, by keys and by buttons", async ({ app, page }) => {
  await app.open("guessing-game?min=1200&max=1400");
  await page.keyboard.type("lhlc");
  await expect
    .poll(() => app.id("transcript").textContent())
    .toBe(`${opening("1200 1400")}Is it 1300?\nl\nIs it 1350?\nh\nIs it 1325?\nl\nIs it 1337?\nc\nI always win\n`);
  await app.open("guessing-game?min=4&max=-4");
  await expect(page.getByText("swapped")).toBeVisible();
  await app.button("Too high").click();
  await app.button("Too high").click();
  expect(await app.copied("Copy the transcript")).toBe(`${opening("-4 4")}Is it 0?\nh\nIs it -3?\nh\nI win, it's -4\n`);
});

test("a contradiction is named and taken back", async ({ app, page }) => {
  await app.open("guessing-game?min=1&max=4");
  await page.keyboard.type("lh");
  await expect(app.alert).toContainText("3 is too high, but you said that 2 is too low");
  await app.id("undo").click();
  await expect(app.alert).toHaveCount(0);
  await expect(app.id("tree")).toHaveText("2 ↘34");
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/max=4$/);
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/answers=l$/);
});

test("with roles swapped, each guess is compared with the best", async ({ app, page }) => {
  await app.open("guessing-game?min=1&max=20&swap=1&seed=5");
  for (let guess = 1; guess <= 20 && (await app.field("Your guess").count()); guess++) {
    await app.field("Your guess").fill(String(guess));
    await page.keyboard.press("Enter");
  }
  await expect(app.id("guesses")).toContainText("11910 leaves 10");
});

test("short experiments do not wait for a long one, and a partial download says what is missing", async ({
  app,
  page,
}) => {
  const [, second, third] = caseText("guesser/expected.txt").split("\n");
  await app.open("guesser");
  await app.id("experiments").fill("1 1 2000000000 1000000000\n122 1 100 1000\n123 1 100 10000");
  await expect.poll(() => app.id("results").textContent()).toBe(`${second}\n${third}\n`);
  await app.button("Cancel").click();
  await expect(page.getByText("Line 1 is not finished")).toBeVisible();
  expect(String(await app.download("download-results"))).toBe(
    `# Not finished: seed 1, min 1, max 2000000000, simulations 1000000000\n${second}\n${third}\n`,
  );
  expect(String(await app.download("download-csv"))).toContain("\n1,1,2000000000,1000000000,not finished,");
});

test("a mistyped line is named, and gives no result", async ({ app }) => {
  for (const line of ["5 1 2,500", "1O 1 1OO 100"]) {
    await app.open(`guesser?experiments=${encodeURIComponent(line)}`);
    await expect(app.alert).toContainText("Line 1");
    await expect(app.id("results")).toHaveText("");
  }
});

test("the histogram says which line it is of, and has a title beside each axis", async ({ app, page }) => {
  await app.open("guesser?experiment=2");
  await expect(app.id("results").locator(".chosen")).toContainText("Seed: 122");
  const box = (part) => page.locator(".chart").locator(part).boundingBox();
  const [plot, upright, across] = await Promise.all([".plot", "text=% of runs", "text=number of guesses"].map(box));
  expect(upright.x + upright.width).toBeLessThan(plot.x);
  expect(upright.height).toBeGreaterThan(upright.width);
  expect(across.y).toBeGreaterThan(plot.y + plot.height);
});

test("the marked line is scrolled into view in the projector's larger type", async ({ app }) => {
  await app.open(`guesser?theme=projector&experiment=12&experiments=${"1+1+100+100%0A".repeat(20)}`);
  await expectInView(app.id("results").locator(".chosen"));
});

test("a clicker steps from one run of the replay into the next", async ({ app, page }) => {
  await app.open("guesser?view=replay&experiments=1+1+100+50&guess=5");
  await page.keyboard.press("PageDown");
  await expect(app.field("Run")).toHaveValue("2");
  await page.keyboard.press("PageUp");
  await expect(app.id("dialogue")).toContainText("Is it 84? correct");
});

test("stepping back leaves the way forward, also after a reload", async ({ app, page }) => {
  await app.open("guessing-game?min=1&max=100&swap=1&seed=5");
  await app.field("Your guess").click();
  await page.keyboard.type("1\n100\n2\n");
  await page.keyboard.press("PageUp");
  await expect(page).toHaveURL(/guesses=1,100$/);
  for (const played of [/guesses=1,100,2$/, /answers=hlh$/]) {
    await page.reload();
    await app.id("undo").waitFor();
    await page.keyboard.press("Home");
    await expect(app.id("undo")).toBeDisabled();
    await page.reload();
    await app.button("Redo").click();
    for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
    await expect(page).toHaveURL(played);
    await app.open("guessing-game?answers=hlh");
  }
});

test("a new game and other bounds leave a way back, and Enter gives the keys back", async ({ app, page }) => {
  await app.open("guessing-game?min=1&max=100&answers=hl");
  await app.button("New game").click();
  await app.button("Back to last game").click();
  await expect(page).toHaveURL(/max=100&answers=hl$/);
  await app.field("To").fill("");
  await page.keyboard.type("5000\nh");
  await expect(page).toHaveURL(/max=5000&answers=h$/);
  await page.reload();
  for (const game of [/max=100&answers=hl$/, /max=5000&answers=h$/]) {
    await app.button("Back to last game").click();
    await expect(page).toHaveURL(game);
  }
});

test("no message outlasts its game, and no game stands beside a refused bound", async ({ app, page }) => {
  await app.open("guessing-game?min=1&max=100&swap=1&seed=5&guesses=1");
  for (const button of ["Undo", "New game"]) {
    await app.field("Your guess").fill("500");
    await page.keyboard.press("Enter");
    await expect(app.alert).toContainText("500");
    await app.button(button).click();
    await expect(app.alert).toHaveCount(0);
  }
  await app.open("guessing-game");
  await app.field("To").fill("");
  await page.keyboard.type("10.5");
  await expect(app.alert).toBeVisible();
  await expect(app.id("transcript")).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await expect(app.id("transcript")).toContainText("Is it 5?");
});

const WIDEST = "min=-9223372036854775808&max=9223372036854775807";

/** The groups of three digits, counted from the end of each long number, that lie on two lines. */
const brokenGroups = (page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const group of texts.currentNode.data.matchAll(/\d{3}(?=(\d{3})*(\D|$))/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, group.index);
        range.setEnd(texts.currentNode, group.index + 3);
        if (range.getClientRects().length > 1) broken.push(texts.currentNode.data);
      }
    }
    return broken;
  });

for (const [name, screen, theme] of TIGHT_SCREENS) {
  test.describe(`on ${name}`, { tag: "@all" }, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("the question, the answers and Undo are in view together", async ({ app, page }) => {
      await app.open(`guessing-game?min=1&max=4&theme=${theme}`);
      await expect(app.field("To")).toHaveAttribute("inputmode", "numeric");
      await app.button("Too low").click();
      await page.reload();
      await app.button("Too high").click();
      for (const part of [page.locator(".question"), app.button("Correct"), app.alert, app.id("undo")]) {
        await expectInView(part);
      }
      await app.button("You guess").click();
      await expect(app.field("Your guess")).toHaveAttribute("inputmode", "numeric");
      for (const part of [page.locator(".question"), app.field("Your guess"), app.id("undo")]) await expectInView(part);
    });

    test("a replay's latest guess is in view together with its playback bar", async ({ app, page }) => {
      await app.open(`guesser?view=replay&guess=5&theme=${theme}`);
      await expectInView(app.id("step-forward"));
      await app.id("step-forward").click();
      await expectInView(page.getByText("Is it 1? correct"));
    });

    test("a reloaded transcript shows its last question", async ({ app, page }) => {
      await app.open(`guessing-game?min=1&max=100000000&answers=hlhlhlhlhlhlhlhl&theme=${theme}`);
      await page.reload();
      const hiddenBelow = () =>
        app.id("transcript").evaluate((text) => {
          return text.getBoundingClientRect().bottom - text.closest(".transcript").getBoundingClientRect().bottom;
        });
      await expect.poll(hiddenBelow).toBeLessThan(2);
    });

    test("the number line's labels stand apart, each on one line", async ({ app, page }) => {
      for (const range of ["min=88&max=99", "min=100&max=107", "min=100&max=109", "min=1000&max=1007"]) {
        await page.emulateMedia({ reducedMotion: "reduce" });
        await app.open(`guessing-game?${range}&code=pseudo&theme=${theme}`);
        const labels = await page.locator(".magnified .left > span, .magnified .digits").evaluateAll((spans) =>
          spans.map((span) => {
            const text = document.createRange();
            text.selectNodeContents(span.querySelector("span") ?? span);
            return { ...text.getBoundingClientRect().toJSON(), lines: text.getClientRects().length };
          }),
        );
        labels.sort((one, other) => one.left - other.left);
        const gaps = labels.slice(1).map((label, index) => label.left - labels[index].right);
        expect.soft(Math.min(...gaps), range).toBeGreaterThan(1);
        expect.soft(new Set(labels.map(({ lines }) => lines)), range).toEqual(new Set([1]));
      }
    });

    test("long numbers wrap only between groups of digits", async ({ app, page }) => {
      for (const view of [
        `guessing-game?${WIDEST}&answers=hlh`,
        `guessing-game?${WIDEST}&swap=1&seed=1&guesses=-4611686018427387904,4611686018427387904`,
        "guesser?view=table&experiments=4294967295+-2147483648+-1000000000+1000",
      ]) {
        await app.open(`${view}&theme=${theme}`);
        expect.soft(await brokenGroups(page), view).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
      }
    });
  });
}

test("long experiments are shared with a worker, and give the same lines without one", async ({ app, page, site }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  const address = `guesser?experiments=${[1, 2, 3, 4].map((seed) => `${seed}+1+1000+90000000`).join("%0A")}`;
  const worker = page.waitForEvent("worker");
  await app.openAtRest(address);
  await worker;
  const shared = await app.id("results").textContent();
  expect(shared.match(/^Seed: \d/gm)).toEqual(["Seed: 1", "Seed: 2", "Seed: 3", "Seed: 4"]);
  site.answer = (path) => (/worker-.*wasm$/.test(path) ? { status: 200, type: "text/plain", body: "" } : undefined);
  // A route turns the browser's cache off.
  await page.route("**/*", (route) => route.continue());
  await app.openAtRest(address);
  await expect(app.id("results")).toHaveText(shared);
  expect(page.workers()).toEqual([]);
});
