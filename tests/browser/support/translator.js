// What the translator's tests share.
import { expect, file } from "./fixtures.js";

export const glosses = (app) =>
  expect.poll(async () => (await app.id("interlinear").locator("bdi").allTextContents()).join("|"));

export async function enter(app, text, glossary) {
  await app.id("glossary").fill(glossary);
  await app.id("text").fill(text);
}

export const wordList = (count) =>
  file("words.txt", Array.from({ length: count }, (_, index) => `w${index},s${index}\n`).join(""));

export async function addGloss(app, word, english) {
  await app.field(`English for ${word}`).fill(english);
  await app.field(`English for ${word}`).press("Enter");
}

export async function chooseSense(app, word, sense) {
  await app.id("interlinear").getByText(word, { exact: true }).first().click();
  await app.id("word").getByRole("button", { name: sense, exact: true }).click();
  await app.button("Let the word go").click();
}

export const openSample = (app, title) => app.field("Sample").selectOption(title);

export const saved = (app) => expect(app.id("saving")).toHaveText("Saved");
export const openDocument = (app, title) => app.id("document").getByText(title, { exact: true }).click();

/** The glosses of `ownWork`. */
export const OWN = "me|get|---|---";

/** A text of the user's own, with an added gloss and a chosen sense. */
export async function ownWork(app) {
  await app.open("translator");
  await enter(app, "gou aeu noh ma", "gou,I,me\n");
  await addGloss(app, "aeu", "get");
  await chooseSense(app, "gou", "me");
  await glosses(app).toBe(OWN);
  await saved(app);
}

export async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(`#/${address}`, page.url()).href);
  await tab.getByTestId("interlinear").waitFor();
  return {
    page: tab,
    id: (id) => tab.getByTestId(id),
    button: (name) => tab.getByRole("button", { name }),
    field: (name) => tab.getByLabel(name, { exact: true }),
  };
}

/** Puts texts into the database, each as a `Blob` or a `Uint8Array`, and gives all the keys that it then has. */
export const putInDatabase = (page, texts, kind) =>
  page.evaluate(
    async ({ texts, kind }) => {
      const opening = indexedDB.open("common-programs", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("texts", "readwrite");
      const store = transaction.objectStore("texts");
      for (const [key, text] of Object.entries(texts))
        store.put(kind === "Blob" ? new Blob([text]) : new TextEncoder().encode(text), key);
      const keys = store.getAllKeys();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
      return keys.result;
    },
    { texts, kind },
  );

export const databaseKeys = (page) => putInDatabase(page, {});
