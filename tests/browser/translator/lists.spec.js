import { casePath, caseText, expect, expectInView, file, PHONE, PROJECTOR, test } from "../support/fixtures.js";
import { glosses } from "../support/translator.js";

async function load(app, text, glossary) {
  await app.open("translator");
  await app.id("text-file").setInputFiles(file("text.txt", text));
  await app.id("glossary-file").setInputFiles(file("list.txt", glossary));
}

const [, ...cases] = caseText("lists/expected.tsv").trimEnd().split("\n");
for (const [name, text, glossary, query, english] of cases.map((row) => row.split("\t"))) {
  test(`the list ${name} gives its English as it is loaded`, async ({ app }) => {
    await app.open(`translator?${query}`);
    await app.id("text-file").setInputFiles(casePath(`lists/${name}/${text}`));
    await app.id("glossary-file").setInputFiles(casePath(`lists/${name}/${glossary}`));
    const lines = String(await app.download("download-text")).split(/\n+/);
    const lowerLines = lines.filter((_, index) => index % 2 === 1);
    expect(lowerLines.join(" ").replace(/ +/g, " ")).toBe(english);
  });
}

const [, ...classLists] = caseText("class-lists/expected.tsv").trimEnd().split("\n");
for (const [name, query, expected] of classLists.map((row) => row.split("\t"))) {
  test(`the class list ${name} is right as loaded or after one click`, async ({ app }) => {
    await app.open(`translator?${query}`);
    for (const id of ["text", "glossary"])
      await app.id(`${id}-file`).setInputFiles(casePath(`class-lists/${name}/${id}.txt`));
    const secondLine = async () =>
      String(await app.download("download-text"))
        .split("\n")[1]
        .replace(/ +/g, " ");
    if ((await secondLine()) !== expected) await app.id("suggestion").first().click();
    expect(await secondLine()).toBe(expected);
  });
}

test("word forms are offered, shown as guesses, and confirmed, refused or named", async ({ app, page }) => {
  await load(app, "gatos para fue", "gato,cat\nparar,stop\nir,go\n");
  await expect(app.id("suggestion")).toHaveText("Find word forms (2 more words)");
  await app.id("suggestion").click();
  await glosses(app).toBe("cat|stop|---");
  await expect(app.id("interlinear").locator(".pair").first()).toHaveAttribute("data-guess", "gato");
  await page.getByText("Check the guessed forms").click();
  const answer = (guess, name) =>
    app.id("guessed-forms").locator("li", { hasText: guess }).getByRole("button", { name });
  await answer("para from parar", "No").click();
  await answer("gatos from gato", "Yes").click();
  await app.id("interlinear").getByText("fue").click();
  await app.field("The listed word that it is a form of").fill("ser");
  await page.keyboard.press("Enter");
  await expect(app.alert).toHaveText("The glossary has no “ser”.");
  await app.field("The listed word that it is a form of").fill("ir");
  await page.keyboard.press("Enter");
  await page.reload();
  await glosses(app).toBe("cat|----|go");
  await expect(page.locator("[data-guess]")).toHaveCount(0);
});

test("any separator can be typed", async ({ app }) => {
  await load(app, "lobo aquí", "lobo heißt wolf\naquí heißt here");
  await glosses(app).toBe("----|----");
  await expect(app.id("glossary")).toHaveValue(/heißt/);
  await app.field("Or type one").fill("heißt");
  await glosses(app).toBe("wolf|here");
  await expect(app.id("preview")).toContainText("aquí");
});

const HSK = "1\t我\t我\twǒ\tI; me\n2\t书\t書\tshū\tbook; letter\n";

for (const [screen, settings] of Object.entries({ projector: PROJECTOR, phone: PHONE })) {
  test.describe(screen, { tag: "@all" }, () => {
    test.use(settings);

    test("a guess stands beside the result, and its table changes it", async ({ app }) => {
      await load(app, "我書", HSK);
      await glosses(app).toBe("I|book");
      await expect(app.id("guess")).toContainText("“我” means “I; me”.");
      await app.id("guess").scrollIntoViewIfNeeded();
      await expectInView(app.button("Show the table"));
      await expectInView(app.id("interlinear").locator(".pair").first());
      await app.button("Show the table").click();
      await app.field("Column 4").selectOption("sense");
      await glosses(app).toBe("wǒ|shū");
      await expect(app.id("guess")).toHaveCount(0);
      await app.button("Detect the layout again").click();
      await glosses(app).toBe("I|book");
    });
  });
}

test("a confirmed guess and the way of splitting outlive a reload", async ({ app, page }) => {
  await load(app, "我書", HSK);
  await app.button("That is right").click();
  await app.field("Split at semicolons").uncheck();
  await glosses(app).toBe("I; me|book; letter");
  await page.reload();
  await glosses(app).toBe("I; me|book; letter");
  await expect(app.id("guess")).toHaveCount(0);
});

test("a typed list's commas can be kept and split again", async ({ app }) => {
  await load(app, "gato", "1. gato - cat, tom\n2. pan - bread");
  for (let time = 0; time < 2; time++) {
    await glosses(app).toBe("cat");
    await app.field("Split “get, want” into senses").uncheck();
    await glosses(app).toBe("cat, tom");
    await app.field("Split “get, want” into senses").check();
  }
});

test("a sense that is added to a capitalised word joins the others", async ({ app, page }) => {
  await load(app, "Gou", "gou,I,me");
  await glosses(app).toBe("I");
  await app.id("interlinear").locator(".pair").click();
  await app.field("Another sense").fill("my");
  await page.keyboard.press("Enter");
  await expect(app.id("word").locator("li button:first-child")).toHaveText(["I", "me", "my"]);
});

test("the whole glossary downloads with its choices, and gives the same glosses again", async ({ app }) => {
  const list = "Hanzi,Pinyin,English,Lesson\n你好吗？,nǐ hǎo ma?,how are you,3\n要,yào,want; need,4\n";
  await load(app, "要，你好吗？", list);
  await glosses(app).toBe("want|how are you");
  await app.id("interlinear").locator(".pair").first().click();
  await app.button("Use “need” everywhere").click();
  await app.button("More exports").click();
  const downloaded = String(await app.download("download-list"));
  expect(downloaded).toBe(`${list}#chosen 要,need\n`);
  await app.open("translator?text=x&glossary=x,y");
  await app.id("text").fill("你好吗，要");
  await app.id("glossary-file").setInputFiles(file("word-list.txt", downloaded));
  await glosses(app).toBe("how are you|need");
});

test("pasted subtitles are glossed without their times, and say so", async ({ app, page }) => {
  await app.open("translator");
  await app.id("glossary").fill("gato,cat,tom");
  await app.id("text").fill("WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ana><i>gato</i>, gato\n");
  await glosses(app).toBe("cat|cat");
  await expect(page.getByText("These are subtitles")).toBeVisible();
  await app.id("interlinear").locator(".pair").last().click();
  await page.keyboard.press("2");
  await glosses(app).toBe("cat|tom");
});

test("a class list with only spaces is read", async ({ app }) => {
  await load(app, "我喜欢猫", "1. 我 wǒ I\n2. 喜欢 (xǐ huan) v. like, enjoy\n3. 猫 māo cat\n");
  await glosses(app).toBe("I|like|cat");
  await expect(app.id("interlinear").locator("small")).toHaveText(["wǒ", "xǐ huan", "māo"]);
});

test("a gloss that is typed for a guess holds for its place alone", async ({ app, page }) => {
  await load(app, "été cet été", "l'été,summer\ncet,this\n");
  await app.id("suggestion").click();
  await glosses(app).toBe("summer|this|summer");
  await app.id("interlinear").getByText("été").first().click();
  await app.field("Your own gloss").fill("been");
  await page.keyboard.press("Enter");
  await glosses(app).toBe("been|this|summer");
  await expect(page.locator("[data-guess]")).toHaveCount(1);
});

test("the mark of a document with a new glossary stays out of its handout", async ({ app }) => {
  await load(app, "chat", "chat,cat\n");
  await glosses(app).toBe("cat");
  await app.button("New").first().click();
  await app.id("text").fill("Hund");
  await app.id("glossary-file").setInputFiles(file("de.txt", "Hund,dog\n"));
  await expect(app.id("document").first()).toContainText("Hund (new glossary)");
  await app.id("handout").click();
  expect(String(await app.download("download-handout"))).toMatch(/^(?!.*new glossary).*Hund/s);
});

test("a newer list that is pasted over the old one keeps the forms that were settled", async ({ app, page }) => {
  const paste = async (list) => {
    await page.context().grantPermissions(["clipboard-write"]);
    await page.evaluate((text) => navigator.clipboard.writeText(text), list);
    await app.id("glossary").press("ControlOrMeta+a");
    await app.id("glossary").press("ControlOrMeta+v");
  };
  await app.open("translator");
  await app.id("text").fill("gato fue pan");
  await paste("gato,cat\r\nir,go\r\nsol,sun\r\npan,pan\r\n");
  await app.id("interlinear").getByText("fue").click();
  await app.field("The listed word that it is a form of").fill("ir");
  await page.keyboard.press("Enter");
  await glosses(app).toBe("cat|go|pan");
  await paste("gato,cat\r\nir,go\r\nsol,sun\r\npan,bread\r\n");
  await glosses(app).toBe("cat|go|bread");
  await expect(app.id("glossary")).toHaveValue("gato,cat\nir,go\nsol,sun\npan,bread\n#form fue = ir\n");
});
