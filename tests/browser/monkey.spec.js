// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
import { VIEWS, expect, test } from "./support/fixtures.js";
import { noResultBesideRefusal, reloadShowsTheSame, spacePlays } from "./support/invariants.js";
import { act } from "./support/monkey.js";
import { withPauses } from "./support/pauses.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3750);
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
const BATCHES_PER_START = Math.ceil(ACTIONS / BATCH / STARTS.length);

test("each invariant applies to a fresh clock, so none has stopped checking", async ({ app, page }) => {
  await app.open("clock");
  for (const invariant of INVARIANTS) expect(await invariant(page, 0), invariant.name).toBe(true);
});

for (const [place, start] of STARTS.entries()) {
  test(`a monkey that starts at ${start} causes no error and breaks no invariant`, async ({ app, page }) => {
    test.setTimeout(90_000 + BATCHES_PER_START * BATCH * 120);
    page.on("download", (download) => download.cancel());
    page.on("dialog", (dialog) => dialog.accept());
    for (let batch = 0; batch < BATCHES_PER_START; batch++) {
      const seed = SEED * 100_000 + batch * STARTS.length + place;
      await test.step(`batch ${batch}`, async () => {
        await app.open(start);
        const play = () => page.evaluate(act, { seed, count: BATCH, views: VIEWS });
        // Every other batch meets a page that is behind its input.
        expect(await withPauses(page, batch % 2, play)).toBe("");
        for (const invariant of INVARIANTS) await invariant(page, seed);
      });
    }
  });
}
