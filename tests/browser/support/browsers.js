// How Chromium is started, for the tests and the benchmarks.
import { chromium } from "@playwright/test";
import { installed } from "./installed.js";

export const launchOptions = { executablePath: installed.chromium, args: ["--disable-quic", "--disable-gpu"] };
export const launchChromium = () => chromium.launch(launchOptions);
