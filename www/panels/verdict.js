/** A run's result in words, and the label of a mistaken run.
 * @import { Child } from "../dom.js"
 * @import { Answer, Cause } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Timeline } from "../watch/timeline.js"
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js" */
import { button, h, refill } from "../dom.js";
import { movesOf } from "../engine/index.js";
import { describeTile } from "./held.js";

/** Progress appears only for a search longer than this, so that quick ones do not flicker. */
const LONG_RUN = 200_000;

/** Why there is no route. @param {Words} words @param {Cause[]} causes */
export function explainCauses(words, causes) {
  const sentences = causes
    .slice(0, 3)
    .map(({ code, subject, door = "" }) => words.t(`cause.${code}`, { subject: describeTile(words, subject), door }));
  return sentences.map((sentence) => sentence[0].toUpperCase() + sentence.slice(1)).join(words.t("gap"));
}

/** An answer in a word: a cost, or for a flood, yes or no. @param {Words} words @param {Track} track @param {Answer | undefined} answer */
export function briefly({ t }, { algorithm }, answer) {
  if (!answer || answer.status === "limit") return t("answer.unknown");
  if (algorithm === "flood") return t(answer.status === "found" ? "answer.yes" : "answer.no");
  return answer.cost ?? t("answer.none");
}

/** Sentences in a row. @param {Words} words @param {(Child[] | false | undefined)[]} parts @returns {Child[]} */
export function sentences({ t }, ...parts) {
  return parts.flatMap((part) => (part ? [...part, t("gap")] : []));
}

/** @param {Words} words @param {Track} track @param {Answer} answer @returns {Child[]} */
function resultOf(words, { algorithm, mistake, analysis, total: steps }, { status, cost = 0, limit, path }) {
  const { rich } = words;
  if (status === "limit") return rich(`result.${limit}`, { steps });
  if (status === "unreachable")
    return analysis?.isWrong
      ? rich("result.missed")
      : sentences(words, rich("result.unreachable"), analysis && [explainCauses(words, analysis.causes)]);
  if (algorithm === "flood") return rich("result.possible", { steps });
  const blamesAlgorithm = analysis?.isWrong && !(mistake && analysis.isHarmed);
  return sentences(
    words,
    rich("result.found", { cost, moves: movesOf(path), steps }),
    analysis?.best && rich(analysis.isWrong ? "result.worse" : "result.least", { best: analysis.best.cost ?? 0 }),
    blamesAlgorithm && rich(`result.because.${algorithm}`),
  );
}

/** @param {Words} words @param {Timeline} timeline @param {Track} track */
function jumpButton({ t }, timeline, { analysis }) {
  const position = analysis?.thrownAway?.position;
  return position !== undefined && button(t("mistake.jump"), () => timeline.jump(position));
}

/** @param {Words} words @param {Timeline} timeline @param {Track} track @param {() => void} [walk] */
export function resultLine(words, timeline, track, walk) {
  const { t } = words;
  const [text, actions] = [h("p", { role: "status" }), h("span", { class: "actions" })];
  return {
    node: h("div", { class: "result", part: "result" }, text, actions),
    /** @param {Moment} moment */
    update({ isEnd }) {
      const { answer, analysis, total } = track;
      const isSearching = !answer && total > LONG_RUN;
      const isChecking = track.isAnalysing && (isEnd || Boolean(track.mistake));
      text.ariaBusy = String(isSearching && !timeline.isHalted);
      refill(text, [isEnd, Boolean(analysis), isChecking, isSearching && [total >> 18, timeline.isHalted]], () => {
        if (isSearching) return [t(timeline.isHalted ? "result.halted" : "result.working", { steps: total })];
        return sentences(
          words,
          isEnd && answer && resultOf(words, track, answer),
          isChecking && [t("result.checking")],
        );
      });
      const isWorking = isChecking || (isSearching && !timeline.isHalted);
      refill(actions, [isWorking, isEnd, Boolean(analysis)], () => [
        isWorking && h("progress", { "aria-label": t("loading") }),
        isWorking && button(t("cancel"), () => (track.answer ? track.cancel() : timeline.halt())),
        isEnd && !track.mistake && track.algorithm === "bfs" && jumpButton(words, timeline, track),
        isEnd && answer?.status === "found" && walk && button(t("result.walk"), walk),
      ]);
    },
  };
}

/** @param {Words} words @param {Timeline} timeline @param {Track} track @param {() => void} offer Opens a maze on which the mistake does harm. */
export function mistakeBanner(words, timeline, track, offer) {
  const { t, rich } = words;
  const node = h("div", { class: "banner", hidden: !track.mistake });
  return {
    node,
    update() {
      const { mistake, analysis, answer } = track;
      if (!mistake) return;
      const isHarmless = analysis?.best && !analysis.isHarmed && answer?.status !== "limit";
      refill(node, Boolean(analysis), () => {
        const answers =
          analysis &&
          rich("mistake.answers", { own: briefly(words, track, answer), right: briefly(words, track, analysis.best) });
        const text = sentences(
          words,
          rich("mistake.label", { name: t(`mistake.${mistake}`) }),
          answers,
          isHarmless && rich("mistake.harmless"),
        );
        return [
          h("p", {}, ...text),
          isHarmless ? button(t("mistake.offer"), offer) : jumpButton(words, timeline, track),
        ];
      });
    },
  };
}
