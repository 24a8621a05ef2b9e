/** The algorithm as pseudocode, with the current line lit and a mistake's line marked.
 * @import { Cue } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js"
 * @import { Panel } from "./card.js" */
import { h } from "../dom.js";
import { DIRECTIONS } from "../watch/projection.js";
import { card } from "./card.js";

/** What the step is doing. @param {Moment} moment @returns {Cue} */
function cueOf({ track, step, focus, isSingleMove, isEnd }) {
  const move = step?.moves[focus];
  if (!step) return "start";
  if (isEnd && track.answer?.status === "unreachable") return "empty";
  if (!move) return isSingleMove ? "take" : "goal";
  if (move.result === "added" || move.result === "improved") return focus >= DIRECTIONS ? "rejoined" : "added";
  return move.result;
}

/** @param {Words} words @param {Track} track @returns {Panel} */
export function codePanel({ t }, { algorithm, mistake, facts, isYesOrNo }) {
  const params = {
    frontier: t(facts.frontier === "stack" ? "code.stack" : "code.queue"),
    state: t(mistake && !isYesOrNo ? `code.state.${mistake}` : "code.state"),
  };
  const lines = facts.pseudocode.flatMap(({ depth, words, cues, mistaken }) => {
    const isWrong = Boolean(mistake) && mistaken !== undefined;
    const key = isWrong ? mistaken : words;
    const attributes = { class: `depth${depth}${isWrong ? " wrong" : ""}`, title: isWrong && t("code.wrong") };
    return key ? { node: h("li", attributes, t(`code.${key}`, params)), cues, isWrong } : [];
  });
  const listing = h("ol", {}, ...lines.map(({ node }) => node));
  return {
    node: card("code", h("div", { class: "caption" }, t(`algorithm.${algorithm}`)), listing),
    update(moment) {
      const isMistakeAtWork = moment.wrongTurn?.loss === "confused";
      const current = lines.find(({ cues, isWrong }) => (isMistakeAtWork ? isWrong : cues.includes(cueOf(moment))));
      for (const line of lines) line.node.ariaCurrent = line === current ? "step" : null;
    },
  };
}
