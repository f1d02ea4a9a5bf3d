import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  PHONE,
  PHONE_ON_SIDE,
  PROJECTOR,
  casePath,
  caseText,
  expect,
  expectInView,
  file,
  test,
} from "../support/fixtures.js";
import { enter, glosses, wordList } from "../support/translator.js";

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
  await app.id("print").click();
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
  await glosses(app).toMatch(/^hello\|-+$/);
  const [first, second] = await app
    .id("interlinear")
    .locator(".pair")
    .evaluateAll((pairs) => pairs.map((pair) => pair.offsetLeft));
  expect(first).toBeGreaterThan(second);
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
  await expect(app.id("coverage")).toContainText("99% of 150,001 words");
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

test("the count of a large text waits for its export", async ({ app, page }) => {
  await app.open("translator");
  await page.evaluate(() => {
    window.barsTogether = new Set();
    const bars = () => [...document.querySelectorAll("progress")].map((bar) => bar.ariaLabel).join();
    new MutationObserver(() => window.barsTogether.add(bars())).observe(document.body, {
      subtree: true,
      childList: true,
    });
  });
  await app.id("text-file").setInputFiles(file("long.txt", "a b c d e f g h\n".repeat(800_000)));
  await app.download("download-text");
  await expect(app.id("coverage")).toContainText("of 6,400,000 words", { timeout: 30_000 });
  const seen = await page.evaluate(() => [...window.barsTogether]);
  expect(seen).toContain("Writing");
  expect(seen).not.toContain("Counting,Writing");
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

test("another sense joins those of the entry, however the word is spelt in the text", async ({ app }) => {
  await app.open("translator");
  await app.id("interlinear").getByText("Gou", { exact: true }).click();
  await app.id("word").getByRole("button", { name: "me", exact: true }).click();
  await app.field("Another sense").fill("my");
  await app.field("Another sense").press("Enter");
  await expect(app.id("word").locator("li button:first-child")).toHaveText(["I", "me", "my"]);
});

test("the chosen columns stay when the first character is deleted", async ({ app, page }) => {
  await app.open("translator");
  await app.id("text").fill("狗");
  await app.id("glossary-file").setInputFiles(file("list.csv", "猫,māo,cat\n狗,gǒu,dog"));
  await expect(app.id("glossary")).toHaveValue(/猫/);
  await app.field("Column 2").selectOption("sense");
  await app.field("Column 3").selectOption("unused");
  await glosses(app).toBe("gǒu");
  await app.id("glossary").press("Control+Home");
  await page.keyboard.press("Delete");
  await expect(app.id("glossary")).toHaveValue(/^,māo/);
  await glosses(app).toBe("gǒu");
});

test("a sample says who wrote it, and a file can be dropped on it", async ({ app, page }) => {
  await app.open("translator");
  const note = page.locator(".reading").getByText(/language model.*no speaker has checked/);
  await expect(note).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["gou ma"], "text.txt"));
    return transfer;
  });
  await app.id("interlinear").dispatchEvent("drop", { dataTransfer });
  await glosses(app).toBe("---|---");
  await expect(note).toHaveCount(0);
});

test("a refused order leaves no glosses and no download", async ({ app, page }) => {
  await app.open("translator");
  await app.field("Sense order").fill("321");
  await expect(page.getByText("321 is one number")).toBeVisible();
  await app.field("Sense order").fill("2x");
  await expect(app.id("no-result")).toBeVisible();
  await expect(app.id("download-text")).toBeDisabled();
});

for (const [name, device] of Object.entries({ phone: PHONE, "phone on its side": PHONE_ON_SIDE, projector: PROJECTOR }))
  test.describe(`on a ${name}`, { tag: "@all" }, () => {
    test.use(device);

    test("a word and its senses are in view together", async ({ app }) => {
      await app.open("translator?theme=projector");
      for (const word of ["aeu", "Baenxlai aek!"]) {
        const pair = app.id("interlinear").locator(".pair", { hasText: word }).first();
        await pair.click();
        for (const sense of await app.id("word").locator("li button:first-child").all()) await expectInView(sense);
        await expectInView(pair);
        await app.button("Let the word go").click();
      }
    });
  });

test("the title, New, Handout and Share are in view, and the text has half of a laptop's screen", async ({ app }) => {
  await app.open("translator?sample=3");
  await glosses(app).toMatch(/^little\|cat/);
  for (const control of [app.field("Title"), ...["new-document", "handout", "share-reader"].map(app.id)])
    await expectInView(control);
  const share = ({ offsetWidth, offsetHeight }) => (offsetWidth * offsetHeight) / (innerWidth * innerHeight);
  expect(await app.id("interlinear").evaluate(share)).toBeGreaterThan(0.5);
});
