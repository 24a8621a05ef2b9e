/** How two finished runs differ: the table, where their routes part, and why one is worse.
 * @import { Child } from "../dom.js"
 * @import { Answer, Maze, Path } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js" */
import { h } from "../dom.js";
import { cellOf, movesOf, startGame } from "../engine/index.js";
import { runName } from "../panels/chooser.js";
import { briefly, sentences } from "../panels/verdict.js";

/** The worse of two finished runs, if one is. A flood's cost says nothing. @param {Track[]} tracks */
export function compareAnswers(tracks) {
  const hasCosts = tracks.every(({ isYesOrNo }) => !isYesOrNo);
  for (const [worse, better] of [tracks, [...tracks].reverse()]) {
    const [own, other] = /** @type {Answer[]} */ ([worse.answer, better.answer]);
    if (
      other.status !== "found" ||
      !(own.status === "unreachable" || (hasCosts && Number(own.cost) > Number(other.cost)))
    )
      continue;
    const differs = own.path.findIndex((number, at) => number !== other.path[at]);
    return {
      worse,
      better,
      betterPath: other.path,
      parting: differs < 0 ? undefined : cellOf(own.path, (differs >> 1) - 1),
    };
  }
}

/** What a route pays for: its moves, and the extra for fights and mud. @param {Maze} maze @param {Path} path */
function costBreakdown(maze, path) {
  const game = startGame(maze);
  const fights = game
    .walk(path.subarray(2))
    .reduce((sum, { event }) => sum + (event?.kind === "fight" ? event.extra : 0), 0);
  const { cost, moves } = game.state();
  game.free();
  return { cost, moves, fights, mud: cost - moves - fights };
}

/** @param {Words} words @param {Track[]} tracks @param {ReturnType<typeof compareAnswers>} difference @returns {Child[]} */
function explain(words, tracks, difference) {
  const { rich, t } = words;
  if (tracks.some(({ answer }) => answer?.status === "limit")) return rich("compare.limit");
  const costed = tracks.filter(({ isYesOrNo }) => !isYesOrNo);
  if (!difference) {
    const [fewer, more] = [...tracks].sort((a, b) => a.total - b.total);
    const wrong = tracks.find(({ verdict }) => verdict?.isWrong);
    const isFound = tracks[0].answer?.status === "found";
    const likeness = !isFound ? "none" : costed.length === 2 ? "same" : "possible";
    const cost = costed[0]?.answer?.cost ?? 0;
    return sentences(
      words,
      wrong || likeness === "possible" ? rich(`compare.${likeness}`, { cost }) : rich("compare.agree"),
      wrong &&
        rich(`compare.${likeness}.wrong`, { name: runName(words, wrong), cost, best: wrong.verdict?.best.cost ?? 0 }),
      fewer.total < more.total &&
        rich("compare.fewer", { name: runName(words, fewer), fewer: fewer.total, more: more.total }),
    );
  }
  const { worse, better, parting } = difference;
  /** @param {Track} track */
  const pays = (track) => {
    const { cost, ...parts } = costBreakdown(track.maze, /** @type {Answer} */ (track.answer).path);
    const items = Object.entries(parts)
      .filter(([, n]) => n > 0)
      .map(([what, n]) => t(`compare.${what}`, { n }));
    return rich("compare.pays", { name: runName(words, track), cost, items: items.join(" + ") });
  };
  const isInexact = worse.facts.finds === "some-route";
  const blamesMistake = worse.mistake && (!isInexact || !parting || worse.verdict?.isHarmed);
  const reason = sentences(
    words,
    rich(blamesMistake ? `compare.because.${worse.mistake}` : `result.because.${worse.algorithm}`, {
      name: t(`algorithm.${worse.algorithm}`),
    }),
    better.verdict?.isWrong && rich("compare.neither", { best: better.verdict.best.cost ?? 0 }),
  );
  return parting
    ? sentences(words, rich("compare.parts", { ...parting }), pays(worse), pays(better), reason)
    : sentences(words, rich("compare.misses", { name: runName(words, worse) }), reason);
}

/** The table, which fills in as the runs end, and at the very end the explanation.
 * @param {Words} words @param {Moment[]} moments @param {false | { difference: ReturnType<typeof compareAnswers> }} ending */
export function comparison(words, moments, ending) {
  const { t } = words;
  const rows = moments.map(({ track, position, isEnd }) => {
    const { answer, isYesOrNo, run } = track;
    const isFound = answer?.status === "found";
    const cost = briefly(words, track, answer);
    const moves = isFound && !isYesOrNo ? movesOf(answer.path) : "–";
    const figures = isEnd ? [cost, moves, position, run.mostWaiting()] : ["…", "…", position, "…"];
    const isWorse = ending && ending.difference?.worse === track;
    return h(
      "tr",
      { class: isWorse && "worse" },
      h("th", { scope: "row" }, runName(words, track)),
      ...figures.map((figure) => h("td", {}, String(figure))),
    );
  });
  const heads = ["run", "cost", "move-count", "expanded", "frontier"].map((name) =>
    h("th", { scope: "col" }, t(`compare.${name}`)),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
  const tracks = moments.map(({ track }) => track);
  return [
    table,
    ending
      ? h("p", {}, ...explain(words, tracks, ending.difference))
      : h("p", { class: "muted" }, t("compare.running")),
  ];
}
