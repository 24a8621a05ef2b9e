/** The engine as the page uses it.
 * @import { Algorithm, Answer, Cause, Cell, EngineRun, Maze, Mistake, Outcome, Path, SearchOptions, SolveOptions, Walker, Work } from "./types.js" */
import * as wasm from "../../build/site/keymaze.js";
import { engine } from "./wasm.js";

export { LONGEST_INPUT, parseMazes } from "./maze.js";

export const ALGORITHMS = /** @type {const} */ (["bfs", "dijkstra", "astar", "dfs", "greedy", "flood"]);
export const MISTAKES = /** @type {const} */ (["forget-keys", "forget-snakes", "no-return"]);
/** The most that starting any work on a maze takes, for each cell. */
const BYTES_TO_START = 20;

/** @param {Algorithm} algorithm @param {Mistake} mistake */
export function canMake(algorithm, mistake) {
  return (algorithm === "flood") === (mistake === "no-return");
}

/** `preferred`, unless it cannot make the mistake. @param {Algorithm} preferred @param {Mistake} [mistake] @returns {Algorithm} */
export function algorithmFor(preferred, mistake) {
  if (!mistake || canMake(preferred, mistake)) return preferred;
  return mistake === "no-return" ? "flood" : "dijkstra";
}

/** Calls the engine with a maze. @template T @param {Maze} maze @param {(bytes: Uint8Array) => T} call */
function withMaze({ text }, call) {
  return engine(() => call(new TextEncoder().encode(text)), BYTES_TO_START * text.length);
}

/** @param {Maze} maze @param {SearchOptions} options @returns {EngineRun} */
export function startRun(maze, { algorithm, mistake, memory }) {
  return withMaze(maze, (bytes) => new wasm.Run(bytes, algorithm, mistake, memory));
}

/** @param {Maze} maze @returns {Walker} */
export function startWalker(maze) {
  return withMaze(maze, (bytes) => new wasm.Walker(bytes));
}

/** @param {Maze} maze @param {SolveOptions} [options] @returns {Work<Answer>} */
export function startSolve(maze, options = {}) {
  return withMaze(maze, (bytes) => wasm.Work.solve(bytes, options.memory));
}

/** @param {Maze} maze @returns {Work<Cause[]>} */
export function startNoRoute(maze) {
  return withMaze(maze, wasm.Work.noRoute);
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
