// Zips, made and read by Python's library, which shares no code with the app's.
import { execFileSync } from "node:child_process";

const python = (code, input) =>
  execFileSync("python3", ["-c", `import io, json, sys, zipfile\n${code}`], { input, maxBuffer: 1 << 28 });

/** A zip of an object's paths and texts. */
export const zipOf = (files) =>
  python(
    `packed = io.BytesIO()
with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
    for path, text in json.load(sys.stdin.buffer).items(): archive.writestr(path, text)
sys.stdout.buffer.write(packed.getvalue())`,
    JSON.stringify(files),
  );

export const textsIn = (zip) =>
  JSON.parse(
    python(
      `archive = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({path: archive.read(path).decode() for path in archive.namelist()}))`,
      zip,
    ),
  );
