/** One search on one maze, run ahead of the reader so that its length and its verdict are known.
 * @import { Algorithm, Answer, Marker, Maze, Mistake, MoveEvent, Outcome, Verdict } from "../engine/types.js" */
import { factsOf, isYesOrNo } from "../engine/catalogue.js";
import { startShownRun, toOutcome } from "../engine/index.js";
import { finish } from "../engine/work.js";

/** A marker, or without an event, the goal. @typedef {{ position: number, event?: MoveEvent }} Milestone */

let made = 0;

export class Track {
  /** Tells it from every other. */
  id = made++;
  /** @type {Marker[]} */
  markers = [];
  /** The steps known so far. */
  total = 0;
  /** Known once the search has ended. @type {Answer | undefined} */
  answer;
  /** Known a little later. @type {Verdict | undefined} */
  verdict;
  /** @type {Outcome | undefined} */
  #outcome;
  #judging = new AbortController();
  #isFreed = false;
  #wake;

  /** @param {Maze} maze @param {{ algorithm: Algorithm, mistake?: Mistake }} choice @param {() => void} wake */
  constructor(maze, { algorithm, mistake }, wake) {
    this.maze = maze;
    this.algorithm = algorithm;
    this.mistake = mistake;
    this.facts = factsOf(algorithm);
    this.isYesOrNo = isYesOrNo(algorithm);
    this.run = startShownRun(maze, { algorithm, mistake });
    this.#wake = wake;
  }

  /** @param {number} milliseconds */
  explore(milliseconds) {
    if (this.answer) return;
    this.run.explore(milliseconds);
    this.total = this.run.explored();
    this.markers.push(...this.run.markers(this.markers.length));
    this.answer = this.run.outcome();
    if (this.answer) this.#judge();
  }

  get outcome() {
    this.#outcome ??= this.answer && toOutcome(this.answer);
    return this.#outcome;
  }

  /** @returns {Milestone[]} */
  get milestones() {
    return this.answer?.status === "found" ? [...this.markers, { position: this.total }] : this.markers;
  }

  get isJudging() {
    return Boolean(this.answer) && !this.verdict && !this.#judging.signal.aborted;
  }

  /** Gives up on the verdict. */
  cancel() {
    this.#judging.abort();
    this.#wake();
  }

  async #judge() {
    const { run } = this;
    const work = { resume: run.judge.bind(run), free: () => this.#isFreed || run.stopJudging() };
    this.verdict = await finish(work, this.#judging.signal);
    this.#wake();
  }

  dispose() {
    this.#judging.abort();
    this.#isFreed = true;
    this.run.free();
  }
}
