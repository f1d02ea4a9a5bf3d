// How Chromium is started, for the tests and the benchmarks.
import { chromium } from "@playwright/test";
import { installed } from "./installed.js";

export const launchOptions = { executablePath: installed.chromium, args: ["--disable-quic", "--disable-gpu"] };
/** Chromium without its own windows and menus opens a page with a third of the work. */
export const quickLaunchOptions = { ...launchOptions, executablePath: installed.headlessShell ?? installed.chromium };
export const launchChromium = () => chromium.launch(launchOptions);
