import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, search, solve } from "../../dist/keymaze.js";
import { startGame } from "../../www/engine/index.js";
import { GALLERY } from "../../www/site/gallery.js";
import { LEVELS } from "../../www/site/levels.js";

const example = (id) => GALLERY.find((each) => each.id === id);

test("built-in mazes are written as the engine writes them, which is how they are recognised", () => {
  for (const { text } of [...GALLERY, ...LEVELS])
    assert.deepEqual([parse(text)[0].text, parse(text)[0].warnings], [text, []]);
});

test("BFS and each mistake give a wrong answer on their gallery maze", () => {
  for (const [id, wrong, right] of [
    ["snakes", 13, 12],
    ["forget-keys", null, 17],
    ["forget-snakes", 13, 11],
    ["no-return", null, 35],
  ]) {
    const { text, algorithm, mistake } = example(id);
    const run = search(parse(text)[0], { algorithm, mistake });
    run.advance(1e6);
    assert.deepEqual([run.outcome.cost, solve(parse(text)[0]).cost], [wrong, right], id);
  }
});

test("a cost is lowered at the step that the gallery names", () => {
  const steps = [...search(parse(example("lowered").text)[0])];
  assert.equal(steps.findIndex(({ moves }) => moves.some(({ result }) => result === "improved")) + 1, 14);
});

/** For each level, the cells that a hasty player would tap. */
const OBVIOUS = {
  detour: [
    [4, 6],
    [8, 0],
    [4, 8],
  ],
  mud: [[2, 8]],
  wade: [[2, 10]],
  snakes: [[2, 8]],
  door: [
    [0, 0],
    [2, 10],
  ],
  copies: [
    [0, 0],
    [2, 11],
  ],
  beaten: [
    [0, 2],
    [2, 0],
    [0, 2],
    [2, 8],
  ],
  order: [
    [2, 9],
    [2, 2],
    [0, 10],
    [4, 0],
  ],
  early: [
    [0, 8],
    [4, 8],
    [4, 0],
    [0, 0],
    [4, 8],
    [2, 4],
  ],
  "all-keys": [
    [0, 7],
    [4, 4],
    [0, 0],
    [2, 12],
  ],
  collect: [
    [5, 6],
    [0, 10],
    [3, 0],
    [0, 0],
    [5, 9],
  ],
  journey: [
    [0, 0],
    [6, 0],
    [6, 10],
    [6, 16],
  ],
};

test("on every level the obvious route wins, but is not the best", () => {
  for (const { id, text } of LEVELS) {
    const [maze] = parse(text);
    const game = startGame(maze);
    for (const [row, col] of OBVIOUS[id]) game.walk(game.pathTo(row, col));
    const { won, cost } = game.state();
    assert.ok(won && cost > solve(maze).cost, `${id}: won ${won} at ${cost}, best ${solve(maze).cost}`);
  }
});
