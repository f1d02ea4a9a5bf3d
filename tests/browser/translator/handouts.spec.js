import { PHONE, expect, file, test } from "../support/fixtures.js";
import { anotherTab, enter, glosses, saved } from "../support/translator.js";

const LIST = "Hanzi,Pinyin,English\n我,wǒ,I\n喜欢,xǐhuan,like\n猫,māo,cat\n狗,gǒu,dog\n";
const TURKISH = "ev,house,home\n-ler,PL\n-de,LOC\n";

const sheet = (page) => page.frameLocator(".handout-preview iframe");
const term = (app, word) => app.button(new RegExp(`^${word}$`));
const printedGlosses = (page) => expect(sheet(page).locator(".gloss"));

async function openHandout(app, text = "我喜欢猫。我喜欢狗。") {
  await app.open("translator");
  await enter(app, text, LIST);
  await app.id("handout").click();
}

test("known words, by a list and by clicks, lose their gloss and outlast a reload", async ({ app, page }) => {
  await openHandout(app);
  await app.id("known-file").setInputFiles(file("week1.csv", "我,wǒ,I\r\n狗,gǒu,dog\r\n"));
  await printedGlosses(page).toHaveText(["like", "cat", "like"]);
  await sheet(page).locator('.pair[data-word="喜欢"]').first().click();
  await term(app, "狗").click();
  await app.field("Title").first().fill("Pets <b>");
  await app.field("Type").selectOption("24 pt");
  await saved(app);
  await page.reload();
  await printedGlosses(page).toHaveText(["cat", "dog"]);
  await expect(sheet(page).locator("h1")).toHaveText("Pets <b>");
  await expect(sheet(page).locator("main")).toHaveCSS("font-size", "32px");
  await expect(sheet(page).locator(".new-words li")).toHaveText(["猫 māo cat", "狗 gǒu dog"]);
  expect(String(await app.download("download-anki"))).toContain("\n猫\tmāo: cat\n狗\t");
  await term(app, "猫").click();
  await printedGlosses(page).toHaveText(["dog"]);
  await app.id("undo").click();
  await printedGlosses(page).toHaveText(["cat", "dog"]);
});

test("the class's words go on to its next text, and two tabs' clicks add up", async ({ app, page }) => {
  await openHandout(app);
  await app.id("known").pressSequentially("我");
  await saved(app);
  const other = await anotherTab(page, "translator");
  await other.id("handout").click();
  await Promise.all([term(other, "猫").click(), term(app, "狗").click()]);
  await printedGlosses(page).toHaveText(["like", "like"]);
  await app.id("handout").click();
  await app.id("text-file").setInputFiles(file("week2.txt", "猫喜欢我"));
  await glosses(app).toBe("cat|like|I");
  await app.id("handout").click();
  await printedGlosses(page).toHaveText(["like"]);
});

test("a handout travels in the library's file", async ({ app, page, browser }) => {
  await openHandout(app);
  await app.id("known").fill("我 喜欢");
  await term(app, "猫").click();
  await app.field("Readings").uncheck();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download all").click()]);
  const elsewhere = await browser.newPage();
  await elsewhere.goto(new URL("#/translator", page.url()).href);
  await elsewhere.locator(".library input[type=file]").setInputFiles(await download.path());
  await expect(elsewhere.getByTestId("text")).toHaveValue(/猫/);
  await elsewhere.getByTestId("handout").click();
  await expect(sheet(elsewhere).locator(".pair bdi")).toHaveText(["dog"]);
  await elsewhere.close();
});

test("a worksheet has a key, and the preview's pages are those that print", async ({ app, page }) => {
  await openHandout(app, "我喜欢猫，狗喜欢我。\n".repeat(40));
  await expect(app.id("share-reader")).toBeVisible();
  await app.button("Worksheet").click();
  await expect(app.id("share-reader")).toHaveCount(0);
  await expect(sheet(page).locator(".blank:empty")).toHaveCount(240);
  await app.button("Answer key").click();
  await expect(sheet(page).locator(".answer").nth(2)).toHaveText("cat");
  await app.id("print-handout").click();
  const body = (frame) => frame.locator("main").innerHTML();
  expect(await body(page.frameLocator("iframe.print"))).toBe(await body(sheet(page)));

  const paper = await page.context().newPage();
  await paper.setContent(String(await app.download("download-handout")));
  const pages = String(await paper.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length;
  expect(pages).toBeGreaterThan(2);
  await expect(page.locator(".handout-preview .pager")).toContainText(`of ${pages}`);
  await page.keyboard.press("PageDown");
  await expect(app.field("Page")).toHaveValue("2");
});

test("readings above, glosses once and page numbers, also by the browser's own Print", async ({ app, page }) => {
  await openHandout(app, "我喜欢猫。我喜欢鱼。\n".repeat(60));
  for (const label of ["Above the words", "Only the first time", "Page numbers"]) await app.field(label).check();
  await expect(sheet(page).locator(".gloss:not(:empty)")).toHaveText(["I", "like", "cat"]);
  await expect(sheet(page).locator(".new-words li")).toHaveCount(3);
  const [word, reading] = await sheet(page)
    .locator(".pair")
    .first()
    .evaluate(({ children }) => [...children].map((line) => line.getBoundingClientRect().top));
  expect(reading).toBeLessThan(word);
  expect(String(await app.download("download-handout"))).toContain("counter(page)");
  const pages = String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length;
  expect(pages).toBeGreaterThan(2);
  await expect(page.locator(".handout-preview .pager")).toContainText(`of ${pages}`);
});

test("pasted examples get the offer of their mode", async ({ app }) => {
  await app.open("translator");
  await app.id("text").fill("(1) ev-ler-de\nhouse-PL-LOC\n‘in the houses’");
  await app.id("suggestion").click();
  await glosses(app).toBe("house-PL-LOC");
});

test("a text or a list that is too long says so", async ({ app }) => {
  await openHandout(app);
  await app.id("known-file").setInputFiles(file("all.txt", "我\n".repeat(150_000)));
  await expect(app.alert).toContainText("up to 500 KB");
  await expect(app.id("new-words")).toHaveText("4 new words, 0 known");
  await app.id("handout").click();
  await app.id("text-file").setInputFiles(file("book.txt", "我喜欢猫。\n".repeat(4000)));
  await expect(app.id("text")).not.toHaveValue(/狗/);
  await app.id("handout").click();
  await expect(app.alert).toContainText("up to 50 KB");
  await expect(app.id("print-handout")).toBeDisabled();
});

test("the reading line reaches the exports", async ({ app }) => {
  await app.open("translator?reading=1");
  await enter(app, "猫", LIST);
  expect(String(await app.download("download-text"))).toBe("猫\nmāo\ncat\n");
  await app.button("More exports").click();
  for (const id of ["download-html", "download-latex", "download-readings"])
    expect(String(await app.download(id))).toContain("māo");
  expect(await app.copied("Copy as a table")).toBe("猫\nmāo\ncat\n");
  await app.field("With the reading line").uncheck();
  expect(String(await app.download("download-html"))).not.toContain("māo");
});

test("examples are glossed by morpheme, completed in the page and exported", async ({ app, page }) => {
  await app.open("translator?examples=1");
  await enter(app, "(3) a. ev-ler-im\nb. *ev-de-ler\nhouse-LOC\n", TURKISH);
  await glosses(app).toBe("house-PL-???|house-LOC");
  await expect(app.alert).toHaveText("(3b) “ev-de-ler” has 3 morphemes, but its gloss “house-LOC” has 2.");
  await app.field("A gloss for -im").fill("1SG.POSS");
  await app.field("A gloss for -im").press("Enter");
  await expect(app.id("abbreviations").locator("abbr")).toHaveText(["1", "LOC", "PL", "POSS", "SG"]);
  await expect(app.id("interlinear").locator("abbr").first()).toHaveCSS("font-variant-caps", "all-small-caps");
  await app.id("interlinear").getByText("ev-ler-im").click();
  await app.id("word").getByRole("button", { name: "home", exact: true }).click();
  await app.field("The example’s free translation").fill("my homes");
  await app.field("The example’s free translation").press("Enter");
  await saved(app);
  await page.reload();
  await glosses(app).toBe("home-PL-1SG.POSS|house-LOC");
  expect(String(await app.download("download-text"))).toContain(
    "(3) a. ev-ler-im\n       home-PL-1SG.POSS\n       ‘my homes’\n",
  );
  await app.button("More exports").click();
  expect(String(await app.download("download-latex"))).toContain("\\textsc{poss}}\\\\\n\\glt ‘my homes’");
});

test("examples are switched on in the page, and a loaded text is read as examples too", async ({ app, page }) => {
  await app.open("translator");
  await enter(app, "ev-ler", TURKISH);
  await page.getByText("Linguists’ examples, by").click();
  await app.field("Read the text as examples").check();
  await expect(page).toHaveURL(/examples=1/);
  await app.id("text-file").setInputFiles(file("paper.txt", "ev-de\r\n'at home'\r\n"));
  await glosses(app).toBe("house-LOC");
  await app.id("handout").click();
  await expect(sheet(page).locator(".free")).toHaveText("'at home'");
});

test.describe("on a phone", { tag: "@all" }, () => {
  test.use(PHONE);
  test("a tap in the preview makes a word known", async ({ app, page }) => {
    await openHandout(app, "猫狗");
    await sheet(page).locator('.pair[data-word="猫"]').tap();
    await printedGlosses(page).toHaveText(["dog"]);
  });
});
