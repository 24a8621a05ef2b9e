import assert from "node:assert/strict";
import { test } from "node:test";
import { parseMazes, startNoRoute, startRun, startSolve, startWalker } from "../../www/engine/index.js";
import { finishNow } from "../../www/engine/work.js";
import { RUNS, randomMazes } from "./mazes.js";

const maze = (text) => parseMazes(text)[0];

test("no route comes with its chain of causes", () => {
  for (const [text, wanted] of [
    ["@#*", ["* walled"]],
    ["goal: exit\n@a", ["* missing"]],
    ["@1*#2", ["2 walled"]],
    ["numbered: 2\n@1*", ["2 missing"]],
    ["@Aa*", ["* behind A", "a behind A"]],
    ["*A@Ba#b", ["* behind A", "a behind B", "b walled"]],
    ["@A*", ["* behind A", "a missing"]],
    ["doors: all\na@Aa*#a", ["* behind A", "a walled"]],
    ["@a#b", ["b walled"]],
    ["@aA*", []],
  ]) {
    const causes = finishNow(startNoRoute(maze(text)));
    assert.deepEqual(
      causes.map(({ subject, code, door = "" }) => `${subject} ${code} ${door}`.trim()),
      wanted,
      text,
    );
  }
});

test("whenever a mistake loses the route, there is a step at which it was thrown away", () => {
  let lost = 0;
  for (const each of [...randomMazes(5, 300)].map(maze)) {
    const best = finishNow(startSolve(each));
    assert.equal(finishNow(startNoRoute(each)).length > 0, best.status === "unreachable", each.text);
    for (const options of RUNS.filter(
      ({ algorithm, mistake }) => mistake && (algorithm === "dijkstra" || algorithm === "flood"),
    )) {
      const run = startRun(each, options);
      run.seek(1e6);
      if (best.status === "found" && run.outcome().status === "unreachable") {
        lost++;
        const { position, cell } = run.thrownAway(best.path);
        const move = run.step(position - 1).moves.find(({ row, col }) => row === cell.row && col === cell.col);
        assert.match(move.result, /seen|locked|improved/, each.text);
      }
      run.free();
    }
  }
  assert.ok(lost > 20, `only ${lost} runs lost their route`);
});

test("the first move that lost time is found", () => {
  const firstLoss = (...cols) => {
    const walker = startWalker(maze("a.@.A*"));
    walker.walk(Int32Array.from(cols.flatMap((col) => [0, col])));
    return finishNow(walker.firstLoss(7));
  };
  assert.deepEqual(
    [firstLoss(1, 0, 1, 2, 3, 4, 5), firstLoss(3, 2, 1, 0, 1, 2, 3, 4, 5), firstLoss(1, 0, 1, 2, 1, 2, 3, 4, 5)],
    [0, 1, 5],
  );
});
