// The translator's storage: earlier formats, closing in haste, and a browser that refuses, clears or damages it.
import { caseText, expect, file, test } from "../support/fixtures.js";
import {
  OWN,
  addGloss,
  databaseKeys,
  enter,
  glosses,
  openDocument,
  ownWork,
  putInDatabase,
  saved,
  wordList,
} from "../support/translator.js";

const store = (page, records) =>
  page.evaluate((records) => Object.entries(records).forEach((record) => localStorage.setItem(...record)), records);
const record = (page, slot) => page.evaluate((slot) => localStorage.getItem(`common-programs/${slot}`), slot);

/** From now on, and after a reload, the database refuses to write until `window.hasRoom` is set. */
async function fillDisk(page) {
  const refuse = () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, args);
    };
  };
  await page.addInitScript(refuse);
  await page.evaluate(refuse);
}

for (const [index, { localStorage, blobs = {}, textFile }] of JSON.parse(
  caseText("stored/8edc8f7/browser.json"),
).stored.entries())
  for (const slot of ["translator", "translator-link"])
    for (const kind of index ? ["Blob", "Uint8Array"] : ["Blob"])
      test(`format 1 opens whole: case ${index + 1} under ${slot}, with a ${kind}`, async ({ app, page }) => {
        const inSlot = (values) => JSON.parse(JSON.stringify(values).replace(/translator(?=["/])/g, slot));
        await app.open("");
        await store(page, inSlot(localStorage));
        await putInDatabase(page, inSlot(blobs), kind);
        for (let visit = 0; visit < 2; visit++) {
          await app.open("translator");
          expect(String(await app.download("download-text"))).toBe(textFile);
          await expect(app.id("document")).toHaveText(["gou aeu gwn"]);
          await expect(app.alert).toHaveCount(0);
          await expect.poll(() => record(page, slot)).toBe(null);
        }
        expect((await databaseKeys(page)).filter((key) => !key.startsWith("library/"))).toEqual([]);
      });

test("both records of format 1 stay until the library has them", async ({ app, page }) => {
  await app.open("");
  const own =
    "v=1&separator=semicolon&columns=sense,head&header=1&split=1&loose=1&choices=3%09ma%09horse%0A&text=ma+ma&glossary=x%3By%0Adog,horse%3Bm%C3%A1";
  const linked = `v=1&glossary=${encodeURIComponent("中国,China")}`;
  await store(page, { "common-programs/translator": own, "common-programs/translator-link": linked });
  await putInDatabase(page, { "translator-link/text": "中国 ä\n".repeat(400_000) }, "Uint8Array");
  await fillDisk(page);
  await app.open("translator");
  await glosses(app).toBe("dog|horse");
  await expect(app.alert).toContainText("full");
  expect([await record(page, "translator"), await record(page, "translator-link")]).toEqual([own, linked]);
  await page.evaluate(() => (window.hasRoom = true));
  await expect.poll(() => databaseKeys(page)).not.toContain("translator-link/text");
  await openDocument(app, "中国 ä");
  await expect(app.id("coverage")).toContainText("50% of 800,000 words");
});

for (const [stored, message, after] of [
  ["v=2&text=future", "left untouched", "v=2&text=future"],
  ["\u0000garbage", "damaged", null],
  ["v=1&text=the+glossary+was+in+the+database", "missing", null],
])
  test(`a record that cannot be read says “${message}”, and saving goes on`, async ({ app, page }) => {
    await app.open("");
    await store(page, { "common-programs/translator": stored });
    await app.open("translator");
    await expect(app.alert).toContainText(message);
    await enter(app, "mine", "mine,own");
    await app.open("translator");
    await glosses(app).toBe("own");
    expect(await record(page, "translator")).toBe(after);
  });

test("a reload straight after a key press in a large text keeps it", async ({ app, page }) => {
  await app.open("translator");
  await app.id("text-file").setInputFiles(file("long.txt", "gou aeu\n".repeat(100_000)));
  await saved(app);
  for (const typed of ["c", "b", "a"]) {
    await app.id("text").press("Control+Home");
    await page.keyboard.type(typed);
    await page.reload();
  }
  await expect(app.id("text")).toHaveValue(/^abcgou aeu\n/);
});

test("a full database is reported, closing is asked about, and saving goes on when there is room", async ({
  app,
  page,
}) => {
  await ownWork(app);
  await fillDisk(page);
  await addGloss(app, "noh", "meat");
  await expect(app.alert).toContainText("full");
  expect(String(await app.download("download-work"))).toContain("noh,meat");
  const question = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();
  await page.evaluate(() => (window.hasRoom = true));
  await saved(app);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await glosses(app).toBe("me|get|meat|---");
});

test("with all storage full, the work lives on in the tab", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await fillDisk(page);
  await app.open("translator");
  await enter(app, "mine", "mine,own");
  await expect(app.alert).toContainText("full");
  for (const title of ["Marble clock", "Translator"]) await app.goTo(title);
  await glosses(app).toBe("own");
});

test("with only the database blocked, short work outlasts a reload", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await app.open("translator");
  await enter(app, "mine", "mine,own");
  await expect(app.alert).toContainText("blocked");
  await app.open("translator");
  await glosses(app).toBe("own");
});

test("a cleared database is reported, and saving goes on", async ({ app, page }) => {
  const clear = () =>
    page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("common-programs").onsuccess = resolve)));
  await ownWork(app);
  await clear();
  await addGloss(app, "noh", "meat");
  await expect(app.alert).toContainText("cleared");
  await app.open("translator");
  await glosses(app).toBe("me|get|meat|---");
  await app.open("");
  await clear();
  await app.open("translator");
  await expect(app.alert).toContainText("cleared");
  await enter(app, "mine", "mine,own");
  await app.button("Dismiss").click();
  await saved(app);
  await app.open("translator");
  await glosses(app).toBe("own");
});

test("a damaged document is reported, and its texts are recovered", async ({ app, page }) => {
  await ownWork(app);
  await app.open("");
  const key = (await databaseKeys(page)).find((key) => key.startsWith("library/document/"));
  await putInDatabase(page, { [key]: "{garbage" }, "Blob");
  await app.open("translator");
  await expect(app.alert).toContainText("damaged");
  await glosses(app).toBe(OWN);
});

test("it asks for persistent storage, names Safari's limits, and stores no blob", async ({ app, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value instanceof Blob) throw new DOMException("A private window", "DataCloneError");
      return put.call(this, value, key);
    };
  });
  await app.open("translator");
  await expect(app.id("library")).toContainText(/private window.*Safari after seven days/);
  await app.id("text").fill("w19999");
  await app.id("glossary-file").setInputFiles(wordList(20_000));
  await glosses(app).toBe("s19999");
  await saved(app);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.reload();
  await glosses(app).toBe("s19999");
});

test("nothing can be typed before the saved work has opened", async ({ app, page }) => {
  await ownWork(app);
  await page.evaluate(async () => {
    const opening = indexedDB.open("common-programs");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("texts", "readwrite").objectStore("texts");
    const holdUp = () => window.mayOpen || (store.get("").onsuccess = holdUp);
    holdUp();
    location.hash = "#/translator";
  });
  await expect(app.id("saving")).toHaveText("Opening…");
  await expect(app.id("text")).toHaveCount(0);
  await page.evaluate(() => (window.mayOpen = true));
  await glosses(app).toBe(OWN);
});
