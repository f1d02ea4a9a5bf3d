import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { casePath, caseText, expect, file, test } from "./support/fixtures.js";

const glosses = (app) =>
  expect.poll(async () => (await app.id("interlinear").locator("bdi").allTextContents()).join("|"));

async function enter(app, text, glossary) {
  await app.id("glossary").fill(glossary);
  await app.id("text").fill(text);
}

test("every known case downloads byte for byte", async ({ app }) => {
  const options = { "order-3-2-1": "order=3,2,1", "case-and-repeats": "order=2", "width-24": "width=24" };
  for (const name of readdirSync(casePath("translator"))) {
    await app.open(`translator?${options[name] ?? ""}`);
    for (const id of ["text", "glossary"])
      await app.id(`${id}-file`).setInputFiles(casePath(`translator/${name}/${id}.txt`));
    expect(String(await app.download("download-text")), name).toBe(caseText(`translator/${name}/expected.txt`));
  }
});

test("files: the same one twice, another encoding, a drop, a PDF, and undo", async ({ app, page }) => {
  await app.open("translator");
  for (let time = 0; time < 2; time++) {
    await app.id("text").fill("mine");
    await app.id("text-file").setInputFiles(casePath("translator/saved-big5/text.txt"));
    await expect(app.id("text")).toHaveValue(/他們/);
  }
  await app.field("Encoding").selectOption("Windows-1252");
  await expect(app.id("text")).toHaveValue(/¥L/);
  await app.id("undo").click();
  await expect(app.id("text")).toHaveValue("mine");
  await app.id("text-file").setInputFiles(file("notes.pdf", "%PDF-1.7"));
  await expect(app.alert).toContainText("This is a PDF");
  await expect(app.id("text")).toHaveValue("mine");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["mine;own\nbad line"], "list.csv"));
    return transfer;
  });
  await app.id("glossary").dispatchEvent("drop", { dataTransfer });
  await glosses(app).toBe("own");
  await expect(page.getByText("Line 2: “bad line” has no sense")).toBeVisible();
});

test("choices survive edits and a reload, and reach the exports", async ({ app, page }) => {
  await app.open("translator");
  await enter(app, "aeu aeu aeu gou", "aeu,get,want,<b>use");
  await app.id("interlinear").locator(".pair").first().click();
  await app.button("Use “<b>use” everywhere").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("2");
  await app.id("text").press("Control+Home");
  await page.keyboard.type("aeu ");
  await app.field("English for gou").fill("I");
  await page.keyboard.press("Enter");
  await glosses(app).toBe("<b>use|<b>use|want|<b>use|I");
  await app.open("translator");
  await glosses(app).toBe("<b>use|<b>use|want|<b>use|I");
  await expect(app.id("coverage")).toHaveText("100% of 5 words glossed");
  await app.button("More exports").click();
  expect(await app.copied("Copy as a table")).toContain("<b>use\twant");
  expect(String(await app.download("download-html"))).toContain(">&lt;b&gt;use<");
  expect(String(await app.download("download-latex"))).toContain("{want}");
  expect(String(await app.download("download-glossary"))).toBe("aeu,get,want,<b>use\ngou,I\n");
  await app.id("print-worksheet").click();
  await expect(page.frameLocator("iframe.print").locator(".blank")).toHaveText(["", "", "", "", ""]);
  await expect(page.frameLocator("iframe.print").locator(".pair").first()).toHaveCSS("break-inside", "avoid");
});

test("a spreadsheet's columns are recognised and can be changed", async ({ app }) => {
  await app.open("translator");
  await enter(app, "要 yao", 'Hanzi,Pinyin,English,Lesson\n要,yào,"get, want",3');
  await glosses(app).toBe("get, want|---");
  await app.field("Split “get, want” into senses").check();
  await app.field("Ignore tones and accents").check();
  await glosses(app).toBe("get|get");
  await app.field("Column 2").selectOption("sense");
  await glosses(app).toBe("yào|---");
});

test("right-to-left text runs right to left", async ({ app }) => {
  await app.open("translator");
  await enter(app, "שלום עולם", "שלום,hello");
  const [first, second] = await app
    .id("interlinear")
    .locator(".pair")
    .evaluateAll((pairs) => pairs.map((pair) => pair.offsetLeft));
  expect(first).toBeGreaterThan(second);
});

test("a link never overwrites saved work", async ({ app, page }) => {
  await app.open("translator");
  await enter(app, "mine", "mine,own");
  await app.open("translator?text=theirs&glossary=theirs,other");
  await app.id("text").fill("theirs theirs");
  await page.reload();
  await glosses(app).toBe("other|other");
  await page.getByRole("link", { name: "Back to my saved work" }).click();
  await glosses(app).toBe("own");
});

test("stored format 1 opens whole, and a newer one is left alone", async ({ app, page }) => {
  const store = (record) =>
    page.evaluate((record) => localStorage.setItem("common-programs/translator", record), record);
  await app.open("");
  await store(
    "v=1&separator=semicolon&columns=sense,head&header=1&split=1&loose=1&choices=3%09ma%09horse%0A&text=ma+ma&glossary=x%3By%0Adog,horse%3Bm%C3%A1",
  );
  await app.open("translator");
  await glosses(app).toBe("dog|horse");
  await store("v=2&text=future");
  await app.open("translator");
  await app.id("text").fill("new");
  await expect(app.alert).toContainText("left untouched");
  expect(await page.evaluate(() => localStorage.getItem("common-programs/translator"))).toBe("v=2&text=future");
});

test("full storage is reported, and the work lives on", async ({ app, page }) => {
  await page.addInitScript(
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      }),
  );
  await app.open("translator");
  await enter(app, "mine", "mine,own");
  await expect(app.alert).toContainText("full");
  await page.getByRole("link", { name: "Clock" }).click();
  await page.getByRole("link", { name: "Translator" }).click();
  await glosses(app).toBe("own");
});

test("a large text and dictionary are windowed, edited by section, searched and saved", async ({ app, page }) => {
  const han = (index) => String.fromCodePoint(0x4e00 + (index % 5000), 0x4e00 + Math.floor(index / 5000));
  const dictionary = Array.from(
    { length: 120_000 },
    (_, index) => `${han(index)} ${han(index)} [ni3 hao3] /to mean ${index}/`,
  );
  const text = Array.from(
    { length: 150_000 },
    (_, index) => han(index % 120_000) + (index % 20 === 19 ? "。\n" : ""),
  ).join("");
  await app.open("translator");
  await app.id("glossary-file").setInputFiles(file("words.txt.gz", gzipSync(dictionary.join("\n"))));
  await app.id("text-file").setInputFiles(file("long.txt", `${text}finis`));
  await expect(app.id("coverage")).toContainText("99% of 300,001 words");
  expect(await page.locator("#app *").count()).toBeLessThan(4000);
  await app.id("interlinear").evaluate((view) => view.scrollTo(0, view.scrollHeight));
  await expect(app.id("interlinear").getByText("finis")).toBeInViewport();
  await app.field("Section").fill("50");
  await app.id("text").press("Control+Home");
  await page.keyboard.type("novum ");
  await expect(app.id("interlinear").getByText("novum")).toBeInViewport();
  await app.field("Search").fill("mean 119999");
  await expect(app.id("glossary-hits")).toContainText(han(119_999));
  await expect(app.id("saving")).toHaveText("Saved");
  await app.id("share").click();
  await expect(page.getByText("leaves out the text and the glossary")).toBeVisible();
  await page.reload();
  const saved = String(await app.download("download-text"));
  expect(["novum", "mean 119999", "finis"].filter((word) => saved.includes(word))).toHaveLength(3);
});

const wordList = (count) =>
  file("words.txt", Array.from({ length: count }, (_, index) => `w${index},s${index}\n`).join(""));

test("a tab saves its large glossary again after another tab has replaced it", async ({ app, page, site }) => {
  await app.open("translator");
  await app.id("glossary-file").setInputFiles(wordList(20_000));
  await expect(app.id("saving")).toHaveText("Saved");
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/translator`);
  await other.getByRole("button", { name: "Mandarin sample" }).click();
  await expect(other.getByTestId("saving")).toHaveText("Saved");
  await other.close();
  await app.id("text").fill("w19999");
  await expect(app.id("saving")).toHaveText("Saved");
  await page.reload();
  await glosses(app).toBe("s19999");
});

test("what is typed while large work opens is kept, and so is that work", async ({ app, page }) => {
  await app.open("translator");
  await app.id("text").fill("w1");
  await app.id("glossary-file").setInputFiles(wordList(20_000));
  await glosses(app).toBe("s1");
  await expect(app.id("saving")).toHaveText("Saved");
  await page.addInitScript(() => {
    const [gate, read] = [Promise.withResolvers(), ReadableStreamDefaultReader.prototype.read];
    window.letRead = gate.resolve;
    ReadableStreamDefaultReader.prototype.read = function () {
      return gate.promise.then(() => read.call(this));
    };
  });
  await page.reload();
  await expect(app.id("saving")).toHaveText("Opening…");
  await app.id("text").press("End");
  await page.keyboard.type(" new w19999");
  await app.id("glossary").fill("new,fresh");
  await page.evaluate(() => window.letRead());
  await glosses(app).toBe("s1|fresh|s19999");
  await expect(app.id("saving")).toHaveText("Saved");
});

test("nothing can be exported while the glossary's reading is cancelled", async ({ app, page }) => {
  await app.open("translator");
  await page.locator(".reading").evaluate((card) => {
    const observer = new MutationObserver(() => {
      const cancel = card.querySelector(".progress button");
      if (cancel) observer.disconnect();
      cancel?.click();
    });
    observer.observe(card, { childList: true });
  });
  await app.id("glossary-file").setInputFiles(wordList(200_000));
  await expect(app.id("download-text")).toBeDisabled();
  await app.button("Continue").click();
  await expect(app.id("download-text")).toBeEnabled();
});

test("a large text that is stored as an array of bytes opens whole", async ({ app, page }) => {
  await app.open("translator");
  await page.evaluate(async () => {
    const opening = indexedDB.open("common-programs", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("texts", "readwrite");
    transaction.objectStore("texts").put(new TextEncoder().encode("中国 ä\n".repeat(400_000)), "translator/text");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    localStorage.setItem("common-programs/translator", `v=1&glossary=${encodeURIComponent("中国,China")}`);
  });
  await app.open("clock");
  await app.open("translator");
  await expect(app.id("coverage")).toContainText("66% of 1,200,000 words");
});

test("the keys walk through a large text, and keep the word in view", async ({ app, page }) => {
  await app.open("translator");
  await app
    .id("text-file")
    .setInputFiles(file("long.txt", Array.from({ length: 4000 }, (_, index) => `${"w".repeat(40)}${index}`).join(" ")));
  await app.id("interlinear").locator(".pair", { hasText: "w0" }).click();
  const current = app.id("interlinear").locator("[aria-current]");
  for (const [key, end] of [
    ["ArrowRight", "w90"],
    ["ArrowLeft", "w0"],
  ]) {
    for (let step = 0; step < 90; step++) await page.keyboard.press(key);
    await expect(current).toContainText(end);
    await expect(current).toBeInViewport();
  }
});
