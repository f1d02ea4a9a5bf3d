import { caseText, expect, test } from "./support/fixtures.js";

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
    const dealt = await app
      .id("clue")
      .evaluateAll((rows) => rows.map(({ dataset }) => dataset.suspects + dataset.count));
    expect(dealt.join(" ")).toBe(clues);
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
  await app.button("35 trios").click();
  await app.button("ABD").click();
  await expect(app.id("trios-left")).toHaveText("With Ada, Ben and Dev, clue 1 would count 2, not 1.");
});
