// Python in the page: from Run to a triforce's verdict, and a class of clocks beside `common-check` with this machine's Python.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { rightProgram } from "../tests/browser/support/python.js";
import { zipOf } from "../tests/browser/support/zips.js";
import { inPage, report, saved, scratch, typical } from "./harness.js";

const STUDENTS = Number(process.env.STUDENTS ?? 30);
/** A student reads the verdict for at least so long before pressing Run again. */
const PAUSE_MS = 1000;

/** Presses Run, and times the wait for the element with this id to be at rest again. */
const timeRun = (page, id) =>
  page.evaluate(async (id) => {
    const isBusy = () => window.byId(id).getAttribute("aria-busy") === "true";
    const [start, begun] = [performance.now(), window.until(isBusy)];
    window.byId("run").click();
    await begun;
    if (isBusy()) await window.until(() => !isBusy());
    return { ms: performance.now() - start };
  }, id);

async function triforce() {
  const address = `write?program=triforce&source=${encodeURIComponent(rightProgram("triforce"))}`;
  await inPage(address, "running Python", async (page) => {
    report("Python, from the first Run to the verdict", `${((await timeRun(page, "verdict")).ms / 1000).toFixed(1)} s`);
    const { ms } = await typical(() => page.waitForTimeout(PAUSE_MS).then(() => timeRun(page, "verdict")));
    assert.equal(await page.getByTestId("verdict").getAttribute("data-result"), "right");
    report("A right triforce, from Run to the verdict", `${ms.toFixed(0)} ms`, "≤ 500 ms");
  });
}

async function clocks() {
  const sources = Array.from({ length: STUDENTS }, (_, number) => [`student${number}/clock.py`, rightProgram("clock")]);
  const zip = saved("clocks.zip", zipOf(Object.fromEntries(sources)));
  const { ms, seed } = await inPage("check?program=clock&assignment=1", "running a class", async (page) => {
    await page.getByTestId("check-output-file").setInputFiles(zip);
    await page.locator("[data-testid=class][aria-busy=false] [data-testid=run]").waitFor();
    const { ms } = await timeRun(page, "class");
    assert.equal(await page.getByTestId("tally").textContent(), `${STUDENTS} right`);
    return { ms, seed: (await page.getByText("--seed").textContent()).split(" ").pop() };
  });

  const tool = process.env.COMMON_CHECK ?? join(process.env.CARGO_TARGET_DIR ?? "target", "release/common-check");
  const start = performance.now();
  const printed = execFileSync(tool, ["class", "clock", zip, "--out", join(scratch, "results.zip"), "--seed", seed], {
    stdio: "pipe",
  });
  const baseline = performance.now() - start;
  assert.equal(String(printed).match(/^right/gm).length, STUDENTS);
  const times = `${(ms / 1000).toFixed(1)} s, common-check ${(baseline / 1000).toFixed(1)} s`;
  report(`A class of ${STUDENTS} clocks in Python`, `${(ms / baseline).toFixed(2)} × (${times})`, "≤ 3");
}

export async function write() {
  await triforce();
  await clocks();
}
