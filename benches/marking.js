// 1,000 students with five outputs each, from Moodle's zip to the last row, beside reading the same zip with Python.
import assert from "node:assert";
import { textsIn, zipOf } from "../tests/browser/support/zips.js";
import { inPage, report, saved, typical } from "./harness.js";

const STUDENTS = 1000;

/** For each program five inputs, and an output for each. Every third student has a mistake. */
const HOMEWORK = {
  clock: {
    inputs: ["21", "23", "27", "30", "36"],
    output: (marbles, test, isWrong) =>
      `$ ./clock\nHow many marbles (21 to 127)? ${marbles}\n` +
      `Back in order after ${[20, 130, 340, 210, 952][test] - isWrong} cycles.\n`,
  },
  // The costliest check: a wrong average is compared with hundreds of theories, each of which runs the experiment.
  guesser: {
    inputs: ["121 1 100 100", "122 1 100 1000", "123 1 100 10000", "124 1 1000 10000", "125 1 10000 10000"],
    output(experiment, test, isWrong) {
      const [seed, min, max] = experiment.split(" ");
      const average = (AVERAGES[test] - isWrong).toFixed(3);
      return `Seed: ${seed}, min: ${min}, max: ${max}, average number of guesses: ${average}.\n`;
    },
  },
};
const AVERAGES = [5.81, 5.807, 5.805, 8.984, 12.36];

function classOf({ inputs, output }, students) {
  const files = {};
  for (let student = 0; student < students; student++) {
    const folder = `Student ${student}_${1000 + student}_assignsubmission_file`;
    files[`${folder}/main.c`] = "int main(void) { return 0; }\n".repeat(100);
    inputs.forEach((input, test) => (files[`${folder}/out${test}.txt`] = output(input, test, student % 3 === 0)));
  }
  return zipOf(files);
}

async function markInPage(page, path) {
  const start = performance.now();
  await page.getByTestId("check-output-file").setInputFiles(path);
  await page.locator('[data-testid="class"][aria-busy="false"]').waitFor({ timeout: 300_000 });
  return { ms: performance.now() - start, tally: await page.getByTestId("tally").textContent() };
}

/** Four times the students should take at most four times as long, also on a slow machine. */
async function growth(address, homework) {
  const slowed = (students) =>
    inPage(address, null, async (page) => {
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return markInPage(page, saved("class.zip", classOf(homework, students)));
    });
  const [few, all] = [await typical(() => slowed(STUDENTS / 4)), await typical(() => slowed(STUDENTS))];
  const seconds = ({ ms }) => (ms / 1000).toFixed(1);
  report(
    "Marking four times the students, CPU slowed four times",
    `${(all.ms / few.ms).toFixed(1)} × the time (${seconds(few)} s, ${seconds(all)} s)`,
    "≤ 4 ×",
  );
}

export async function marking() {
  for (const [program, homework] of Object.entries(HOMEWORK)) {
    const zip = classOf(homework, STUDENTS);
    const tests = new URLSearchParams(homework.inputs.map((input, test) => [`input${test + 1}`, input]));
    const address = `check?program=${program}&assignment=1&${tests}`;
    const app = await typical(() => inPage(address, "marking", (page) => markInPage(page, saved("class.zip", zip))));
    assert.equal(app.tally, "666 right, 334 wrong");
    const unzip = await typical(() => {
      const start = performance.now();
      textsIn(zip);
      return { ms: performance.now() - start };
    });
    report(
      `Marking ${STUDENTS} students × 5 outputs, ${program}`,
      `${(app.ms / 1000).toFixed(1)} s, ${(app.ms / unzip.ms).toFixed(0)} × Python's unzip (${unzip.ms.toFixed(0)} ms)`,
      "< 5 s",
    );
    if (program === "clock") await growth(address, homework);
  }
}
