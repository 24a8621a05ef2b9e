/** One sentence on what a step did, and why.
 * @import { Child } from "../dom.js"
 * @import { Move } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Words } from "../words/index.js"
 * @import { Panel } from "./card.js" */
import { h, refill } from "../dom.js";
import { card } from "./card.js";

/** Stands for a phrase that has bold parts of its own. */
const SLOT = "\u0000";

/** The key of the words for a move. @param {Moment} moment @param {Move} move */
function moveWord({ track, focus }, { result, event, row, col }) {
  const isFlood = track.algorithm === "flood";
  if (result === "locked" && isFlood && !track.mistake) return "waits";
  if (result !== "added") return result;
  if (event?.kind === "door") return Number(focus) > 3 ? "rejoins" : "door";
  if (isFlood) return event?.kind === "key" ? "found" : "added";
  return event?.kind ?? (track.maze.grid[row][col] === "~" ? "mud" : "added");
}

/** @param {Words} words @param {Moment} moment @returns {Child[]} */
function consequence({ rich }, moment) {
  const { track, step, focus, isSingleMove } = moment;
  const move = step?.moves[focus ?? -1];
  if (!move) return rich(isSingleMove ? "step.taken" : track.algorithm === "flood" ? "step.all-found" : "step.goal");
  const word = moveWord(moment, move);
  const added = step.moves.filter(({ result }) => result === "added").length;
  if (!isSingleMove && word === "added") return rich("step.added", { n: added });
  if (!isSingleMove && (word === "seen" || word === "wall")) return rich("step.nothing");
  const { row, col, cost, lock, event } = move;
  return rich(`move.${word}`, { row, col, cost, ...lock, door: lock?.key.toUpperCase() ?? "", ...event });
}

/** @param {Words} words @param {Moment} moment @returns {Child[]} */
export function narrate(words, moment) {
  const { rich, t } = words;
  const { track, tally, focus = -1 } = moment;
  const thrown = track.analysis?.thrownAway;
  if (!tally.current) return rich("step.first");
  if (moment.isThrownAway && thrown)
    return rich(
      track.algorithm === "flood" ? "thrown.door" : track.analysis?.isHarmed ? "thrown.state" : "thrown.cheaper",
      { ...thrown.cell, cost: thrown.cost },
    );
  const { row, col, cost, estimate = 0, priority } = tally.current;
  const isTrying = moment.isSingleMove && focus >= 0;
  const phrases = [
    ...(isTrying ? [] : [rich(`why.${track.algorithm}`, { cost, estimate, priority })]),
    consequence(words, moment),
  ];
  const frame = isTrying
    ? rich("step.try", { way: t(`way.${Math.min(focus, 4)}`), what: SLOT })
    : rich("step.take", { row, col, why: SLOT, what: SLOT });
  return frame.flatMap((part) =>
    typeof part === "string"
      ? part.split(SLOT).flatMap((text, index) => [...(index ? (phrases.shift() ?? []) : []), text])
      : [part],
  );
}

/** Without `visible`, it is there for screen readers alone. @param {Words} words @param {boolean} visible @returns {Panel} */
export function narrationPanel(words, visible) {
  const [title, sentence] = [h("div", { class: "caption" }), h("p")];
  return {
    node: visible ? card("narration", title, sentence) : h("div", { class: "unseen" }, sentence),
    update(moment, isStill) {
      const { position, focus, isSingleMove, isThrownAway } = moment;
      sentence.ariaLive = isStill ? "polite" : "off";
      refill(title, position, () => [words.t("step.title", { position })]);
      if (visible || isStill)
        refill(sentence, [position, focus, isSingleMove, isThrownAway], () => narrate(words, moment));
    },
  };
}
