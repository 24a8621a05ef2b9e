/** `npm run format`: formats everything. */
import { RUSTFMT_BY_HAND } from "./checks.js";
import { run } from "./shell.js";

run("cargo", ["fmt", "--all"]);
run("rustfmt", RUSTFMT_BY_HAND);
run("npx", ["biome", "check", "--write"]);
