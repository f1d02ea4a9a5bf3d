import { casePath, caseText, expect, file, test } from "./support/fixtures.js";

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
    await app.field("rand() of").selectOption(rand);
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
  expect(await app.id("transcript").textContent()).toBe(
    `${opening("1200 1400")}Is it 1300?\nl\nIs it 1350?\nh\nIs it 1325?\nl\nIs it 1337?\nc\nI always win\n`,
  );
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
