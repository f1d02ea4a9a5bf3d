// Measures the release build beside baselines, and prints ratios. Names on the command line pick benchmarks.
import assert from "node:assert";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chinese } from "./chinese.js";
import { close, inPage, longestTasks, report, timeC, typical } from "./harness.js";
import { library } from "./library.js";
import { limits } from "./limits.js";
import { marking } from "./marking.js";

import { startup } from "./startup.js";
import { translator } from "./translator.js";
import { write } from "./write.js";

const ms = ({ ms }) => `${ms.toFixed(0)} ms`;

async function guesser() {
  const inApp = (line) =>
    typical(() =>
      inPage("guesser", "guesser", (page) =>
        page.evaluate(async (value) => {
          const start = performance.now();
          Object.assign(window.byId("experiments"), { value }).dispatchEvent(
            new InputEvent("input", { bubbles: true }),
          );
          await window.until(
            () => window.byId("results").textContent.match(/^Seed: \d, min/gm)?.length === value.split("\n").length,
          );
          return { ms: performance.now() - start, output: window.byId("results").textContent };
        }, line),
      ),
    );
  const line = "1 1 1000000 100000000";
  const [app, c] = [await inApp(line), await timeC("guesser", [], line)];
  assert.equal(app.output, c.output);
  report(`Guesser, ${line}`, `${(c.ms / app.ms).toFixed(1)} × as fast as C (${ms(app)}, C ${ms(c)})`, "≥ 23");
  const lines = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => line.replace("1", seed)).join("\n");
  const several = await inApp(lines);
  assert(several.output.startsWith(c.output));
  report(
    "Eight such experiments, on all cores",
    `${((8 * app.ms) / several.ms).toFixed(2)} × as fast as one after another (${ms(several)})`,
  );
  // With one value in the range, little is left but drawing the numbers.
  const [drawing, drawingC] = [await inApp("1 1 1 100000000"), await timeC("guesser", ["draw"], line)];
  report(
    "The generator alone",
    `${(c.ms / drawing.ms).toFixed(1)} × as fast as that C (${ms(drawing)}, C's rand() ${ms(drawingC)})`,
  );
}

async function sweep() {
  const run = async () => {
    const start = performance.now();
    location.hash = "/clock?view=sweep&from=21&to=10000";
    await window.until(() => window.byId("sweep")?.ariaBusy === "false");
    const ms = performance.now() - start;
    const csv = await new Promise((resolve) => ((window.onDownload = resolve), window.byId("download-sweep").click()));
    return { ms, output: (await csv.text()).replace(/^.*\n/, "").replace(/^\d+,(\d+),\d$/gm, "$1") };
  };
  const [app, c] = [
    await typical(() => inPage("clock", "sweep", (page) => page.evaluate(run))),
    await timeC("clock", ["sweep", "21", "10000"]),
  ];
  assert.equal(app.output, c.output);
  report(
    "Clock, cycles for 21 to 10,000 marbles",
    `${(app.ms / c.ms).toFixed(2)} × C's time (${ms(app)}, C ${ms(c)})`,
    "≤ 0.4",
  );
}

async function experiment() {
  const marbles = "178";
  const run = async () => {
    const start = performance.now();
    window.byId("run-experiment").click();
    await window.until(() => window.byId("experiment")?.ariaBusy === "false");
    return {
      ms: performance.now() - start,
      output: window
        .byId("experiment")
        .textContent.match(/[\d,]+/)[0]
        .replaceAll(",", ""),
    };
  };
  const [app, c] = [
    await typical(() => inPage(`clock?marbles=${marbles}`, "experiment", (page) => page.evaluate(run))),
    await timeC("clock", ["run", marbles]),
  ];
  assert.equal(app.output, c.output.trim());
  const rate = ({ ms }) => ((app.output * 720) / ms / 1000).toFixed(0);
  report(
    `Clock by experiment, ${marbles} marbles`,
    `${(c.ms / app.ms).toFixed(2)} × C's rate (${rate(app)} million minutes/s, C ${rate(c)})`,
    "≥ 0.8",
  );
}

async function frames() {
  const countFrames = (address, plays) =>
    inPage(address, null, async (page) => {
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      if (plays) await page.keyboard.press("Space");
      return page.evaluate(async () => {
        let count = 0;
        for (const end = performance.now() + 5000; (await new Promise(requestAnimationFrame)) < end;) count++;
        return count;
      });
    });
  const empty = await countFrames("", false);
  const pieces = ["triforce-3d", "mandelbrot&detail=120&ms=8000", "ripples&drops=6", "automaton&ms=44000", "tunnel"];
  for (const address of [
    "clock?marbles=127",
    "clock?code=rust&marbles=127",
    ...pieces.map((piece) => `art?piece=${piece}`),
  ]) {
    const count = await countFrames(address, true);
    report(
      `Frames, ${address.replace(/&.*/, "")}`,
      `${((100 * count) / empty).toFixed(0)}% of an empty loop's ${empty}, CPU slowed 4 times`,
      "≥ 90%",
    );
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    glossary: { type: "string" },
    text: { type: "string" },
    only: { type: "string" },
  },
});
const benchmarks = {
  guesser,
  sweep,
  experiment,
  translator,
  chinese,
  library,
  marking,
  write,
  frames,
  startup,
  limits,
};
try {
  console.log(`${cpus().length} × ${cpus()[0].model}`);
  for (const name of positionals.length ? positionals : Object.keys(benchmarks)) {
    assert(name in benchmarks, `The benchmarks are ${Object.keys(benchmarks).join(", ")}.`);
    await benchmarks[name](values);
  }
  for (const [job, longest] of longestTasks)
    report(`Longest task, ${job}`, longest ? `${longest} ms` : "under 50 ms", "≤ 100 ms");
} finally {
  await close();
}
