/** Runs other programs for the scripts, from the project's root. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Goes to standard error, because `npm pack` builds first and its own output must stay clean.
 * @param {string} text */
export function say(text) {
  console.error(`keymaze: ${text}`);
}

/** Runs a program, and ends this one if it fails.
 * @param {string} program @param {string[]} args @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options] */
export function run(program, args, options) {
  // On Windows npm and npx are batch files.
  const shell = process.platform === "win32" && program.startsWith("np");
  const { status, error } = spawnSync(program, args, { stdio: "inherit", shell, ...options });
  if (status !== 0) {
    say(error ? `cannot run ${program}: ${error.message}` : `failed: ${program} ${args.join(" ")}`);
    process.exit(status || 1);
  }
}

/** What a program prints, or undefined if it is missing or fails.
 * @param {string} program @param {string[]} args */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });
  return status === 0 ? stdout.trim() : undefined;
}

/** Cargo's build folder, wherever it has been configured to be. */
export function targetFolder() {
  const metadata = ask("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  return /** @type {string} */ (JSON.parse(metadata ?? "{}").target_directory ?? "target");
}
