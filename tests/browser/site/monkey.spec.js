// MONKEY_ACTIONS and MONKEY_SEED make a longer or another run.
import { PUPILS_READER, VIEWS, expect, test } from "../support/fixtures.js";
import { noResultBesideRefusal, reloadShowsTheSame, spacePlays } from "../support/invariants.js";
import { act } from "../support/monkey.js";
import { withPauses } from "../support/pauses.js";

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
  "write",
  "mark",
  PUPILS_READER,
];
const INVARIANTS = [noResultBesideRefusal, spacePlays, reloadShowsTheSame];
/** One for each of Playwright's workers. */
const MONKEYS = 2;
const BATCHES = Math.ceil(ACTIONS / BATCH / MONKEYS);
/** An invariant does not apply to every page. A monkey goes on until each has applied this often, or else fails. */
const LEAST_APPLIED = Math.ceil(BATCHES / 8);
const MOST_BATCHES = 3 * BATCHES;

test("each invariant applies to a fresh clock, so none has stopped checking", async ({ app, page }) => {
  await app.open("clock");
  for (const invariant of INVARIANTS) expect(await invariant(page, 0), invariant.name).toBe(true);
});

for (let monkey = 0; monkey < MONKEYS; monkey++) {
  test(`monkey ${monkey + 1} causes no error and breaks no invariant`, { tag: "@all" }, async ({ app, page }) => {
    test.setTimeout(90_000 + MOST_BATCHES * BATCH * 120);
    page.on("download", (download) => download.cancel());
    page.on("dialog", (dialog) => dialog.accept());
    const applied = Object.fromEntries(INVARIANTS.map(({ name }) => [name, 0]));
    const neglected = () => Object.keys(applied).filter((name) => applied[name] < LEAST_APPLIED);
    for (let batch = 0; batch < BATCHES || (batch < MOST_BATCHES && neglected().length > 0); batch++) {
      const place = batch * MONKEYS + monkey;
      const [seed, start] = [SEED * 100_000 + place, STARTS[place % STARTS.length]];
      await test.step(`seed ${seed}, from ${start}`, async () => {
        await app.open(start);
        const play = () => page.evaluate(act, { seed, count: BATCH, views: VIEWS });
        // Every other batch meets a page that is behind its input.
        expect(await withPauses(page, batch % 2, play)).toBe("");
        for (const invariant of INVARIANTS) applied[invariant.name] += Number(await invariant(page, seed));
      });
    }
    console.log(`Monkey ${monkey + 1} applied`, applied);
    expect(neglected(), "invariants that were skipped too often").toEqual([]);
  });
}
