/** One sentence on what a step did, and why.
 * @import { Child } from "../dom.js"
 * @import { Marker, Move } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Words } from "../words/index.js"
 * @import { Panel } from "./card.js" */
import { h, refill } from "../dom.js";
import { DIRECTIONS } from "../watch/projection.js";
import { card } from "./card.js";
import { aimOf, sentences } from "./verdict.js";

/** Stands for a phrase that has bold parts of its own. */
const SLOT = "\u0000";

/** The key of the words for a move. @param {Moment} moment @param {Move} move @param {number} index */
function moveWord({ track }, { result, event, row, col }, index) {
  if (result === "locked" && track.isYesOrNo && !track.mistake) return "waits";
  if (result !== "added") return result;
  if (event?.kind === "door") return index >= DIRECTIONS ? "rejoins" : "door";
  if (track.isYesOrNo) return event?.kind === "key" ? "found" : "added";
  return event?.kind ?? (track.maze.grid[row][col] === "~" ? "mud" : "added");
}

/** @param {Words} words @param {string} word @param {Move} move */
function movePhrase({ rich }, word, { row, col, cost, lock, event }) {
  return rich(`move.${word}`, { row, col, cost, ...lock, door: lock?.key.toUpperCase() ?? "", ...event });
}

/** All that a whole step changed or met: each event in turn, and then a count of the other new states.
 * @param {Words} words @param {Moment} moment @param {Move[]} moves @returns {Child[]} */
function wholeStep(words, moment, moves) {
  const { rich, t } = words;
  const worded = moves.map((move, index) => ({ move, word: moveWord(moment, move, index) }));
  /** @param {string} wanted */
  const count = (wanted) => worded.filter(({ word }) => word === wanted).length;
  // Several of these would say the same thing at length.
  const counted = ["added", ...["mud", "rejoins"].filter((word) => count(word) > 1)];
  const told = worded.filter(({ word }) => ![...counted, "seen", "wall"].includes(word));
  const plain = count("added") + (counted.includes("mud") ? count("mud") : 0);
  const hasOthers = told.some(({ move }) => move.result !== "locked");
  const phrases = [
    ...told.map(({ word, move }) => movePhrase(words, word, move)),
    ...(plain ? [rich(hasOthers ? "step.more" : "step.added", { n: plain })] : []),
    ...(counted.includes("rejoins") ? [rich("step.rejoin", { n: count("rejoins") })] : []),
  ];
  return phrases.length
    ? phrases.flatMap((phrase, index) => [index > 0 && t("semicolon"), ...phrase])
    : rich("step.nothing");
}

/** @param {Words} words @param {Moment} moment @returns {Child[]} */
function consequence(words, moment) {
  const { track, step, focus, isSingleMove } = moment;
  const move = step?.moves[focus];
  if (!move) return words.rich(isSingleMove ? "step.taken" : track.isYesOrNo ? "step.all-found" : "step.goal");
  return isSingleMove ? movePhrase(words, moveWord(moment, move, focus), move) : wholeStep(words, moment, step.moves);
}

/** @param {Words} words @param {Moment} moment @returns {Child[]} */
export function narrate(words, moment) {
  const { track, wrongTurn, isSingleMove } = moment;
  if (!wrongTurn) return whatHappened(words, moment);
  const { loss, cell, cost } = wrongTurn;
  const lost = words.rich(`lost.${loss}`, { ...cell, cost, own: track.answer?.cost ?? 0 });
  const isAnyway = loss === "confused" && track.verdict?.isHarmed === false;
  const name = words.t(`algorithm.${track.algorithm}`);
  return sentences(
    words,
    !isSingleMove && whatHappened(words, moment),
    lost,
    isAnyway && words.rich("lost.anyway", { name }),
  );
}

/** @param {Words} words @param {Moment} moment @returns {Child[]} */
function whatHappened(words, moment) {
  const { rich, t } = words;
  const { track, summary, focus } = moment;
  if (!summary.current) return rich("step.first");
  const { row, col, cost, estimate = 0, priority } = summary.current;
  const isTrying = moment.isSingleMove && focus >= 0;
  const phrases = [
    ...(isTrying ? [] : [rich(`why.${track.algorithm}`, { cost, estimate, priority })]),
    consequence(words, moment),
  ];
  const frame = isTrying
    ? rich("step.try", { way: t(`way.${Math.min(focus, DIRECTIONS)}`), what: SLOT })
    : rich("step.take", { row, col, why: SLOT, what: SLOT });
  return frame.flatMap((part) =>
    typeof part === "string"
      ? part.split(SLOT).flatMap((text, index) => [...(index ? (phrases.shift() ?? []) : []), text])
      : [part],
  );
}

/** @param {Moment["track"]} track @param {Marker | undefined} door */
const hasKey = ({ markers }, door) =>
  markers.some(
    ({ event }) => event.kind === "key" && door?.event.kind === "door" && event.key.toUpperCase() === door.event.door,
  );

/** What the search has last come upon, for a run that plays too fast to be told step by step.
 * @param {Words} words @param {Moment} moment @returns {[key: unknown, text: () => Child[]]} */
function headline(words, { track, position }) {
  const { rich } = words;
  const marker = track.markers.findLast((each) => each.position <= position);
  const met = marker?.event.kind;
  const kind = met && track.isYesOrNo ? { key: "found", door: "passed", fight: undefined }[met] : met;
  // A door with no key in the maze is open in every layer.
  const isTold = kind && (kind !== "door" || hasKey(track, marker));
  return [
    [marker?.position],
    () =>
      isTold ? rich(`news.${kind}`, { ...marker?.event }) : sentences(words, [aimOf(words, track)], rich("news.none")),
  ];
}

/** Without `visible`, it is there for screen readers alone.
 * @param {Words} words @param {boolean} visible @param {() => boolean} isRushing @returns {Panel} */
export function narrationPanel(words, visible, isRushing) {
  const [title, sentence] = [h("div", { class: "caption" }), h("p")];
  return {
    node: visible ? card("narration", title, sentence) : h("div", { class: "unseen" }, sentence),
    update(moment, isStill) {
      const { position, focus, isSingleMove, wrongTurn, isEnd } = moment;
      sentence.ariaLive = isStill ? "polite" : "off";
      refill(title, position, () => [words.t("step.title", { position })]);
      if (!visible && !isStill) return;
      if (isRushing() && !isEnd) refill(sentence, ...headline(words, moment));
      else refill(sentence, [position, focus, isSingleMove, wrongTurn], () => narrate(words, moment));
      sentence.classList.toggle("long", (sentence.textContent?.length ?? 0) > 170);
    },
  };
}
