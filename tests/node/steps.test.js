import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, search } from "../../dist/keymaze.js";
import { generate } from "../../www/engine/generate.js";
import { parseMazes, startRun } from "../../www/engine/index.js";
import { RUNS, randomMazes } from "./mazes.js";

function stepsOf(text, options) {
  const run = search(parse(text)[0], options);
  const steps = JSON.stringify([...run]);
  run.free();
  return steps;
}

const digest = (texts) => createHash("sha256").update(texts.join("\n")).digest("hex").slice(0, 16);
const pinned = JSON.parse(readFileSync("tests/fixtures/runs.json", "utf8"));

test("native code and wasm take the same steps", () => {
  const runs = [...randomMazes(1, 40)].flatMap((text) => RUNS.map((options) => [text, options]));
  const input = JSON.stringify(runs.map(([text, { algorithm, mistake }]) => [text, algorithm, mistake]));
  const tool = ["run", "--quiet", "-p", "keymaze-tools", "--example", "trace", "--features", "engine"];
  const native = execFileSync("cargo", tool, { input, encoding: "utf8", maxBuffer: 2 ** 28 })
    .trim()
    .split(/\r?\n/);
  assert.equal(native.length, runs.length);
  for (const [index, [text, options]] of runs.entries()) assert.equal(stepsOf(text, options), native[index], text);
});

test("every run takes the steps that links to it were made with", () => {
  const texts = [...randomMazes(2, 60)];
  const digests = RUNS.map((options) => [
    Object.values(options).join(" ").trim(),
    digest(texts.map((text) => stepsOf(text, options))),
  ]);
  assert.deepEqual(Object.fromEntries(digests), pinned);
});

test("a seed gives the same maze in wasm as on the command line", () => {
  for (const style of ["corridors", "rooms", "scattered"]) {
    const recipe = { style, rows: 13, cols: 20, numbered: 2, doors: 2, snakes: 3, seed: 4000000000 };
    const flags = Object.entries(recipe).map(([name, value]) => `--${name}=${value}`);
    assert.equal(
      generate(recipe).text,
      execFileSync("cargo", ["run", "--quiet", "--profile", "test", "--", "generate", ...flags], { encoding: "utf8" }),
    );
  }
});

/** All that the board and the panels draw from. */
function picture(run, maze, position, tried) {
  const summary = run.show(position, tried);
  const window = Int32Array.of(0, 0, maze.rows, maze.cols, 1);
  const layers = [undefined, ...Array(summary.layers).keys()].map((layer) => [
    [...run.cells(layer, window)],
    run.holdings(layer),
    layer && run.expandedIn(layer),
  ]);
  return { summary, layers, frontier: run.frontier(0, 1000), doors: run.waitingDoors(0, 100) };
}

test("seeking to a position gives the same picture as stepping to it", () => {
  for (const maze of [...randomMazes(3, 25)].map((text) => parseMazes(text)[0])) {
    for (const options of RUNS) {
      const [stepped, sought] = [startRun(maze, options), startRun(maze, options)];
      stepped.seek(1e6);
      sought.seek(1e6);
      const total = Math.min(stepped.explored(), 40);
      const pictures = Array.from({ length: total + 1 }, (_, position) => [
        picture(stepped, maze, position, 1),
        picture(stepped, maze, position),
      ]);
      for (const position of [total, 1, total >> 1, 0, total - 1]) {
        assert.deepEqual(picture(sought, maze, position), pictures[position][1], maze.text);
        assert.deepEqual(picture(sought, maze, position, 1), pictures[position][0], maze.text);
      }
      stepped.free();
      sought.free();
    }
  }
});

test("the frontier's first entry is the state taken next, and its size is what the moves add up to", () => {
  for (const maze of [...randomMazes(4, 40)].map((text) => parseMazes(text)[0])) {
    for (const options of RUNS) {
      const run = startRun(maze, options);
      run.seek(300);
      let waiting = 1;
      for (let position = 0; position < run.explored(); position++) {
        assert.equal(run.show(position).waiting, waiting, maze.text);
        const [{ row, col, layer, cost }] = run.frontier(0, 1);
        const { state, moves } = run.step(position);
        assert.deepEqual({ row, col, layer, cost }, state, maze.text);
        waiting += moves.filter(({ result }) => result === "added").length - 1;
      }
      run.free();
    }
  }
});
