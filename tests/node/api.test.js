import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, search, solve } from "../../dist/keymaze.js";

const [maze] = parse("@.!.a\n.#A##\n.#..*");

test("parse gives plain data, one maze for each case", () => {
  const mazes = parse("Input\n2 1\nK1\nST\n2 0\nK#\n#T\n0 0");
  assert.deepEqual(
    mazes.map(({ grid }) => grid),
    [
      ["@1", "!*"],
      ["@#", "#*"],
    ],
  );
  assert.deepEqual(
    [mazes[0].format, mazes[0].warnings[0].code, mazes[0].rules.numbered],
    ["hdu5025", "skipped-label", 1],
  );
  assert.equal(solve(structuredClone(mazes[0])).cost, 2);
  assert.equal(parse("Sa\nAG", { format: "poj2157" })[0].format, "nyoj82");
});

test("parse throws an Error with the place", () => {
  assert.throws(
    () => parse("@.\n.?"),
    (error) =>
      error instanceof Error && error.line === 2 && error.column === 2 && /^line 2, column 2: "\?"/.test(error.message),
  );
  assert.throws(() => parse(`@*${" ".repeat(2 ** 26)}`), { code: "too-long" });
});

test("solve gives the least cost and its route, or says why not", () => {
  assert.deepEqual(solve(parse("@!*")[0]), {
    status: "found",
    cost: 3,
    route: [0, 1, 2].map((col) => ({ row: 0, col })),
  });
  assert.deepEqual(solve(parse("@#*")[0]), { status: "unreachable", cost: null, route: [] });
  assert.deepEqual(solve(parse(`@${"!".repeat(65)}*`)[0]), { status: "limit", cost: null, route: [], limit: "items" });
});

test("a step has its state and its four moves", () => {
  const run = search(parse("A@a*")[0], { algorithm: "bfs" });
  assert.deepEqual(run.next().value, {
    index: 0,
    state: { row: 0, col: 1, layer: 0, cost: 0 },
    moves: [
      { row: -1, col: 1, layer: 0, cost: 0, direction: "up", result: "wall" },
      { row: 0, col: 2, layer: 1, cost: 1, direction: "right", result: "added", event: { kind: "key", key: "a" } },
      { row: 1, col: 1, layer: 0, cost: 0, direction: "down", result: "wall" },
      { row: 0, col: 0, layer: 0, cost: 0, direction: "left", result: "locked", lock: { key: "a", have: 0, need: 1 } },
    ],
  });
  assert.deepEqual(run.inventory(1), { numbered: 0, keys: [{ key: "a", have: 1, need: 1 }], snakes: [] });
  assert.deepEqual([run.inventory(2), run.inventory(-1)], [undefined, undefined]);
});

test("seek clamps, iteration goes on from the position, and the outcome survives seeking back", () => {
  const run = search(maze);
  for (const step of run) if (step.index === 2) break;
  assert.deepEqual([run.position, run.outcome, run.next().value.index], [3, undefined, 3]);
  const total = 4 + run.advance(1e12);
  assert.deepEqual([run.position, run.advance(5), run.outcome.cost], [total, 0, solve(maze).cost]);
  run.seek(-3);
  assert.deepEqual([run.position, run.outcome.cost, [...run].length], [0, 11, total]);
  run.free();
  run.free();
  assert.throws(() => run.advance(1), /freed/);
});

test("the memory limit is adjustable, and its steps stay viewable", () => {
  const run = search(parse(`@${"!.".repeat(15)}\n${`${".".repeat(31)}\n`.repeat(30)}${".".repeat(30)}*`)[0], {
    memory: 1,
  });
  const steps = run.advance(Number.POSITIVE_INFINITY);
  assert.deepEqual([run.outcome.status, run.outcome.limit], ["limit", "memory"]);
  run.seek(steps - 1);
  assert.equal(run.next().value.index, steps - 1);
});

test("misuse is a clear error, and leaves the engine working", () => {
  assert.throws(() => search(maze, { algoritm: "bfs" }), /"algoritm" is not an option/);
  assert.throws(() => search(maze, { algorithm: "bfz" }), /it is one of bfs, dijkstra/);
  assert.throws(() => search(maze, { algorithm: "bfs", mistake: "no-return" }), { code: "wrong-mistake" });
  assert.throws(() => search(maze, "bfs"), TypeError);
  assert.throws(() => solve(maze, { memory: 0 }), RangeError);
  assert.throws(() => solve([maze]), /one of the mazes/);
  assert.throws(() => solve({ text: "nonsense?" }), { code: "unknown-symbol" });
  assert.throws(() => parse(new Uint8Array(3)), TypeError);
  assert.throws(() => search(maze).seek(Number.NaN), TypeError);
  assert.equal(solve(maze).cost, 11);
});

test("an edited copy of a maze is solved as edited, or refused", () => {
  const cost = (edited) => solve(edited).cost;
  assert.equal(cost({ ...maze, grid: ["@..*"] }), 3);
  assert.equal(cost({ ...maze, rules: { ...maze.rules, fight: 5 } }), 15);
  assert.equal(cost({ ...maze, grid: ["@!*"], rules: { fight: 5 } }), 7);
  assert.equal(cost({ ...maze, text: "@*" }), 1);
  assert.equal(cost(JSON.parse(JSON.stringify(maze))), 11);
  assert.equal([...search({ ...maze, grid: ["@*"] })].length, 2);
  const cloned = structuredClone(maze);
  cloned.grid[0] = "@...a";
  assert.throws(() => cost(cloned), /text disagrees with its grid/);
  assert.throws(() => cost({ ...maze, text: "@*", grid: ["@.*"] }), /text disagrees with its grid/);
  assert.throws(() => cost({ ...maze, grid: "@*" }), /array of strings/);
  assert.throws(() => cost({ ...maze, rules: { fihgt: 5 } }), { code: "unknown-setting" });
});

test("disposing of a run frees it", () => {
  const run = search(maze);
  run[Symbol.dispose]();
  assert.throws(() => run.position, /freed/);
});

test("a plain grid is read by a guess or by a legend, and a wrong legend throws", () => {
  const [guessed] = parse("S.#\n..G");
  assert.deepEqual([guessed.format, guessed.grid, guessed.warnings[0].code], ["grid", ["@.#", "..*"], "plain-grid"]);
  assert.throws(() => parse("o+~\nooo"), { code: "unknown-roles", format: "grid" });
  const legend = { wall: ["+"], floor: "o", mud: "~", start: { row: 0, col: 0 }, goal: [{ row: 1, col: 2 }] };
  assert.deepEqual(parse("o+~\nooo", { legend })[0].grid, ["@#~", "..*"]);
  assert.equal(solve({ ...parse("o+~\nooo", { format: "grid", legend })[0] }).cost, 3);
  for (const wrong of [{ walls: "#" }, { wall: 1 }, { wall: { row: 0, col: 0 } }, { start: { row: 0.5, col: 0 } }, "#"])
    assert.throws(() => parse("S.G", { legend: wrong }), TypeError);
  assert.throws(() => parse("S.G", { format: "nyoj82", legend: {} }), TypeError);
  assert.equal(parse("1 2 7\n@^")[0].timeLimit, 7);
});

test("a graph is plain data, and its states and routes name their nodes", () => {
  const [graph] = parse("goal: G\nestimate: S=2.5\nS -> A 0.1\nS -> G 1\nA -- G 0.2");
  assert.deepEqual(
    [graph.format, graph.start, graph.edges[2]],
    ["graph", "S", { from: "A", to: "G", weight: 0.2, directed: false }],
  );
  const route = ["S", "A", "G"].map((node) => ({ node }));
  assert.deepEqual(solve(structuredClone(graph)), { status: "found", cost: 0.3, route });
  const run = search(graph, { algorithm: "astar" });
  assert.deepEqual(run.next().value.state, { node: "S", cost: 0, estimate: 2.5 });
  assert.deepEqual(run.next().value.moves, [{ node: "G", cost: 0.3, estimate: 0, edge: 2, result: "improved" }]);
  assert.deepEqual(run.frontier(), [{ node: "G", cost: 0.3, estimate: 0 }]);
  assert.throws(() => solve({ ...graph, start: "A" }), /change the text/);
  const costs = [
    { node: "A", cost: 0 },
    { node: "B", cost: 1 },
    { node: "C", cost: null },
  ];
  assert.deepEqual(solve(parse("A -> B\nC -> B")[0]), { status: "complete", cost: null, route: [], costs });
});

test("in a maze, a move has its direction", () => {
  const { moves } = search(parse("@*")[0], { order: "ldru" }).next().value;
  assert.deepEqual(
    moves.map(({ direction }) => direction),
    ["left", "down", "right", "up"],
  );
});
