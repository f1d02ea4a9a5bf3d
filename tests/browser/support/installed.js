// Where the browsers are. Run with a browser's name, it fails unless that one is installed.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const folders = process.env.PATH.split(delimiter);
const onPath = (name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]);
const inProgramFiles = (path) =>
  ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].map((name) => join(process.env[name] ?? "/", path));
const firstOf = (...paths) => paths.flat().find((path) => path && existsSync(path));

export const installed = {
  chromium: firstOf(
    process.env.CHROMIUM,
    ["chromium", "chromium-browser", "google-chrome", "chrome"].flatMap(onPath),
    inProgramFiles("Google/Chrome/Application/chrome.exe"),
    inProgramFiles("Microsoft/Edge/Application/msedge.exe"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ),
  headlessShell: process.env.CHROMIUM ? undefined : firstOf(onPath("chromium-headless-shell")),
  firefox: firstOf(
    process.env.FIREFOX,
    ["firefox-esr", "firefox"].flatMap(onPath),
    inProgramFiles("Mozilla Firefox/firefox.exe"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ),
  webkit: firstOf(onPath("xvfb-run")) && firstOf(onPath("WebKitWebDriver")),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(installed[process.argv[2]] ? 0 : 1);
