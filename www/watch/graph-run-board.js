/** A board that shows one run on a graph. It can stand wherever a `RunBoard` does.
 * @import { Cell, Graph } from "../engine/types.js"
 * @import { GraphBoardOptions } from "../board/graph-board.js"
 * @import { GraphScene } from "../board/types.js"
 * @import { Host } from "../element/types.js"
 * @import { Moment } from "./projection.js"
 * @import { Timeline } from "./timeline.js"
 * @import { Track } from "./track.js" */
import { GraphBoard } from "../board/graph-board.js";
import { h, refill } from "../dom.js";
import { blameMark, lostMark, momentOf } from "./projection.js";
import { usesEstimates } from "./track.js";

export class GraphRunBoard {
  #legend = h("div", { class: "legend" });
  band = { node: h("div", { class: "band graph-band" }, this.#legend) };
  /** The node to which the reader wants to see the route. @type {Cell | undefined} */
  pointed;
  #drawn = "";
  #host;
  #timeline;
  #track;
  #options;

  /** @param {Host} host @param {Timeline} timeline @param {Track} track
   * @param {Omit<GraphBoardOptions, "band"> & { hasLegend?: boolean, showsEstimates?: boolean }} options */
  constructor(host, timeline, track, options) {
    this.#host = host;
    this.#timeline = timeline;
    this.#track = track;
    this.#options = options;
    this.board = new GraphBoard(...this.#shown, host, { ...options, band: this.band.node });
  }

  /** The graph, and whether its estimates count. @returns {[Graph, boolean]} */
  get #shown() {
    return [/** @type {Graph} */ (this.#track.maze), this.#options.showsEstimates || usesEstimates(this.#track)];
  }

  /** Shows another run on the same board. @param {Track} track */
  setTrack(track) {
    this.#track = track;
    this.board.setGraph(...this.#shown);
  }

  follow() {
    const { position, tried, came } = this.#timeline;
    return momentOf(this.#track, position, tried, came === "move");
  }

  /** The style sheet does the animating, so it never needs another frame.
   * @param {Moment} moment @param {number} _now @param {number} _seconds @param {(scene: GraphScene) => void} [amend] */
  draw(moment, _now, _seconds, amend) {
    const { t } = this.#host;
    const { track, at, step, summary, isEnd, isSingleMove, wrongTurn } = moment;
    const { answer, verdict, run } = track;
    const visits = run.nodes(...at);
    const pointed = visits.find(({ row }) => row === this.pointed?.row);
    const path = pointed ? run.routeTo(pointed.id) : isEnd && answer?.path;
    const best = (isEnd || wrongTurn) && verdict?.isWrong && verdict.best.path;
    /** @type {GraphScene} */
    const scene = {
      visits,
      unreached: track.facts.finds === "least-cost" ? "∞" : "–",
      tried: isEnd ? [] : (step?.moves.slice(isSingleMove ? -1 : 0) ?? []),
      hero: isEnd ? undefined : summary.current,
      routes: [...(path ? [{ path }] : []), ...(best ? [{ path: best, best: true }] : [])],
      marks: [blameMark(this.#host, moment) ?? (wrongTurn && lostMark(this.#host, wrongTurn)) ?? []].flat(),
    };
    amend?.(scene);
    const picture = JSON.stringify([
      track.id,
      at,
      isSingleMove,
      scene.marks,
      scene.routes?.length,
      pointed,
      this.board.picture.node.style.width,
    ]);
    if (picture === this.#drawn) return false;
    this.#drawn = picture;
    this.board.draw(scene);

    const names = [
      best && "best",
      path && path.length > 2 && "route",
      visits.length > 1 && "parent",
      "frontier",
      "expanded",
    ];
    const keys = [
      ...(scene.marks ?? []).map(({ label, tone, to }) => [
        tone ? "pointed" : to ? "edge-key blamed" : "blamed",
        label,
      ]),
      ...(this.#options.hasLegend ? names : []).flatMap((name) => (name ? [[name, t(`legend.${name}`)]] : [])),
    ];
    refill(this.#legend, keys, () =>
      keys.map(([name, label]) => h("span", { class: `key ${name}-key` }, h("i"), label)),
    );
    return false;
  }

  dispose() {
    this.board.dispose();
  }
}
