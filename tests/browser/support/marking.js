// What the tests of homework and marking share.
import { expect, file } from "./fixtures.js";
import { zipOf } from "./zips.js";

export const moodle = (name, id, own) => `${name}_${id}_assignsubmission_file/${own}`;
export const rows = (app) =>
  expect.poll(() =>
    app.id("student").evaluateAll((all) => all.map(({ dataset }) => `${dataset.name} ${dataset.result}`)),
  );
export const hand = (app, ...files) => app.id("check-output-file").setInputFiles(files);
export async function grades(app) {
  await expect(app.id("class")).toHaveAttribute("aria-busy", "false");
  return String(await app.download("download-grades"))
    .trimEnd()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(",", 2).join());
}

/** Moodle's download, from each student's name, id and files. */
export const download = (name, students) =>
  file(
    name,
    zipOf(
      Object.fromEntries(
        students.flatMap(([name, id, files]) =>
          Object.entries(files).map(([own, text]) => [moodle(name, id, own), text]),
        ),
      ),
    ),
  );
