/** A board that shows one run of a timeline, and the hero's walk at its end.
 * @import { Game } from "../engine/types.js"
 * @import { Handlers } from "../board/gestures.js"
 * @import { Scene } from "../board/types.js"
 * @import { Host } from "../element/types.js"
 * @import { Moment } from "./projection.js"
 * @import { Timeline } from "./timeline.js"
 * @import { Track } from "./track.js" */
import { Board } from "../board/board.js";
import { prefersReducedMotion } from "../dom.js";
import { startGame } from "../engine/index.js";
import { Band } from "../panels/band.js";
import { animateSince, momentOf, sceneOf } from "./projection.js";
import { animateMove, Walk } from "./walk.js";

export class RunBoard {
  /** The layer that the reader has chosen. Left alone, it shows all while playing and one while still.
   * @type {number | "all" | undefined} */
  chosen;
  /** The layer on show, if it is just one. @type {number | undefined} */
  layer;
  walksOnArrival = true;
  /** @type {Moment | undefined} */
  moment;
  /** @type {{ game: Game, walk: Walk } | undefined} */
  #walking;
  #arrivals = 0;
  #seeks = 0;
  #drawn = "";
  #host;
  #timeline;
  #track;
  #band;

  /** @param {Host} host @param {Timeline} timeline @param {Track} track @param {Handlers & { legend?: HTMLElement, axes?: boolean }} options */
  constructor(host, timeline, track, options) {
    this.#host = host;
    this.#timeline = timeline;
    this.#track = track;
    this.#band = new Band(host, options.legend);
    this.board = new Board(track.maze, host, { ...options, band: this.#band.node });
  }

  get isWalking() {
    return this.#walking?.walk.isOver === false;
  }

  /** The choice that gives this very picture to someone who jumps to this position, if it takes one. */
  get pinned() {
    const { moment } = this;
    const wouldShowOne = moment && moment.summary.layers > 1 && !moment.isEnd && !moment.wrongTurn;
    return this.chosen ?? (wouldShowOne && this.layer === undefined ? "all" : undefined);
  }

  /** Sets the hero off along the route, if there is one. */
  walk() {
    this.#stopWalking();
    const { answer, maze } = this.#track;
    if (answer?.status !== "found") return;
    const game = startGame(maze);
    this.#walking = { game, walk: new Walk(game, answer.path.subarray(2)) };
  }

  #finishWalk() {
    if (!this.#walking) this.walk();
    this.#walking?.walk.advance(Number.POSITIVE_INFINITY);
  }

  #stopWalking() {
    this.#walking?.game.free();
    this.#walking = undefined;
  }

  /** Follows the timeline's position, and starts what animations that calls for. @returns {Moment} */
  follow() {
    const { position, tried, came, playing, isScrubbing, arrivals, seeks } = this.#timeline;
    const before = this.moment;
    const moment = momentOf(this.#track, position, tried, came === "move");
    this.moment = moment;
    /** @param {Moment} it */
    const progress = (it) => it.position * 2 ** 20 + (it.step?.moves.length ?? 0);
    const change = before ? progress(moment) - progress(before) : 0;
    if (before && change > 0 && came !== "jump") animateSince(this.board.effects, this.#host, before.position, moment);
    else if (change !== 0) this.board.effects.clear();

    if (!moment.isEnd) this.#stopWalking();
    else if (arrivals !== this.#arrivals && this.walksOnArrival) this.walk();
    else if (!this.#walking || seeks !== this.#seeks) this.#finishWalk();
    this.#seeks = seeks;
    this.#arrivals = arrivals;

    const isUnborn = typeof this.chosen === "number" && this.chosen >= moment.summary.layers;
    if (isUnborn && this.#timeline.target === position) this.chosen = undefined;
    const showsAll = moment.wrongTurn || playing || isScrubbing || came === "wave" || moment.isEnd;
    const chosen = this.chosen === "all" || isUnborn ? undefined : this.chosen;
    const layer = this.chosen === undefined && !showsAll ? (moment.summary.current?.layer ?? 0) : chosen;
    if (layer !== this.layer) this.board.effects.forgetCells();
    this.layer = layer;
    return moment;
  }

  /** Returns whether an animation needs another frame.
   * @param {Moment} moment @param {number} now @param {number} seconds @param {(scene: Scene) => void} [amend] */
  draw(moment, now, seconds, amend) {
    const { playing, isScrubbing } = this.#timeline;
    const { run } = this.#track;
    const { board } = this;
    const scene = sceneOf(this.#host, moment, { layer: this.layer, isStill: !playing && !isScrubbing });
    if (this.#walking && (this.isWalking || this.layer === undefined)) {
      const { game, walk } = this.#walking;
      const turns = playing ? walk.advance(prefersReducedMotion() ? Number.POSITIVE_INFINITY : seconds) : [];
      for (const turn of turns.slice(-4)) animateMove(board.effects, this.#host, turn);
      const { inventory, cost, moves } = game.state();
      const path = scene.routes?.[0].path.subarray(0, 2 * (walk.isOver ? moves + 1 : moves)) ?? new Int32Array();
      Object.assign(scene, {
        hero: walk.hero,
        ...(!walk.isOver && { faded: true, costs: false }),
        items: (/** @type {Int32Array} */ window) => game.cells(window),
      });
      scene.routes = [{ path }, ...(walk.isOver ? (scene.routes?.slice(1) ?? []) : [])];
      this.#band.show(board, "band.carrying", inventory, cost);
    } else {
      const isOneOfMany = this.layer !== undefined && !this.#track.isYesOrNo;
      this.#band.show(board, isOneOfMany ? "band.layer" : "band.found", run.holdings(...moment.at, this.layer));
    }
    amend?.(scene);
    // A slow run leaves most frames as they were, and a large board is dear to paint.
    const { routes, search: _, items: __, ...rest } = scene;
    const picture = JSON.stringify([
      board.revision,
      moment.position,
      moment.focus,
      moment.isSingleMove,
      // The shades depend on how far the search has run ahead, but not much.
      moment.track.answer ? moment.track.total : Math.round(Math.log2(moment.track.total)),
      this.layer,
      rest,
      routes?.map(({ path }) => [path.length, path.at(-1), path.at(-2)]),
    ]);
    if (picture === this.#drawn) return false;
    const isBusy = board.draw(scene, now);
    this.#drawn = isBusy ? "" : picture;
    return isBusy;
  }

  dispose() {
    this.#stopWalking();
    this.board.dispose();
  }
}
