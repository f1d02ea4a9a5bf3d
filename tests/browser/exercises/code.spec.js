// The code beside the picture.
import { readFileSync } from "node:fs";
import { PHONE, PROJECTOR, expect, expectInView, test } from "../support/fixtures.js";

const PAGES = {
  clock: "clock?minute=4",
  crime: "crime?case=7&moves=p,1bdg&review=1",
  translator: "translator?sample=1",
  guesser: "guesser?view=replay",
  "guessing-game": "guessing-game?undone-answers=lhlh",
  art: "art?size=2",
};

const lit = (page) => page.locator("[data-testid=code] [aria-current=step] code");
const value = (page, name) => page.locator(`[data-name="${name}"] dd`);
const moment = async (app, page) => `${await lit(page).textContent()} | ${await app.id("variables").textContent()}`;

async function step(app, page) {
  const before = await moment(app, page);
  await page.keyboard.press("PageDown");
  await expect.poll(() => moment(app, page)).not.toBe(before);
}

test.use({ reducedMotion: "reduce" });

for (const [route, address] of Object.entries(PAGES)) {
  test(`${route}: the code is hidden at first, is the real file, and survives a reload and Share`, async ({
    app,
    page,
  }) => {
    await app.open(address);
    await expect(app.id("code")).toHaveCount(0);
    await app.id("show-code").click();
    await expect(page).toHaveURL(/code=pseudo/);
    await app.button(/^Rust$/).click();
    const source = readFileSync(
      new URL(`../../../examples/${route === "art" ? "triforce" : route}.rs`, import.meta.url),
      "utf8",
    );
    const lines = source.trimEnd().split("\n");
    await expect(app.id("code").locator("code")).toHaveText(lines.map((line) => line.trim()));
    await step(app, page);
    await step(app, page);
    const shown = await moment(app, page);
    await expect(page.locator(".watch [role=status]")).toContainText(await lit(page).textContent());
    await page.reload();
    await expect.poll(() => moment(app, page)).toBe(shown);
    await app.id("share").click();
    await app.open((await app.id("share-link").inputValue()).split("#/")[1]);
    await expect.poll(() => moment(app, page)).toBe(shown);
    await app.id("show-code").click();
    await expect(page).not.toHaveURL(/code=|line=/);
  });
}

for (const [name, device] of Object.entries({ projector: PROJECTOR, wide: {}, phone: PHONE })) {
  test.describe(name, { tag: "@all" }, () => {
    test.use(device);
    test("the lit line and the variables stay in view, step after step", async ({ app, page }) => {
      test.slow();
      for (const address of Object.values(PAGES)) {
        for (const code of ["pseudo", "rust"]) {
          await app.open(`${address}&code=${code}&theme=projector`);
          for (let steps = 0; steps < 4; steps++) {
            await test.step(`${address} ${code} ${steps}`, async () => {
              await expectInView(page.locator("[data-testid=code] [aria-current]"));
              await expectInView(app.id("variables"));
            });
            if (steps < 3) await step(app, page);
          }
        }
      }
    });
  });
}

test("a search moves lo, mid and hi line by line, with the number line", async ({ app, page }) => {
  await app.open("guesser?code=1&experiments=1+1+100+5");
  await expect(value(page, "secret")).toHaveText("84");
  await step(app, page);
  await expect(app.id("dialogue")).toHaveText("Is it 50?");
  await step(app, page);
  await expect(app.id("dialogue")).toHaveText("Is it 50? too low");
  await step(app, page);
  await expect(lit(page)).toHaveText("lo ← mid + 1");
  await expect(value(page, "lo")).toHaveText("51");
  await expect(page.locator(".number-line")).toHaveAttribute("aria-label", "Still possible: 51 to 100");
});

test("a row of the triforce grows with each print", async ({ app, page }) => {
  await app.open("art?size=3&row=2&line=1&code=pseudocode");
  for (const printed of ["·", "·###", "·###···", "·###···###"]) {
    await page.keyboard.press("PageDown");
    await expect(app.id("lesson").locator("mark")).toHaveText(printed);
  }
});

test("a review draws a clue, and then strikes its trios out", async ({ app, page }) => {
  await app.open("crime?case=7&moves=p,1bdg&review=2&line=1&code=pseudo");
  await expect(app.id("trios-left")).toContainText("18 trios left");
  await step(app, page);
  await expect(value(page, "candidates")).toHaveText("2 trios: BDG CDG");
  await expect(page.locator(".trios .fresh")).toHaveCount(16);
  await step(app, page);
  await expect(lit(page)).toHaveText("if right: they win");
});

test("a phrase of the user's own text is tried, missed and shortened", async ({ app, page }) => {
  await app.open("translator?code=pseudo");
  await app.id("glossary").fill("aeu byaek,pick greens,get vegetables");
  await app.id("text").fill("Aeu byaek aeuj");
  await app.field("Sense order").fill("2");
  await expect(page).toHaveURL(/order=2/);
  await expect(app.id("phrase")).toHaveText("Aeu byaek aeuj");
  for (let steps = 0; steps < 4; steps++) await step(app, page);
  await expect(app.id("attempts").locator("li")).toHaveText([/Aeu byaek aeuj.*no entry/, /Aeu byaek✓.*pick greens/]);
  await expect(value(page, "english")).toHaveText("“get vegetables”");
});

test("the look-up starts at the word that was picked", async ({ app, page }) => {
  await app.open("translator?sample=1");
  await expect(app.id("interlinear")).toContainText("vegetable");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await app.id("show-code").click();
  await expect(app.id("phrase")).toHaveText("aeu gijmaz");
});

test("where the settings depart from the textbook, the code says so", async ({ app, page }) => {
  await app.open("guesser?code=rust&midpoint=up&line=1");
  await expect(page.locator("[aria-current] .departure")).toHaveText("Here it is hi - (hi - lo) / 2.");
  await expect(value(page, "mid")).toHaveText("51");
  await app.open("art?code=rust&upright=1&row=1");
  await expect(app.id("code")).toContainText("only the plain triforce");
  await expect(app.id("code")).not.toContainText("picture.push");
});

test("the code gives away nothing that its page hides", async ({ app, page }) => {
  const stage = page.locator(".stage");
  await app.open("clock?code=rust&hide=1&predict=1&minute=4&operation=1");
  await expect(stage).toContainText("In what order");
  await expect(stage).not.toContainText(/340|first to return/);
  await app.open("crime?case=7&moves=p,p,p,p,p&code=pseudo");
  await expect(value(page, "candidates")).toHaveText("1 trio");
  await expect(value(page, "perpetrators")).toHaveText("?");
  await expect(stage).not.toContainText("BDG");
  await app.open("guessing-game?swap=1&seed=1&guesses=10&code=rust");
  await expect(value(page, "secret")).toHaveText("?");
});

test("after an assignment's link there is no Rust, in this tab or in one opened from it", async ({
  app,
  page,
  site,
}) => {
  await app.open("assignment?program=clock&assignment=1");
  await page.goto(`${site.url}#/clock`);
  await expect(app.id("textbook")).toHaveCount(1);

  await app.open("check?program=clock&assignment=1");
  const link = await page
    .getByRole("link", { name: "Marble clock", includeHidden: true })
    .evaluate((anchor) => anchor.href);
  const expectNoRust = async (tab) => {
    await expect(tab.getByTestId("code")).toContainText("pseudocode only");
    await expect(tab.getByRole("main")).not.toContainText(/let mut|pub fn|in Rust/);
  };
  for (const address of Object.values(PAGES)) {
    await app.open(`${address}&code=rust`);
    await expectNoRust(page);
  }
  const other = await page.context().newPage();
  await other.goto(`${link}&code=rust`);
  await expectNoRust(other);
});

test("a clock that runs too fast for its lines lights only the outer loop", async ({ app, page }) => {
  await app.open("clock?code=pseudo&speed=hours");
  await app.id("play").click();
  await expect(lit(page)).toHaveText("720 times: run a minute");
  await app.id("play").click();
  await expect(value(page, "marble")).toBeVisible();
});
