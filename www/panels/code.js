/** The algorithm as pseudocode, with the current line lit and a mistake's line marked.
 * @import { Moment } from "../watch/projection.js"
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js"
 * @import { Panel } from "./card.js" */
import { h } from "../dom.js";
import { card } from "./card.js";

/** The lines that both loops have in the same places. */
const [START, WHILE, TAKE, GOAL, FIRST_TEST, SECOND_TEST, ADD, REJOIN] = [0, 1, 2, 3, 5, 6, 7, 8];

/** Each line's depth and the key of its words. @param {Track} track @returns {[number, string][]} */
function listing({ algorithm, mistake }) {
  const lowersCosts = algorithm === "dijkstra" || algorithm === "astar";
  const moves =
    algorithm === "flood"
      ? ["old", mistake ? "drop" : "wait", "pick"]
      : ["blocked", lowersCosts ? "cheap" : "seen", "add"];
  /** @type {[number, string[]][]} */
  const blocks = [
    [0, ["start", "while"]],
    [1, [`take.${algorithm}`, algorithm === "flood" ? "done" : "goal", "each"]],
    [2, moves],
    [1, algorithm === "flood" && !mistake ? ["rejoin"] : []],
  ];
  return blocks.flatMap(([depth, keys]) => keys.map((key) => /** @type {[number, string]} */ ([depth, key])));
}

/** @param {Moment} moment */
function currentLine({ track, step, focus, isSingleMove, isEnd, wrongTurn }) {
  const move = step?.moves[focus];
  if (wrongTurn && wrongTurn.loss !== "waiting") return SECOND_TEST;
  if (!step) return START;
  if (isEnd && track.answer?.status === "unreachable") return WHILE;
  if (!move) return isSingleMove ? TAKE : GOAL;
  if (move.result === "added" || move.result === "improved") return focus > 3 ? REJOIN : ADD;
  return move.result === (track.algorithm === "flood" ? "locked" : "seen") ? SECOND_TEST : FIRST_TEST;
}

/** @param {Words} words @param {Track} track @returns {Panel} */
export function codePanel({ t }, track) {
  const { algorithm, mistake } = track;
  const params = {
    frontier: t(algorithm === "dfs" ? "code.stack" : "code.queue"),
    state: t(mistake && algorithm !== "flood" ? `code.state.${mistake}` : "code.state"),
  };
  const lines = listing(track).map(([depth, key], index) => {
    const isWrong = mistake && index === SECOND_TEST;
    return h(
      "li",
      { class: `depth${depth}${isWrong ? " wrong" : ""}`, title: isWrong && t("code.wrong") },
      t(`code.${key}`, params),
    );
  });
  return {
    node: card("code", h("div", { class: "caption" }, t(`algorithm.${algorithm}`)), h("ol", {}, ...lines)),
    update(moment) {
      const current = currentLine(moment);
      for (const [index, line] of lines.entries()) line.ariaCurrent = index === current ? "step" : null;
    },
  };
}
