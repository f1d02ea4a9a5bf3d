import { PHONE, PHONE_ON_SIDE, PROJECTOR, caseText, expect, expectInView, test } from "../support/fixtures.js";

async function accuse(app, trio, seat) {
  for (const letter of trio) await app.id(`suspect-${letter}`).click();
  if (seat) await app.id(`seat-${seat}`).click();
  await app.id("accuse").click();
}

test("pinned deals are the same as in the native build, and can be won from the keyboard", async ({ app, page }) => {
  for (const row of caseText("crime-deals.tsv").trim().split("\n").slice(1)) {
    const [number, perpetrators, clues] = row.split("\t");
    await app.open(`crime?players=human&case=${number}`);
    for (const key of ["p", "PageDown", "p", "p"]) await page.keyboard.press(key);
    const dealt = () =>
      app.id("clue").evaluateAll((rows) => rows.map(({ dataset }) => dataset.suspects + dataset.count));
    await expect.poll(dealt).toEqual(clues.split(" "));
    expect(
      await page.evaluate(
        () => document.querySelector("#app").innerHTML + location.href + JSON.stringify(localStorage),
      ),
    ).not.toMatch(new RegExp(`\\b${perpetrators}\\b`));
    for (const key of [...perpetrators, "Enter"]) await page.keyboard.press(key);
    await expect(app.id("outcome")).toHaveAttribute("data-perpetrators", perpetrators);
    await expect(app.id("outcome")).toHaveAttribute("data-winner", "1");
  }
});

test("all three go out, across a reload, and the review judges each", async ({ app, page }) => {
  await app.open("crime?players=human,human,human&case=7");
  await expect(app.id("accuse")).toBeDisabled();
  await accuse(app, "abc", 2);
  await app.button("Notebook: Ada is unsure").click();
  await page.reload();
  await expect(app.id("seat-2")).toContainText("out");
  await expect(app.button("Notebook: Ada is innocent")).toBeVisible();
  await accuse(app, "ade");
  await app.id("seat-1").click();
  await app.id("pass").click();
  await accuse(app, "cdg");
  await expect(app.id("outcome")).toHaveAttribute("data-winner", "none");
  await app.button("Review").click();
  await expect(app.id("review")).toContainText(/already ruled out by clue 1.*a gamble, 1 in 18/);
  await app.id("step-forward").click();
  await expect(app.id("trios-left")).toContainText("1 trio left");
});

test("the detective beats a slow player, and the score carries on", async ({ app, page }) => {
  await app.open("crime?players=human,detective&case=7");
  await app.button("Players").click();
  await app.field("Name 1").fill("<b>Reds</b>");
  await page.keyboard.press("Escape");
  for (let passes = 0; passes < 16 && !(await app.id("outcome").count()); passes++) await app.id("pass").click();
  await expect(app.id("outcome")).toHaveAttribute("data-winner", "2");
  await app.id("play-again").click();
  await expect(app.id("seat-2")).toContainText("1 win");
  await expect(app.id("seat-1")).toContainText("<b>Reds</b>");
  await accuse(app, await app.id("clue").getAttribute("data-suspects"));
  await expect(app.id("outcome")).toHaveAttribute("data-winner", "2", { timeout: 40_000 });
});

test("help is off until it is asked for, and gives reasons", async ({ app, page }) => {
  await app.open("crime?case=7&moves=p");
  await expect(app.id("hint").or(app.id("trios-left"))).toHaveCount(0);
  await app.button("Hint").click();
  await expect(app.id("hint")).toHaveText("Clue 2 counts 0, so Ada, Eli and Fay are innocent.");
  await app.button("Mark it in the notebook").click();
  await expect(page).toHaveURL(/notes=iuuuiiu/);
  await app.button("Possible trios").click();
  await app.button("ABD").click();
  await expect(app.id("trios-left")).toHaveText("With Ada, Ben and Dev, clue 1 would count 2, not 1.");
});

const LONG_NAMES = "name1=The+Magnificent+Owls&name2=Wandering+Wombats+II&name3=Mmmmmmmmmmmmmmmmmmmm";
const openCaseChoice = (page) => page.getByText("Give everyone the same case").click();

test("after Pass by mouse, the keys make an accusation", async ({ app, page }) => {
  await app.open("crime?case=7");
  await app.id("pass").click();
  for (const key of ["b", "d", "g", "Enter"]) await page.keyboard.press(key);
  await expect(app.id("outcome")).toHaveAttribute("data-winner", "1");
});

test("a typed case number is one deal, on Enter", async ({ app, page }) => {
  await app.open("crime?case=7&moves=p");
  await openCaseChoice(page);
  await expect(app.field("Case number")).toHaveAttribute("inputmode", "numeric");
  await app.field("Case number").fill("");
  await page.keyboard.type("4321");
  await expect(app.id("clue")).toHaveCount(2);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/case=4321$/);
  await expectInView(app.id("suspect-a"));
  await app.button("Back to last game").click();
  await expect(page).toHaveURL(/case=7&moves=p$/);
});

test("a case number can be typed and its link copied with one click", async ({ app, page }) => {
  await app.open("crime?case=7");
  await openCaseChoice(page);
  await app.field("Case number").fill("4321");
  expect(await app.copied("Copy a link to its start")).toMatch(/case=4321$/);
});

test("a new case and other players leave a way back, also after a reload", async ({ app, page }) => {
  const inPlay = "crime?players=human,human&case=7&moves=p&notes=iuuuuuu&score=1,0,0&name1=Red";
  const replacements = [
    () => openCaseChoice(page).then(() => app.button("New case").click()),
    async () => {
      await app.button(/^Players$/).click();
      await app.field("Seat 2").selectOption("rookie");
      await app.field("Seat 3").selectOption("detective");
      await page.keyboard.press("Escape");
    },
  ];
  for (const replace of replacements) {
    await app.open(inPlay);
    await replace();
    await expect(app.id("clue")).toHaveCount(1);
    await page.reload();
    await app.button("Back to last game").click();
    await expect.poll(() => page.url().split("#/")[1]).toBe(inPlay);
  }
});

test("the first game explains the grid and the notebook, and the next does not", async ({ app, page }) => {
  await app.open("crime?case=7");
  await expect(app.id("guide")).toContainText(/Row 1 says that exactly 1 of .*notebook.*unsure.*innocent.*guilty/);
  await app.button("Hint").click();
  await expect(app.id("hint")).toContainText("did it, but not who. Pass to get another clue.");
  await page.keyboard.type("pbdg\n");
  await app.id("play-again").click();
  await expect(app.id("pass")).toBeEnabled();
  await expect(app.id("guide")).toHaveCount(0);
});

test("stored names open, follow their players, and differ", async ({ app, page }) => {
  await app.open("crime");
  await page.evaluate(() => localStorage.setItem("common-programs/crime", "v=1&name1=Ann&name2=Bob&name3=Cy"));
  await app.open("crime?players=human,human,human");
  const names = page.locator(".seat b");
  await expect(names).toHaveText(["Ann", "Bob", "Cy"]);
  await app.button(/^Players$/).click();
  await app.field("Seat 2").selectOption("nobody");
  await expect(app.field("Name 2")).toHaveValue("Cy");
  await app.field("Seat 1").selectOption("rookie");
  await app.field("Seat 3").selectOption("rookie");
  await page.reload();
  await expect(names).toHaveText(["Rookie 1", "Cy", "Rookie 3"]);
});

test("the review tells things in their order, and a trio's reason has a way back", async ({ app, page }) => {
  await app.open("crime?players=human,human&case=7&moves=p,1cdg,2bdg&name1=Red&name2=Blue");
  await expect(app.id("outcome")).toContainText("Blue");
  await page.keyboard.press("PageDown");
  await expect(app.id("review")).toContainText("Clue 1 of 2");
  await page.keyboard.press("PageDown");
  await expect(app.id("review").getByRole("listitem")).toHaveText([
    "The clue cuts 18 trios to 2.",
    /^Then Red .* 1 in 2, which fails and leaves 1 trio/,
    /^Then Blue .* a deduction/,
  ]);
  for (const wayBack of ["1 trio left", "ABD"]) {
    await app.button("ABD").click();
    await expect(app.id("trios-left")).toContainText("would count");
    await app.button(wayBack).click();
    await expect(app.id("trios-left")).toContainText("1 trio left");
  }
});

for (const [name, screen] of Object.entries({ "a phone": PHONE, "a phone on its side": PHONE_ON_SIDE })) {
  test.describe(`on ${name}`, { tag: "@all" }, () => {
    test.use({ ...screen, reducedMotion: "reduce" });

    test("each tap's result is in view, through a game with a reload", async ({ app, page }) => {
      await app.open("crime?players=human,human,human&case=7");
      for (const item of await app.id("guide").getByRole("listitem").all()) await expectInView(item);
      for (let passes = 0; passes < 9; passes++) {
        // Sooner, it would be the second of a double tap.
        await page.waitForTimeout(500);
        await app.id("pass").tap();
        await expectInView(app.id("clue").nth(passes + 1));
        await expectInView(page.getByText(`Clue ${passes + 2}:`));
      }
      await app.button("Hint").tap();
      await expectInView(app.id("hint"));
      await expectInView(app.button("Mark it in the notebook"));
      for (const letter of "bd") await app.id(`suspect-${letter}`).tap();
      await page.reload();
      await expectInView(app.id("clue").last());
      await app.id("suspect-g").tap();
      await app.id("accuse").tap();
      await expectInView(page.getByText("Who accuses?"));
      await app.id("seat-3").tap();
      await expectInView(app.id("outcome"));
    });

    test("a second tap on Accuse leaves the outcome, however late it comes", async ({ app, page }) => {
      await app.open("crime?case=7&moves=p");
      for (const letter of "bdg") await app.id(`suspect-${letter}`).tap();
      const { x, y, width, height } = await app.id("accuse").boundingBox();
      for (const pause of [80, 900, 80]) {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await page.waitForTimeout(pause);
      }
      await expect(page).toHaveURL(/case=7&moves=p,1bdg$/);
      await expectInView(app.id("outcome"));
    });
  });
}

test.describe("on a projector", { tag: "@all" }, () => {
  test.use({ ...PROJECTOR, reducedMotion: "reduce" });

  test("no name, hint, guide or review is cut off", async ({ app, page }) => {
    const cutOff = () =>
      page
        .locator(".stage .card, .seat, .seat b")
        .evaluateAll((all) =>
          all
            .filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 1)
            .map((box) => box.textContent),
        );
    for (const position of [
      "case=7",
      "case=7&moves=p,1cdg&trios=1",
      "case=7&moves=p,1cdg,2abc,3bdg",
      "case=7&moves=1abc,2bcd,3cdg&review=1",
      ...[1, 2, 3, 4, 5, 6].map((number) => `case=${number}&moves=p,p,p&trios=1`),
    ]) {
      await app.open(`crime?theme=projector&players=human,human,human&${LONG_NAMES}&${position}`);
      expect.soft(await cutOff(), position).toEqual([]);
      await expectInView(app.id("clue").last());
      await page.keyboard.press("h");
      const mark = app.button("Mark it in the notebook");
      for (;;) {
        expect.soft(await cutOff(), position).toEqual([]);
        if (!(await mark.count())) break;
        await mark.click();
      }
    }
  });
});
