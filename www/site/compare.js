/** Compare: two runs on one maze or graph, under one timeline.
 * @import { Scene } from "../board/types.js"
 * @import { Host } from "../element/types.js"
 * @import { App, View } from "./types.js" */
import { h, prefersReducedMotion, refill } from "../dom.js";
import { Chooser } from "../panels/chooser.js";
import { BOARD_KEYS, keepKeysOn, toggleKeyList, togglesKeyList } from "../panels/keyboard.js";
import { TRANSPORT_KEYS, Transport } from "../panels/transport.js";
import { resultLine } from "../panels/verdict.js";
import { Ticker } from "../ticker.js";
import { flatBoard } from "../watch/any-board.js";
import { Timeline } from "../watch/timeline.js";
import { Track } from "../watch/track.js";
import { rivalIn } from "./address.js";
import { compareAnswers, comparison } from "./comparison.js";
import { ConventionsMenu } from "./conventions.js";

/** The speed and the grain outlast a change of algorithm. @type {Partial<Pick<Timeline, "speed" | "grain">>} */
let pace = {};

/** Each side's controls outlast the view, which is made anew for each choice, so that an open form stays open.
 * @type {{ words: App["words"], sides: [Chooser, ConventionsMenu][] } | undefined} */
let controls;

/** @param {App} app */
function controlsOf(app) {
  const { words } = app;
  /** @param {Parameters<App["go"]>[0]} change */
  const go = (change) => {
    const focused = document.activeElement;
    app.go(change);
    if (focused instanceof HTMLElement) focused.focus();
  };
  if (controls?.words !== words) {
    const first = new Chooser(words, ({ algorithm, mistake }) => go({ algorithm, mistake }), "1");
    const second = new Chooser(
      words,
      ({ algorithm, mistake }) => go({ algorithm2: algorithm, mistake2: mistake }),
      "2",
    );
    controls = {
      words,
      sides: [
        [first, new ConventionsMenu(words, (conventions) => go({ conventions }))],
        [second, new ConventionsMenu(words, (conventions2) => go({ conventions2 }))],
      ],
    };
  }
  return controls.sides;
}

/** @param {App} app @returns {View} */
export function compareView(app) {
  const { words, state } = app;
  const node = h("div", { class: "compare", tabindex: -1 });
  keepKeysOn(node);
  const ticker = new Ticker(node, frame);
  /** @type {Host} */
  const host = { ...words, wake: ticker.wake, ownsGestures: () => true };
  const choices = [state, rivalIn(state)];
  const tracks = choices.map((choice) => new Track(state.maze, choice, ticker.wake));
  const timeline = Object.assign(new Timeline(tracks, ticker.wake), pace);
  const showKeys = () => toggleKeyList(words, node, [...TRANSPORT_KEYS, ...BOARD_KEYS]);
  const transport = new Transport(host, timeline, showKeys);
  const sides = tracks.map((track, index) => {
    const choosers = controlsOf(app)[index];
    for (const control of choosers) control.show(state.maze, choices[index]);
    const stage = Object.assign(flatBoard(host, timeline, track, {}), { heroAtEnd: "stands" });
    const bar = h("div", { class: "choosers" }, ...choosers.map((control) => control.node));
    const result = resultLine(words, timeline, track, true);
    return { stage, result, node: h("div", { class: "side" }, bar, stage.board.node, result.node) };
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
      const needsMore = stage.draw(moment, now, seconds, (/** @type {Pick<Scene, "routes" | "marks">} */ scene) => {
        if (!isAtEnd || !difference) return;
        if (difference.worse === tracks[index])
          scene.routes = [
            ...(scene.routes ?? []).filter(({ best }) => !best),
            { path: difference.betterPath, best: true },
          ];
        const isBlamed = tracks[index].verdict?.wrongTurn?.blame;
        if (difference.parting && !isBlamed)
          scene.marks = [{ ...difference.parting, tone: "ink", label: words.t("compare.part") }];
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
