/** For each classic mistake, a small maze on which it gives a wrong answer.
 * @import { Algorithm, Mistake } from "../engine/types.js" */

export const COUNTEREXAMPLES = {
  "forget-keys": `a.#....#..
.##.##.#.#
....@..A.*
.##.##.#.#
.......#..
`,
  "forget-snakes": `fight: 3
.a#..*
.!.A..
.@.#..
`,
  "no-return": `doors: all
.....#..#...
a###.#@.A..*
.....#..#...
.###....####
...#.##....a
`,
};

/** A run in which the mistake does harm. Snakes change only costs, so forgetting them needs a search that goes by cost.
 * @param {Algorithm} algorithm @param {Mistake} mistake @returns {{ maze: string, algorithm: Algorithm }} */
export function counterexample(algorithm, mistake) {
  const ignoresCost = mistake === "forget-snakes" && algorithm !== "astar";
  return { maze: COUNTEREXAMPLES[mistake], algorithm: ignoresCost ? "dijkstra" : algorithm };
}
