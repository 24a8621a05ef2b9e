/** `npm test`: installs what is missing, builds, then runs every linter and every test. */
import { readdirSync } from "node:fs";
import { ensureBrowser, ensureFirefox, ensureLinters } from "./setup.js";
import { run, say } from "./shell.js";

await import("./build.js");
ensureLinters();
await ensureBrowser();
ensureFirefox();

const strict = ["--", "-D", "warnings"];
const nodeTests = readdirSync("tests/node").filter((name) => name.endsWith(".test.js"));
/** @type {[string, string, string[]][]} */
const checks = [
  ["rustfmt", "cargo", ["fmt", "--all", "--check"]],
  ["Clippy, native", "cargo", ["clippy", "--workspace", "--all-targets", "--all-features", ...strict]],
  [
    "Clippy, wasm",
    "cargo",
    ["clippy", "--target", "wasm32-unknown-unknown", "--no-default-features", "--features", "site", ...strict],
  ],
  ["Biome", "npx", ["biome", "ci", "--error-on-warnings"]],
  ["types", "npx", ["tsc"]],
  ["Rust tests", "cargo", ["test"]],
  [
    "Node tests",
    process.execPath,
    ["--test", "--test-concurrency=1", ...nodeTests.map((name) => `tests/node/${name}`)],
  ],
  ["browser tests", "npx", ["playwright", "test", "--config", "tests/browser/playwright.config.js"]],
];
for (const [name, program, args] of checks) {
  say(name);
  run(program, args);
}
say("all checks passed");
