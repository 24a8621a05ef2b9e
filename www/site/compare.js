/** Compare: two runs on one maze, under one timeline.
 * @import { Host } from "../element/types.js"
 * @import { App, View } from "./types.js" */
import { h, prefersReducedMotion, refill } from "../dom.js";
import { Chooser } from "../panels/chooser.js";
import { BOARD_KEYS, keepKeysOn, toggleKeyList, togglesKeyList } from "../panels/keyboard.js";
import { TRANSPORT_KEYS, Transport } from "../panels/transport.js";
import { resultLine } from "../panels/verdict.js";
import { Ticker } from "../ticker.js";
import { RunBoard } from "../watch/run-board.js";
import { Timeline } from "../watch/timeline.js";
import { Track } from "../watch/track.js";
import { compareAnswers, comparison } from "./comparison.js";

/** The view is made anew for each choice, and the one of these that had focus gets it back. */
const CONTROLS = ".sides .chooser";

/** The speed and the grain outlast a change of algorithm. @type {Partial<Pick<Timeline, "speed" | "grain">>} */
let pace = {};

/** @param {App} app @returns {View} */
export function compareView(app) {
  const { words, state } = app;
  const node = h("div", { class: "compare", tabindex: -1 });
  keepKeysOn(node);
  const ticker = new Ticker(node, frame);
  /** @type {Host} */
  const host = { ...words, wake: ticker.wake, ownsGestures: () => true };
  const choices = [state, { algorithm: state.algorithm2, mistake: state.mistake2 }];
  const tracks = choices.map((choice) => new Track(state.maze, choice, ticker.wake));
  const timeline = Object.assign(new Timeline(tracks, ticker.wake), pace);
  const showKeys = () => toggleKeyList(words, node, [...TRANSPORT_KEYS, ...BOARD_KEYS]);
  const transport = new Transport(host, timeline, showKeys);
  const sides = tracks.map((track, index) => {
    const chooser = new Chooser(
      words,
      ({ algorithm, mistake }) => {
        const control = [...node.querySelectorAll(CONTROLS)].indexOf(document.activeElement ?? node);
        app.go(index ? { algorithm2: algorithm, mistake2: mistake } : { algorithm, mistake });
        /** @type {HTMLElement | undefined} */ (document.querySelectorAll(CONTROLS)[control])?.focus();
      },
      String(index + 1),
    );
    chooser.show(state.maze, choices[index]);
    const stage = Object.assign(new RunBoard(host, timeline, track, {}), { chosen: "all", heroAtEnd: "stands" });
    const result = resultLine(words, timeline, track, true);
    return { stage, result, node: h("div", { class: "side" }, chooser.node, stage.board.node, result.node) };
  });
  const table = h("div", { class: "card summary" });
  node.append(h("div", { class: "sides" }, ...sides.map((side) => side.node)), transport.node, table);
  const place = () => ({ position: timeline.target, move: timeline.move });
  if (state.place.position !== undefined) timeline.seek(state.place.position, state.place.move);
  else if (!prefersReducedMotion()) timeline.play();

  /** @type {ReturnType<typeof compareAnswers>} */
  let difference;

  /** @param {number} now @param {number} seconds */
  function frame(now, seconds) {
    let isBusy = timeline.tick(seconds);
    const { isAtEnd } = timeline;
    if (isAtEnd) difference ??= compareAnswers(tracks);
    const moments = sides.map(({ stage, result }, index) => {
      const moment = stage.follow();
      const needsMore = stage.draw(moment, now, seconds, (scene) => {
        if (!isAtEnd || !difference) return;
        if (difference.worse === tracks[index])
          scene.routes = [
            ...(scene.routes ?? []).filter(({ best }) => !best),
            { path: difference.betterPath, best: true },
          ];
        if (difference.parting) scene.marks = [{ ...difference.parting, tone: "ink", label: words.t("compare.part") }];
      });
      isBusy ||= needsMore;
      result.update(moment);
      return moment;
    });
    transport.update();
    refill(table, [timeline.position, isAtEnd, tracks.map((track) => track.isJudging)], () =>
      comparison(words, moments, isAtEnd && { difference }),
    );
    if (!timeline.isScrubbing) app.note({ place: timeline.playing ? {} : place() });
    return isBusy;
  }

  return {
    node,
    place,
    progress: () => ({ isAtEnd: timeline.isAtEnd, isPlaying: timeline.playing }),
    key(event) {
      const isHelp = togglesKeyList(event, node);
      if (isHelp) showKeys();
      return isHelp || sides.map(({ stage }) => stage.board.key(event))[0] || transport.key(event);
    },
    dispose() {
      pace = { speed: timeline.speed, grain: timeline.grain };
      ticker.stop();
      for (const part of [transport, ...sides.map(({ stage }) => stage), ...tracks]) part.dispose();
    },
  };
}
