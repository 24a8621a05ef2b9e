/** The engine as the page uses it.
 * @import { Algorithm, Answer, Cause, Cell, EngineRun, Maze, Mistake, Outcome, Path, SearchOptions, SolveOptions, Walker, Work } from "./types.js" */
import * as wasm from "../../build/site/keymaze.js";
import { engine } from "./wasm.js";

export const ALGORITHMS = /** @type {const} */ (["bfs", "dijkstra", "astar", "dfs", "greedy", "flood"]);
export const MISTAKES = /** @type {const} */ (["forget-keys", "forget-snakes", "no-return"]);
export const LONGEST_INPUT = 64 * 2 ** 20;

/** @param {Algorithm} algorithm @param {Mistake} mistake */
export function canMake(algorithm, mistake) {
  return (algorithm === "flood") === (mistake === "no-return");
}

/** `preferred`, unless it cannot make the mistake. @param {Algorithm} preferred @param {Mistake} [mistake] @returns {Algorithm} */
export function algorithmFor(preferred, mistake) {
  if (!mistake || canMake(preferred, mistake)) return preferred;
  return mistake === "no-return" ? "flood" : "dijkstra";
}

/** @param {Omit<Maze, "grid">} described @returns {Maze} */
export function withGrid(described) {
  const grid = described.text.split("\n").slice(-described.rows - 1, -1);
  return Object.freeze({ ...described, grid: Object.freeze(grid), rules: Object.freeze(described.rules) });
}

/** @param {string} text @param {string} [format] @returns {Maze[]} */
export function parseMazes(text, format) {
  // One character past the limit is enough for the engine to refuse it.
  return engine(() => wasm.parse(text.slice(0, LONGEST_INPUT + 1), format)).map(withGrid);
}

/** @param {Maze} maze */
const bytesOf = (maze) => new TextEncoder().encode(maze.text);

/** @param {Maze} maze @param {SearchOptions} options @returns {EngineRun} */
export function startRun(maze, options) {
  return engine(() => new wasm.Run(bytesOf(maze), options.algorithm, options.mistake, options.memory));
}

/** @param {Maze} maze @returns {Walker} */
export function startWalker(maze) {
  return engine(() => new wasm.Walker(bytesOf(maze)));
}

/** @param {Maze} maze @param {SolveOptions} [options] @returns {Work<Answer>} */
export function startSolve(maze, options = {}) {
  return engine(() => wasm.Work.solve(bytesOf(maze), options.memory));
}

/** @param {Maze} maze @returns {Work<Cause[]>} */
export function startNoRoute(maze) {
  return engine(() => wasm.Work.noRoute(bytesOf(maze)));
}

/** @param {Path} path @param {number} index @returns {Cell} */
export function cellOf(path, index) {
  return { row: path[2 * index], col: path[2 * index + 1] };
}

/** @param {Path} path */
export function movesOf(path) {
  return Math.max(0, path.length / 2 - 1);
}

/** @param {Answer} answer @returns {Outcome} */
export function toOutcome({ status, cost, limit, path }) {
  const route = Array.from({ length: path.length / 2 }, (_, index) => cellOf(path, index));
  return { status, cost: cost ?? null, route, ...(limit && { limit }) };
}
