// The translator's documents: nothing overwrites, and every edit can be undone.
import { expect, file, test } from "../support/fixtures.js";
import {
  OWN,
  addGloss,
  anotherTab,
  chooseSense,
  databaseKeys,
  enter,
  glosses,
  openDocument,
  openSample,
  ownWork,
  saved,
  wordList,
} from "../support/translator.js";

const TITLE = "gou aeu noh ma";

test("a sample leaves the work alone, and is kept once it is edited", async ({ app, page }) => {
  await ownWork(app);
  await openSample(app, "Pinyin");
  await page.reload();
  await expect(app.id("text")).toHaveValue(/^Xiǎo māo/);
  await expect(app.id("document")).toHaveText([TITLE]);
  await chooseSense(app, "Xiǎo", "young");
  await expect(app.id("document")).toHaveText([/^Xiǎo māo/, TITLE]);
  await openDocument(app, TITLE);
  await glosses(app).toBe(OWN);
});

test("a link without its text says so, keeps its choices for the file, and stays apart", async ({ app }) => {
  await ownWork(app);
  await app.open("translator?order=1&width=80&choices=4%09miz%09be%0A");
  await expect(app.alert).toContainText("came without its text");
  await app.id("glossary").fill("miz,have,be");
  await app.id("text-file").setInputFiles(file("text.txt", "miz miz"));
  await glosses(app).toBe("have|be");
  await expect(app.alert).toHaveCount(0);
  await openDocument(app, TITLE);
  await glosses(app).toBe(OWN);
  await app.open("translator?separator=tab");
  await app.open("translator");
  await glosses(app).toBe(OWN);
});

test("the same link opens the same document again, and the next link another", async ({ app }) => {
  await ownWork(app);
  const link = "translator?text=theirs+too&glossary=theirs,other";
  await app.open(link);
  await addGloss(app, "too", "also");
  await app.open("translator?text=next&glossary=next,one");
  await app.id("text").fill("next next");
  await app.open(link);
  await glosses(app).toBe("other|also");
  await expect(app.id("document")).toHaveText(["next next", "theirs too", TITLE]);
  await openDocument(app, TITLE);
  await glosses(app).toBe(OWN);
});

test("the order and the width stay with a document, and a bare address shows it with others", async ({ app }) => {
  await ownWork(app);
  await app.field("Sense order").fill("2");
  await app.field("Width").fill("40");
  for (const title of ["Marble clock", "Translator"]) await app.goTo(title);
  await expect(app.field("Sense order")).toHaveValue("2");
  await expect(app.field("Width")).toHaveValue("40");
  await app.open("translator?width=8");
  await expect(app.field("Sense order")).toHaveValue("2");
  expect(String(await app.download("download-text"))).toBe("gou  aeu\nme   get\n\nnoh  ma\n---  ---\n");
  await expect(app.id("document")).toHaveCount(1);
});

test("undo takes back one edit at a time, and redo all of them", async ({ app, page }) => {
  await ownWork(app);
  await app.id("text-file").setInputFiles(file("text.txt", "gwn raemx"));
  await addGloss(app, "gwn", "eat");
  await addGloss(app, "raemx", "water");
  for (const expected of ["eat|-----", "---|-----", OWN, "I|get|---|---"]) {
    await app.id("undo").click();
    await glosses(app).toBe(expected);
  }
  for (const expected of [OWN, "---|-----", "eat|-----", "eat|water"]) {
    await page.keyboard.press("Control+y");
    await glosses(app).toBe(expected);
  }
  await expect(app.id("redo")).toBeDisabled();
});

for (const ids of [
  ["text", "glossary"],
  ["glossary", "text"],
])
  test(`a ${ids.join(" and then a ")} make one new document, which downloads at once`, async ({ app }) => {
    await ownWork(app);
    const files = { text: file("text.txt", "w1 gou"), glossary: wordList(30_000) };
    for (const id of ids) await app.id(`${id}-file`).setInputFiles(files[id]);
    expect(String(await app.download("download-text"))).toBe("w1  gou\ns1  ---\n");
    await expect(app.id("document")).toHaveText(["w1 gou", TITLE]);
    await openDocument(app, TITLE);
    await glosses(app).toBe(OWN);
  });

test("a shared glossary grows for all, and is replaced for all only when that is asked for", async ({ app }) => {
  await ownWork(app);
  await app.id("text-file").setInputFiles(file("text.txt", "noh"));
  await expect(app.id("library")).toContainText("shares its glossary with 1 other document");
  await addGloss(app, "noh", "meat");
  await app.id("glossary").fill("noh,flesh");
  await expect(app.id("remarks")).toContainText("a glossary of its own");
  await openDocument(app, TITLE);
  await glosses(app).toBe("me|get|meat|---");
  await app.id("new-document").click();
  await enter(app, "ma", "gou,I,me\naeu,get\nnoh,meat\nma,dog\n");
  await app.id("glossary").fill("ma,horse");
  await app.button("Change it for all").click();
  await openDocument(app, TITLE);
  await glosses(app).toBe("---|---|---|horse");
  await app.button("Share another’s glossary").click();
  await app.id("lender").getByText("noh", { exact: true }).click();
  await glosses(app).toBe("---|---|flesh|---");
});

test("a document is renamed, copied, deleted, brought back and removed for good", async ({ app, page }) => {
  await ownWork(app);
  await app.field("Title").fill("<b>Week 1");
  await app.id("copy-document").click();
  await addGloss(app, "noh", "meat");
  await app.id("delete-document").click();
  await glosses(app).toBe(OWN);
  await app.id("undo").click();
  await expect(app.id("document")).toHaveText(["<b>Week 1 (copy)", "<b>Week 1"]);
  await app.id("delete-document").click();
  await page.reload();
  await page.getByText("Deleted documents").click();
  await app.id("deleted").click();
  await glosses(app).toBe("me|get|meat|---");
  for (const left of [1, 0]) {
    await app.id("delete-document").click();
    await expect(app.id("document")).toHaveCount(left);
  }
  await page.locator(".library details").evaluate((details) => (details.open = true));
  await app.id("purge").click();
  await expect.poll(() => databaseKeys(page)).toEqual(["library/head"]);
});

test("a document and the library go to a colleague as files", async ({ app, page, browser }) => {
  await ownWork(app);
  await app.field("Width").fill("33");
  const one = await app.download("download-document");
  await app.id("text-file").setInputFiles(file("long.txt", "aeu ".repeat(200_000)));
  await expect(app.id("document")).toHaveCount(2);
  const all = await app.download("download-library");
  const theirs = await browser.newPage();
  await theirs.goto(new URL("#/translator", page.url()).href);
  const colleague = { id: (id) => theirs.getByTestId(id) };
  await colleague.id("text-file").setInputFiles(file("one.jsonl", one));
  await glosses(colleague).toBe(OWN);
  await expect(theirs.getByLabel("Width")).toHaveValue("33");
  await colleague.id("library-file").setInputFiles(file("cut.jsonl", all.subarray(0, 9000)));
  await expect(theirs.getByRole("alert")).toContainText(/“cut.jsonl”: Line \d+ is damaged/);
  await colleague.id("library-file").setInputFiles(file("all.jsonl", all));
  await expect(colleague.id("remarks")).toHaveText("Added 1 document. The library had 1 already.");
  await expect(colleague.id("coverage")).toHaveText("100% of 200,000 words glossed");
  await theirs.close();
});

test("two tabs lose nothing of each other's", async ({ app, page }) => {
  await ownWork(app);
  const second = await anotherTab(page, page.url().split("#/")[1]);
  await addGloss(second, "noh", "meat");
  await chooseSense(app, "gou", "I");
  for (const tab of [app, second]) await glosses(tab).toBe("I|get|meat|---");
  await expect(app.id("document")).toHaveCount(1);

  await app.id("text").press("Control+Home");
  await second.id("text").press("Control+End");
  await Promise.all([
    page.keyboard.type("one two three ", { delay: 15 }),
    second.page.keyboard.type(" four five six", { delay: 15 }),
  ]);
  for (const tab of [app, second]) await expect(tab.id("text")).toHaveValue(`one two three ${TITLE} four five six`);
});

test("two documents in two tabs add to one large glossary at the same time", async ({ app, page }) => {
  await app.open("translator");
  await app.id("text").fill("w19999 one two");
  await app.id("glossary-file").setInputFiles(wordList(20_000));
  await glosses(app).toBe("s19999|---|---");
  await saved(app);
  const second = await anotherTab(page, "translator");
  await second.id("text-file").setInputFiles(file("text.txt", "two one"));
  await glosses(second).toBe("---|---");
  await Promise.all([addGloss(app, "one", "1st"), addGloss(second, "two", "2nd")]);
  await glosses(second).toBe("2nd|1st");
  await openSample(second, "Pinyin");
  await second.page.close();
  await page.reload();
  await glosses(app).toBe("s19999|1st|2nd");
});

test("a seeded random walk over samples, links, loads, tabs and reloads loses no edit", async ({ app, page }) => {
  test.slow();
  let state = Number(process.env.WALK_SEED ?? 1);
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  await app.open("translator");
  const tabs = [{ ...app, page }, await anotherTab(page, "translator")];
  const marks = [];
  const type = (id, after) => async (tab, step) => {
    marks.push(`mark${step}x`);
    await tab.id(id).press("Control+End");
    await tab.page.keyboard.insertText(`\n${marks.at(-1)}${after}`);
  };
  const load = (id, content) => async (tab, step) => {
    await tab.id(`${id}-file`).setInputFiles(file("loaded.txt", `${content}${step}`));
    await expect(tab.id(id)).toHaveValue(new RegExp(`${content}${step}`));
  };
  const visit = async (tab) => {
    const query = ["", "text=a&glossary=a,b", "text=c", "loose=1"][below(4)];
    // Not `goto`, which the page can overtake by writing its own address.
    await tab.page.evaluate(() => (location.hash = "/art"));
    await tab.id("art").waitFor();
    await tab.page.evaluate((query) => (location.hash = `/translator?${query}`), query);
  };
  const steps = [
    type("text", ""),
    type("text", ""),
    type("glossary", ",sense"),
    type("glossary", ",sense"),
    load("text", "loaded"),
    load("glossary", "loaded,list"),
    visit,
    (tab) => tab.page.reload(),
    (tab) => openSample(tab, ["Zhuang", "Pinyin"][below(2)]),
    (tab) => tab.id("document").evaluateAll((all, index) => all[index % all.length]?.click(), below(100)),
  ];
  for (let step = 0; step < 80; step++) await steps[below(steps.length)](tabs[below(2)], step);
  await tabs[1].page.close();
  await app.open("translator");
  const library = String(await app.download("download-library"));
  expect(marks.length).toBeGreaterThan(20);
  expect(marks.filter((mark) => !library.includes(mark))).toEqual([]);
});

test("a newer list is offered to the texts that share the old one", async ({ app }) => {
  await ownWork(app);
  await app.id("new-document").click();
  await app.id("text").fill("noh");
  await app.id("glossary-file").setInputFiles(file("list.txt", "gou,I,me\nnoh,meat\naeu,get\n"));
  await expect(app.id("suggestion").first()).toHaveText("Use it for the 1 other text with the old list");
  await app.id("suggestion").first().click();
  await openDocument(app, TITLE);
  await glosses(app).toBe("me|get|meat|---");
  await expect(app.id("document")).toHaveCount(2);
});

test("a tab says so when another deletes its document, and an empty file makes none", async ({ app, page }) => {
  await ownWork(app);
  await (await anotherTab(page, "translator")).id("delete-document").click();
  await expect(app.alert).toContainText("deleted in another tab");
  await expect(app.id("saving")).toHaveText("Deleted");
  await app.button("Bring it back").click();
  await saved(app);
  await app.id("text-file").setInputFiles(file("empty.txt", "\n"));
  await expect(app.alert).toContainText("empty");
  await expect(app.id("document")).toHaveText([TITLE]);
});

test("a browser that may clear the library gets a reminder of the backup", async ({ app, page }) => {
  await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => false));
  await ownWork(app);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download a backup").click()]);
  expect(download.suggestedFilename()).toBe("library.jsonl");
});
