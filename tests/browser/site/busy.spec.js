// A slow computer, where the next input comes before the page has caught up with the last.
import { expect, file, test } from "../support/fixtures.js";
import { withPauses } from "../support/pauses.js";
import { glosses } from "../support/translator.js";

const PAUSE_MS = 400;
const whileBusy = (page, action) => withPauses(page, PAUSE_MS, action);

test(
  "the page falls behind its input only where a test asks for that",
  { tag: "@patched-clock" },
  async ({ app, page }) => {
    const answersShown = () =>
      app.id("transcript").evaluate(async (transcript) => {
        for (const key of "hh") {
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          for (let turn = 0; turn < 10; turn++) await Promise.resolve();
        }
        return transcript.textContent.match(/^h$/gm)?.length ?? 0;
      });
    await app.open("guessing-game");
    expect(await answersShown()).toBe(2);
    await app.open("guessing-game");
    expect(await whileBusy(page, answersShown)).toBeLessThan(2);
  },
);

for (const [address, keys, id, text] of [
  ["clock", Array(7).fill("PageDown"), "clock-state", "time: 0:07"],
  ["crime?case=7", ["p", "b", "d", "g", "Enter"], "outcome", "Player 1 wins"],
  ["guessing-game?min=1200&max=1400", [..."lhlc"], "transcript", "Is it 1337?\nc\nI always win"],
  ["art?size=3", ["PageDown", "PageDown", "PageDown"], "lesson", "··#·····#"],
]) {
  test(`no quick key is lost at ${address}`, async ({ app, page }) => {
    await app.open(address);
    await whileBusy(page, async () => {
      for (const key of keys) await page.keyboard.press(key);
    });
    await expect(app.id(id)).toContainText(text);
  });
}

test("a text is kept although the user leaves its page at once", async ({ app, page }) => {
  const experiments = "7 1 10 5\n".repeat(300);
  await app.openAtRest("guesser");
  await whileBusy(page, async () => {
    await app.id("experiments").fill("7");
    await app.id("experiments").fill(experiments);
    await app.goTo("Three-of-a-crime");
  });
  await app.id("pass").waitFor();
  await app.goTo("Number guesser");
  await expect(app.id("experiments")).toHaveValue(experiments);
});

for (const [address, id] of [
  ["guesser?experiments=", "experiments"],
  ["check?program=clock", "check-output"],
  ["practice?topic=clock&seed=7", "answer"],
  ["translator?text=&glossary=", "text"],
]) {
  test(`every key is kept although the user reloads at once, at ${address}`, async ({ app, page }) => {
    await app.open(address);
    await app.id(id).click();
    await whileBusy(page, async () => {
      await page.keyboard.type("7 1 10 5");
      await page.reload();
    });
    await expect(app.id(id)).toHaveValue("7 1 10 5");
  });
}

test("a key finds the dialog that the last one opened", async ({ app, page }) => {
  await app.open("guessing-game");
  await whileBusy(page, async () => {
    for (const key of ["?", "h", "Escape", "l"]) await page.keyboard.press(key);
  });
  await expect(page).toHaveURL(/answers=l$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a column's role is kept although the next is chosen before a large list is read again", async ({ app }) => {
  const rows = Array.from({ length: 300_000 }, (_, index) => `w${index},second,third\n`);
  await app.open("translator");
  await app.id("text").fill("w1");
  await app.id("glossary-file").setInputFiles(file("list.csv", `Word,Notes,English\n${rows.join("")}`));
  await glosses(app).toBe("third");
  await app.field("Column 2").selectOption("sense");
  await app.field("Column 3").selectOption("unused");
  await glosses(app).toBe("second");
});
