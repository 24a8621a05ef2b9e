import { parse, search } from "../../dist/keymaze.js";

/** Seeded choices. */
export function randomChoices(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  return { below, pick };
}

/** Seeded mazes with a bit of everything, as text. */
export function* randomMazes(seed, count) {
  const { below, pick } = randomChoices(seed);
  for (let made = 0; made < count; made++) {
    const [rows, cols] = [2 + below(5), 2 + below(6)];
    const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => pick(".......##~")));
    for (const tile of [...Array.from({ length: below(9) }, () => pick("!!!112aabAAB")), "*", "@"]) {
      grid[below(rows)][below(cols)] = tile;
    }
    const rules = `doors: ${pick(["any", "all"])}\ngoal: ${pick(["exit", "exit", "keys"])}\nfight: ${pick([0, 1, 4])}\n`;
    yield rules + grid.map((row) => row.join("")).join("\n");
  }
}

/** Every algorithm, with every mistake that it can make and with none. */
export const RUNS = [
  ...["bfs", "dijkstra", "astar", "dfs", "greedy"].flatMap((algorithm) =>
    [undefined, "forget-keys", "forget-snakes"].map((mistake) => ({ algorithm, mistake })),
  ),
  { algorithm: "flood" },
  { algorithm: "flood", mistake: "no-return" },
];

/** The steps of a whole run, as JSON. */
export function stepsOf(text, options, replacer) {
  const run = search(parse(text)[0], options);
  const steps = JSON.stringify([...run], replacer);
  run.free();
  return steps;
}
