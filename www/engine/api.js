/** The module `keymaze`. Its documented types are in `www/types/keymaze.d.ts`.
 * @import * as Api from "../types/keymaze.js"
 * @import { Answer, EngineRun } from "./types.js" */
import { parseGrid, ROLES } from "./grid.js";
import { parseMazes, startRun, startSolve, toOutcome } from "./index.js";
import { asEdited } from "./maze.js";
import { finishNow } from "./work.js";

/** @typedef {Pick<EngineRun, "position" | "seek" | "step" | "outcome" | "inventory" | "free">} Stepped */

/** @type {typeof Api.parse} */
export const parse = (text, options) => {
  if (typeof text !== "string") throw new TypeError("parse takes a string; decode a file's bytes first");
  const { format, legend } = checked(options, ["format", "legend"]);
  if (!legend) return parseMazes(text, format);
  if (format && format.toLowerCase() !== "grid") throw new TypeError(`a legend is for the format grid, not ${format}`);
  return parseGrid(text, legend);
};

/** @type {typeof Api.solve} */
export const solve = (maze, options) => {
  const settings = checked(options, ["memory"]);
  const work = ifRoom(() => startSolve(asEdited(maze), settings));
  return toOutcome(work ? finishNow(work) : NO_MEMORY);
};

/** @type {typeof Api.search} */
export const search = (maze, options) => {
  const settings = checked(options, ["algorithm", "mistake", "memory"]);
  return new Run(ifRoom(() => startRun(asEdited(maze), settings)) ?? UNSTARTED);
};

/** @type {Answer} */
const NO_MEMORY = { status: "limit", limit: "memory", cost: undefined, path: new Int32Array() };

/** A run that met the limit on memory before its first step. @type {Stepped} */
const UNSTARTED = {
  position: () => 0,
  seek() {},
  step: () => undefined,
  outcome: () => NO_MEMORY,
  inventory: () => undefined,
  free() {},
};

/** Undefined if there is no memory even to start. @template T @param {() => T} start */
function ifRoom(start) {
  try {
    return start();
  } catch (error) {
    if (/** @type {Api.MazeError} */ (error).code !== "no-memory") throw error;
  }
}

/** A misspelt option must not be ignored.
 * @template {object} T @param {T | undefined} options @param {string[]} names @returns {Partial<T>} */
function checked(options, names) {
  if (options != null && typeof options !== "object")
    throw new TypeError(`options are an object with ${names.join(", ")}`);
  for (const [name, value] of Object.entries(options ?? {})) {
    if (!names.includes(name)) throw new TypeError(`"${name}" is not an option; the options are ${names.join(", ")}`);
    if (value == null) continue;
    if (name === "legend") checkLegend(value);
    else if (name !== "memory" && typeof value !== "string") throw new TypeError(`${name} must be a string`);
    if (name === "memory" && !(Number.isInteger(value) && value >= 1 && value <= 1024)) {
      throw new RangeError("memory is a whole number of MB from 1 to 1024");
    }
  }
  return options ?? {};
}

/** @param {unknown} legend */
function checkLegend(legend) {
  if (typeof legend !== "object") throw new TypeError(`a legend is an object with ${ROLES.join(", ")}`);
  for (const [role, value] of Object.entries(legend ?? {})) {
    if (!ROLES.some((known) => known === role))
      throw new TypeError(`"${role}" is not in a legend, which has ${ROLES.join(", ")}`);
    const isPlaced = role === "start" || role === "goal";
    /** @param {number} index */
    const isIndex = (index) => (index | 0) === index;
    for (const each of [value ?? []].flat()) {
      if (typeof each !== "string" && !(isPlaced && isIndex(each?.row) && isIndex(each?.col)))
        throw new TypeError(`${role} is a string of symbols${isPlaced ? " or { row, col }" : ""}`);
    }
  }
}

/** The nearest count that the engine can take. @param {number} number */
function count(number) {
  if (typeof number !== "number" || Number.isNaN(number)) throw new TypeError("expected a number of steps");
  return Math.min(Math.max(Math.trunc(number), 0), 2 ** 32 - 1);
}

/** Where the language lacks `using`, compilers that add it look for the registered symbol. @type {typeof Symbol.dispose} */
const DISPOSE = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** @implements {Api.Run} */
class Run {
  /** @type {Stepped | undefined} */
  #run;
  /** @type {Api.Outcome | undefined} */
  #outcome;

  /** @param {Stepped} run */
  constructor(run) {
    this.#run = run;
  }

  get #live() {
    if (!this.#run) throw new Error("this run has been freed");
    return this.#run;
  }

  get position() {
    return this.#live.position();
  }

  get outcome() {
    const answer = this.#outcome ? undefined : this.#live.outcome();
    if (answer) this.#outcome = toOutcome(answer);
    return this.#outcome;
  }

  advance(steps = 1) {
    const before = this.position;
    this.seek(before + count(steps));
    return this.position - before;
  }

  /** @param {number} position */
  seek(position) {
    this.#live.seek(count(position));
  }

  /** @param {number} layer */
  inventory(layer) {
    return count(layer) === layer ? this.#live.inventory(layer) : undefined;
  }

  /** @returns {IteratorResult<Api.Step>} */
  next() {
    const value = this.advance(1) ? this.#live.step(this.position - 1) : undefined;
    return value ? { done: false, value } : { done: true, value };
  }

  [Symbol.iterator]() {
    return this;
  }

  [DISPOSE]() {
    this.free();
  }

  free() {
    this.#run?.free();
    this.#run = undefined;
  }
}
