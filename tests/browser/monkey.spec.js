// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
import { VIEWS, expect, test } from "./support/fixtures.js";
import { noResultBesideRefusal, reloadShowsTheSame, spacePlays } from "./support/invariants.js";
import { act } from "./support/monkey.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3500);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** The invariants take seconds, so a long run checks them less often. */
const BATCH = Math.max(125, Math.ceil(ACTIONS / 300));
const STARTS = [
  "clock",
  "crime",
  "translator",
  "guesser",
  "guessing-game",
  "art",
  "check",
  "assignment",
  "practice",
  "lesson?name=clock",
];
const INVARIANTS = [noResultBesideRefusal, spacePlays, reloadShowsTheSame];

test("a monkey causes no panic and no console error, and breaks no invariant", async ({ app, page }) => {
  test.setTimeout(60_000 + ACTIONS * 120);
  page.on("download", (download) => download.cancel());
  page.on("dialog", (dialog) => dialog.accept());
  // On a fresh clock each of them applies, or it has stopped checking anything.
  await app.open("clock");
  for (const invariant of INVARIANTS) expect(await invariant(page, 0), invariant.name).toBe(true);
  const checked = new Map(INVARIANTS.map((invariant) => [invariant, 0]));
  for (let batch = 0; batch * BATCH < ACTIONS; batch++) {
    await app.open(STARTS[batch % STARTS.length]);
    const seed = SEED * 100_000 + batch;
    await test.step(`batch ${batch}`, async () => {
      expect(await page.evaluate(act, { seed, count: BATCH, views: VIEWS })).toBe("");
      for (const [invariant, count] of checked) checked.set(invariant, count + Number(await invariant(page, seed)));
    });
  }
  console.log(`\n${[...checked].map(([{ name }, count]) => `${name}: ${count} times`).join(", ")}`);
});
