/** Installs whatever is missing. It imports no package at load, since it runs before there are any. */
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, run, say } from "./shell.js";

const WASM = "wasm32-unknown-unknown";

export function ensurePackages() {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  if (Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}/package.json`))) return;
  say("installing the npm packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

export function ensureWasmTarget() {
  const folder = ask("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (folder && existsSync(folder)) return;
  say(`installing Rust's ${WASM} target`);
  run("rustup", ["target", "add", WASM]);
}

export function ensureLinters() {
  if (ask("cargo", ["fmt", "--version"]) && ask("cargo", ["clippy", "--version"])) return;
  say("installing rustfmt and Clippy");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** The browser named by CHROMIUM, or one on the PATH, or Playwright's own. */
export async function findBrowser() {
  const { chromium } = await import("@playwright/test");
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return [process.env.CHROMIUM, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

export async function ensureBrowser() {
  if (await findBrowser()) return;
  say("installing Chromium for the browser tests");
  if (process.getuid?.() === 0 && ask("grep", ["-x", "ID=debian", "/etc/os-release"])) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", "chromium"], { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  } else {
    run("npx", ["playwright", "install", "chromium"]);
  }
}
