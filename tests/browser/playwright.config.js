import { defineConfig } from "@playwright/test";
import { quickLaunchOptions } from "./support/browsers.js";

export default defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  outputDir: "../../target/browser-tests",
  projects: [
    // `scripts/test` runs the first, and with `--all` the rest too.
    { name: "chromium", testIgnore: "engines.spec.js", grepInvert: /@all/ },
    { name: "chromium-all", testIgnore: "engines.spec.js", grep: /@all/ },
    {
      name: "chromium-slowed",
      testMatch: ["busy.spec.js", "classroom.spec.js", "library.spec.js"],
      grepInvert: /@patched-clock/,
      timeout: 240_000,
      use: { cpuSlowdown: 4 },
    },
    { name: "firefox", testMatch: "engines.spec.js" },
    { name: "webkit", testMatch: "engines.spec.js" },
  ],
  use: {
    launchOptions: quickLaunchOptions,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
