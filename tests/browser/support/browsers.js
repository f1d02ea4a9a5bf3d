import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]),
  args: ["--disable-quic", "--disable-gpu"],
};
export const firefoxPath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);
export const launchChromium = () => chromium.launch(launchOptions);
