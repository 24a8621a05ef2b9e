/** The packages, as someone outside the checkout gets them. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { build, createServer, preview } from "vite";
import { targetFolder } from "../../scripts/shell.js";
import { expect, position, test } from "./page.js";
import { recipe } from "./recipes.js";

test.describe.configure({ timeout: 30 * 60_000 });

// Builds of the copy keep their compiled dependencies from one run to the next.
const env = { ...process.env, CARGO_TARGET_DIR: resolve(targetFolder(), "package-tests") };

/** On Windows npm, npx and tsc are batch files, which cross-spawn starts through a shell with the right quotes. */
function run(cwd, program, args, input) {
  const { status, error, stdout, stderr } = spawn.sync(program, args, { cwd, env, input, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

let outside;
let repository;

test.beforeAll(() => {
  outside = mkdtempSync(join(tmpdir(), "keymaze-"));
  repository = join(outside, "repository");
  for (const path of run(".", "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0")) {
    if (path && existsSync(path)) cpSync(path, join(repository, path));
  }
  const commit = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-m",
    "Copy",
  ];
  for (const args of [["init"], ["add", "."], commit]) run(repository, "git", args);
});

test.afterAll(() => rmSync(outside, { recursive: true, force: true }));

async function useInApp(page, name, source) {
  const root = join(outside, name);
  mkdirSync(root);
  writeFileSync(join(root, "package.json"), '{ "private": true, "type": "module" }');
  run(root, "npm", ["install", "--allow-git=all", source]);
  const [, script, html] = recipe("The npm package");
  writeFileSync(join(root, "main.js"), script);
  writeFileSync(join(root, "index.html"), `<!doctype html><link rel="icon" href="data:,">${html}`);
  expect(run(root, process.execPath, ["main.js"])).toBe("6\n");

  // The recipe as it stands, but for the checks for null that a page's own elements never need.
  const [, scripted] = /<script>(.*)<\/script>/s.exec(recipe("From your own script")[0]);
  const typed = [
    script,
    scripted.replaceAll(/querySelector\(.*?\)/g, "$&!"),
    'figure.algorithm = "bfs";',
    'figure.addEventListener("click", ({ clientX }) => clientX);',
    '// @ts-expect-error\nfigure.algorithm = "best";',
    '// @ts-expect-error\nfigure.addEventListener("step", ({ detail }) => detail.cost);',
    '// @ts-expect-error\nsolve("@*");',
  ];
  writeFileSync(join(root, "typed.ts"), typed.join("\n"));
  run(root, resolve("node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "typed.ts"]);

  const config = { root, logLevel: "error", server: { port: 0 }, preview: { port: 0 } };
  for (const start of [
    async () => (await createServer(config)).listen(),
    () => build(config).then(() => preview(config)),
  ]) {
    const server = await start();
    await page.goto(server.resolvedUrls.local[0]);
    await expect.poll(() => position(page.locator("key-maze"))).toBeGreaterThan(1);
    await page.goto("about:blank");
    await server.close();
  }
}

test("the packed tarball is clean, and works in Node and in a Vite app", async ({ page }) => {
  const tarball = join(
    outside,
    run(".", "npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", outside]).trim(),
  );
  expect(run(".", "npx", ["publint", "run", tarball, "--strict"])).toContain("All good");
  await useInApp(page, "from-tarball", tarball);
});

test("so does an install from a git URL", async ({ page }) => {
  await useInApp(page, "from-git", `git+${pathToFileURL(repository).href}`);
});

test("the crate packages, and installs from a git URL", () => {
  run(repository, "cargo", ["package"]);
  run(outside, "cargo", ["install", "--debug", "--git", pathToFileURL(repository).href, "--root", outside]);
  expect(run(outside, join(outside, "bin", "keymaze"), ["solve"], "@!*")).toBe("3\n");
});
