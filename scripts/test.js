/** `npm test`: installs what is missing, builds, then runs every linter and every test. */
import { LINTERS, QUICK_TESTS, runChecks, SLOW_TESTS } from "./checks.js";
import { ensureBrowser, ensureFirefox, ensureLinters } from "./setup.js";

await import("./build.js");
ensureLinters();
await ensureBrowser();
ensureFirefox();
runChecks([...LINTERS, ...QUICK_TESTS, ...SLOW_TESTS]);
