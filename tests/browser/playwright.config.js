import { defineConfig } from "@playwright/test";
import { findBrowser } from "../../scripts/setup.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    launchOptions: { executablePath: await findBrowser() },
  },
});
