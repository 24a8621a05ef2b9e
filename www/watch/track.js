/** One search on one maze, run ahead of the reader so that its length and its verdict are known.
 * @import { Algorithm, Answer, Cause, Cell, Marker, Maze, Mistake, MoveEvent, Outcome } from "../engine/types.js" */
import { startNoRoute, startRun, startSolve, toOutcome } from "../engine/index.js";
import { finish, wholeRun } from "../engine/work.js";

/** A marker, or without an event, the goal. @typedef {{ position: number, event?: MoveEvent }} Milestone */
/**
 * @typedef {object} Analysis
 * @property {Answer} [best] The right answer, unless finding it met a limit.
 * @property {Cause[]} causes Why there is no route.
 * @property {boolean} isWrong Whether the answer is worse than the best.
 * @property {boolean} isHarmed Whether the mistake is to blame for that.
 * @property {{ position: number, cell: Cell, cost: number }} [thrownAway]
 */

const MOST_MARKERS = 2000;

export class Track {
  /** @type {Marker[]} */
  markers = [];
  /** The steps known so far. */
  total = 0;
  /** Known once the search has ended. @type {Answer | undefined} */
  answer;
  /** Known a little later. @type {Analysis | undefined} */
  analysis;
  /** @type {Outcome | undefined} */
  #outcome;
  #analysing = new AbortController();
  #wake;

  /** @param {Maze} maze @param {{ algorithm: Algorithm, mistake?: Mistake }} choice @param {() => void} wake */
  constructor(maze, { algorithm, mistake }, wake) {
    this.maze = maze;
    this.algorithm = algorithm;
    this.mistake = mistake;
    this.run = startRun(maze, { algorithm, mistake });
    this.#wake = wake;
  }

  /** @param {number} milliseconds */
  explore(milliseconds) {
    if (this.answer) return;
    this.run.explore(milliseconds);
    this.total = this.run.explored();
    this.markers.push(...this.run.markers(this.markers.length, MOST_MARKERS - this.markers.length));
    this.answer = this.run.outcome();
    if (this.answer) this.#analyse(this.answer);
  }

  get outcome() {
    this.#outcome ??= this.answer && toOutcome(this.answer);
    return this.#outcome;
  }

  /** @returns {Milestone[]} */
  get milestones() {
    return this.answer?.status === "found" ? [...this.markers, { position: this.total }] : this.markers;
  }

  get isAnalysing() {
    return Boolean(this.answer) && !this.analysis && !this.#analysing.signal.aborted;
  }

  /** Gives up on the analysis. */
  cancel() {
    this.#analysing.abort();
    this.#wake();
  }

  /** @param {Answer} own */
  async #analyse(own) {
    const { maze, algorithm, mistake } = this;
    const { signal } = this.#analysing;
    const isFlood = algorithm === "flood";
    const isExact = isFlood || algorithm === "dijkstra" || algorithm === "astar";
    /** @param {Answer | undefined} other */
    const isWorseThan = (other) =>
      other?.status === "found" &&
      (own.status === "unreachable" || (!isFlood && Number(own.cost) > Number(other.cost)));
    const needsBest = mistake ? !isFlood : !isExact && own.status === "found";
    const solved = needsBest ? await finish(startSolve(maze), signal) : undefined;
    const faultless =
      mistake && (isFlood || !isExact) ? await finish(wholeRun(maze, { algorithm }), signal) : (solved ?? own);
    const best = [solved ?? faultless].find((answer) => answer?.status !== "limit");
    const causes = own.status === "unreachable" ? await finish(startNoRoute(maze), signal) : [];
    if (signal.aborted || !causes) return;
    const isWrong = isWorseThan(best);
    const isHarmed = Boolean(mistake) && isWorseThan(faultless);
    const thrownAway = isWrong && best ? this.run.thrownAway(best.path) : undefined;
    this.analysis = { best, causes, isWrong, isHarmed, thrownAway };
    this.#wake();
  }

  dispose() {
    this.#analysing.abort();
    this.run.free();
  }
}
