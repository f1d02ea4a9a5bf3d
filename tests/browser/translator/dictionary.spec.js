// The dictionary behind the glossary, readings, and splitting and joining words.
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, expect, expectInView, file, test } from "../support/fixtures.js";
import { anotherTab, databaseKeys, enter, glosses, putInDatabase, saved } from "../support/translator.js";

/** Model-written entries in CC-CEDICT's format. */
const ENTRIES = `# A small dictionary
我 我 [wo3] /I/
不 不 [bu4] /not/
不知 不知 [bu4 zhi1] /to be unaware/
知道 知道 [zhi1 dao4] /to know/
道 道 [dao4] /road/
行 行 [hang2] /row/
行 行 [xing2] /to walk/to be all right/
大學生 大学生 [da4 xue2 sheng1] /undergraduate/
學生 学生 [xue2 sheng5] /pupil/
大 大 [da4] /big/
`;

const readings = (app) =>
  expect.poll(async () => (await app.id("interlinear").locator("small").allTextContents()).join("|"));
const pick = (app, word, index = 0) => app.id("interlinear").getByText(word, { exact: true }).nth(index).click();

async function withDictionary(app, text, glossary = "") {
  await app.open("translator");
  await app.id("dictionary-file").setInputFiles(file("cedict.txt.gz", gzipSync(ENTRIES)));
  await enter(app, text, glossary);
  await expect(app.id("dictionary")).toContainText("has 10 entries of CC-CEDICT");
  await saved(app);
}

test("a dictionary stands behind the glossary of every document, and lasts", async ({ app, page }) => {
  await withDictionary(app, "我不知道", "我,me\n");
  await glosses(app).toBe("me|not|know");
  await readings(app).toBe("wǒ|bù|zhīdào");
  await expect(app.id("interlinear").locator(".from-dictionary bdi")).toHaveText(["not", "know"]);
  await expect(app.id("sources").locator("span")).toHaveText(["1 from the glossary", "2 from the dictionary"]);

  await page.reload();
  expect(String(await app.download("download-text"))).toBe("我  不   知道\nme  not  know\n");
  await app.open("translator?text=大学生&glossary=&dictionary=0");
  await glosses(app).toBe("undergraduate");

  const tab = await anotherTab(page, "translator?text=知道&glossary=&dictionary=0");
  await glosses(tab).toBe("know");
  await app.button("Put the dictionary away").click();
  await glosses(app).toBe("---|---|---");
  await glosses(tab).toBe("---|---");
  expect((await databaseKeys(page)).filter((key) => key.includes("dictionary"))).toEqual([]);
});

test("the reading follows the chosen sense, also the dictionary's for a word of the glossary", async ({ app }) => {
  await withDictionary(app, "行 行", "行,go\n");
  await readings(app).toBe("xíng|xíng");
  await pick(app, "行", 1);
  await app.id("word").getByRole("button", { name: "row", exact: true }).click();
  await glosses(app).toBe("go|row");
  await readings(app).toBe("xíng|háng");
  await expect(app.id("interlinear").locator(".from-dictionary bdi")).toHaveText(["row"]);
});

test("the setting for the text file's reading line is in the address and the document", async ({ app, page }) => {
  const toggle = () => app.field("Put the reading line into the text file");
  await withDictionary(app, "我");
  await toggle().check();
  await expect(page).toHaveURL(/reading=1/);
  await saved(app);
  expect(String(await app.download("download-text"))).toBe("我\nwǒ\nI\n");
  await app.open("translator");
  await expect(toggle()).toBeChecked();
  await app.open("translator?reading=0");
  await expect(toggle()).not.toBeChecked();
  await glosses(app).toBe("I");
});

test("words are split and joined, here or everywhere, which is saved and can be undone", async ({ app, page }) => {
  await withDictionary(app, "大学生 不知道 大学生 不知道");
  await pick(app, "大学生");
  await page.getByText("Split or join", { exact: true }).click();
  await app.button("Split 大 | 学生").click();
  await glosses(app).toBe("big|pupil|not|know|undergraduate|not|know");
  await pick(app, "知道");
  await app.field("Everywhere").check();
  await app.button("Join 不知道").click();
  await glosses(app).toBe("big|pupil|------|undergraduate|------");
  await app.id("undo").click();
  await glosses(app).toBe("big|pupil|not|know|undergraduate|not|know");
  await app.id("redo").click();
  await app.field("Its English").fill("no idea");
  await app.field("Its English").press("Enter");
  await app.id("text").press("Control+Home");
  await page.keyboard.insertText("我 ");
  await saved(app);
  await page.reload();
  await glosses(app).toBe("I|big|pupil|no idea|undergraduate|no idea");
  await readings(app).toBe("wǒ|dà|xuésheng|bù zhīdào|dàxuéshēng|bù zhīdào");
});

test("a handout misses no gloss while the dictionary is being read", async ({ app, page }) => {
  await withDictionary(app, "我不知道");
  await app.id("handout").click();
  await page.addInitScript(() => {
    const note = () => (window.hasMissedGloss ||= document.body?.textContent.includes("No gloss for"));
    new MutationObserver(note).observe(document, { childList: true, subtree: true, characterData: true });
  });
  await page.reload();
  await expect(app.id("print-handout")).toBeEnabled();
  await expect(app.id("new-words")).toHaveText("3 new words, 0 known");
  expect(await page.evaluate(() => window.hasMissedGloss)).toBe(false);
});

test("a file that is no dictionary is refused, and the dictionary stays", async ({ app, page }) => {
  await withDictionary(app, "我");
  await app.id("dictionary-file").setInputFiles(file("story.txt", "我不知道。\n你呢？\n"));
  await expect(app.alert).toContainText("“story.txt” does not look like a dictionary");
  await glosses(app).toBe("I");
  await page.reload();
  await glosses(app).toBe("I");
});

for (const [damage, records, message] of [
  ["damaged", { "library/dictionary/entries/0": "我" }, "is damaged"],
  ["of a later release", { "library/dictionary/head": '{"version":2}' }, "A later release"],
]) {
  test(`a stored dictionary that is ${damage} is named, and the work opens`, async ({ app, page }) => {
    await withDictionary(app, "我不", "我,me\n");
    await putInDatabase(page, records);
    await page.reload();
    await expect(app.alert).toContainText(message);
    await glosses(app).toBe("me|---");
  });
}

/** Counts how often the site's CC-CEDICT is fetched. */
function fetches(site) {
  const counter = { count: 0 };
  site.answer = (path) => void (counter.count += path.endsWith("cedict.txt.gz"));
  return counter;
}

test("pasted Chinese is glossed from the site's dictionary, which is fetched once", async ({ app, page, site }) => {
  const fetched = fetches(site);
  await app.open("translator?sample=3");
  await glosses(app).toMatch(/^little/);
  expect(fetched.count).toBe(0);
  await app.id("text").fill("王方说我们会开会。");
  expect(String(await app.download("download-text"))).toContain("we");
  await expect(app.id("glossary")).toHaveValue("");
  await app.id("interlinear").locator(".pair").first().click();
  await app.id("names").getByRole("button", { name: "王方", exact: true }).click();
  await glosses(app).toMatch(/^Wang Fang\|speak\|we\|/);
  await saved(app);
  await page.reload();
  await readings(app).toMatch(/^Wáng Fāng\|shuō/);
  await app.id("dictionary-file").setInputFiles(file("list.txt", "我们,us"));
  await app.button("Keep the dictionary").click();
  await glosses(app).toMatch(/^Wang Fang\|speak\|we\|/);
  expect(fetched.count).toBe(1);
});

test("beside a glossary it is a suggestion, and the next text remembers the choice", async ({ app, site }) => {
  site.answer = (path) => path.endsWith("cedict.txt.gz") && { status: 200, type: "text/plain", body: ENTRIES };
  await app.open("translator");
  await enter(app, "我不知道", "我,me\n");
  await glosses(app).toBe("me|---|---|---");
  await app.id("suggestion").click();
  await glosses(app).toBe("me|not|know");
  await app.id("text-file").setInputFiles(file("week2.txt", "我行"));
  await glosses(app).toBe("me|all right");
});

test.describe("a dictionary that does not come", () => {
  test.use({ expectsErrors: true });

  test("gets a message and another try", async ({ app, site }) => {
    const answer = { status: 503, type: "text/plain", body: ENTRIES };
    site.answer = (path) => path.endsWith("cedict.txt.gz") && answer;
    await app.open("translator?text=我&glossary=");
    await expect(app.alert).toContainText("could not be fetched");
    answer.status = 200;
    await app.button("Try again").click();
    await glosses(app).toBe("I");
  });
});

test.describe("on a phone", { tag: "@all" }, () => {
  test.use(PHONE);

  test("a word is split by touch, and the dictionary's views pass axe", async ({ app, page }) => {
    await withDictionary(app, "大学生 行", "行,go\n");
    await app.id("interlinear").getByText("大学生").tap();
    await page.getByText("Split or join", { exact: true }).tap();
    await expectInView(app.button("Split 大 | 学生"));
    await app.button("Split 大 | 学生").tap();
    await glosses(app).toBe("big|pupil|go");
    await app.id("interlinear").getByText("行").tap();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});

test("a typed gloss keeps its place and its reading, also through cut and paste", async ({ app, page }) => {
  await withDictionary(app, "行，\n我行。\n");
  await pick(app, "all right", 1);
  await app.id("word").getByRole("button", { name: "row", exact: true }).click();
  await app.field("Your own gloss").fill("line");
  await page.keyboard.press("Enter");
  await glosses(app).toBe("all right|I|line");
  await readings(app).toBe("xíng|wǒ|háng");
  for (const key of ["Control+End", "Shift+ArrowUp", "Control+x"]) await app.id("text").press(key);
  await glosses(app).toBe("all right");
  for (const key of ["Control+Home", "Control+v"]) await app.id("text").press(key);
  await glosses(app).toBe("I|line|all right");
  for (const key of ["Control+z", "Control+z"]) await app.id("text").press(key);
  await glosses(app).toBe("all right|I|line");
  await page.reload();
  await readings(app).toBe("xíng|wǒ|háng");
  await pick(app, "我");
  await app.field("Its reading").fill("ngo5");
  await page.keyboard.press("Enter");
  await readings(app).toBe("xíng|ngo5|háng");
});

test("a word's neighbours pick its first sense, which follows an edit", async ({ app }) => {
  await withDictionary(app, "行");
  await glosses(app).toBe("all right");
  await app.id("text").fill("3行");
  await glosses(app).toBe("3|row");
  await readings(app).toBe("|háng");
});
