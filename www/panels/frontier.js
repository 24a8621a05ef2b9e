/** The frontier in the order in which it will be taken out, and a flood's waiting doors.
 * @import { Visit } from "../engine/types.js"
 * @import { Moment } from "../watch/projection.js"
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js"
 * @import { Panel } from "./card.js" */
import { icon, sprite } from "../board/sprites.js";
import { h, refill } from "../dom.js";
import { card } from "./card.js";
import { heldIcons } from "./held.js";

const ROWS = 6;
const DOORS = 3;

/** The number that an algorithm goes by. @param {Track} track @param {Visit} visit */
export function figureOf({ algorithm }, { cost, estimate, priority }) {
  return algorithm === "astar" ? `${cost}+${estimate}=${priority}` : String(algorithm === "dfs" ? cost : priority);
}

/** A state's inventory, which in a flood and in a maze of one layer says nothing.
 * @param {Words} words @param {Moment} moment @param {Visit} visit */
export function visitHeld(words, { track, tally }, visit) {
  return tally.layers > 1 && heldIcons(words, track.run.holdings(visit.layer), 5);
}

/** @param {Words} words @param {Track} track @returns {Panel} */
export function frontierPanel(words, track) {
  const { t } = words;
  const { algorithm, run } = track;
  const kind = algorithm === "dfs" ? "stack" : algorithm === "bfs" || algorithm === "flood" ? "queue" : "heap";
  const [count, list, doors] = [h("span"), h("ol", { class: "rows" }), h("ul", { class: "rows" })];
  const title = h(
    "div",
    { class: "caption" },
    h("span", {}, `${t(`frontier.${kind}`)} · ${t(`frontier.by.${algorithm}`)}`),
    count,
  );
  const waitingDoors =
    algorithm === "flood"
      ? [h("div", { class: "caption" }, t(track.mistake ? "frontier.dropped" : "frontier.doors")), doors]
      : [];
  const rows = algorithm === "flood" ? ROWS - 2 : ROWS;

  /** @param {Moment} moment */
  function items(moment) {
    const { waiting, added } = moment.tally;
    /** @param {Visit} visit */
    const isNew = (visit) => added.some(({ id }) => id === visit.id);
    /** @param {Visit} visit */
    const item = (visit) => {
      const note =
        visit.was === undefined ? isNew(visit) && t("frontier.new") : t("frontier.lowered", { was: visit.was });
      const tone = visit.was === undefined ? isNew(visit) && "new" : "lowered";
      const { row, col } = visit;
      return h(
        "li",
        { class: tone },
        h("b", {}, figureOf(track, visit)),
        h("span", { class: "place" }, t("cell", { row, col })),
        visitHeld(words, moment, visit),
        note && h("em", {}, note),
      );
    };
    const first = run.frontier(rows);
    if (waiting <= rows) return waiting ? first.map(item) : [h("li", { class: "muted" }, t("frontier.empty"))];
    // What has just gone in stays in sight, below the gap.
    const later = added.filter((visit) => !first.slice(0, rows - 3).some(({ id }) => id === visit.id));
    const lowered = later.filter(({ was }) => was !== undefined);
    const tail = [...new Set([...lowered, ...later])]
      .slice(0, 2)
      .sort((a, b) => a.priority - b.priority || a.id - b.id);
    const head = first.filter(({ id }) => !tail.some((visit) => visit.id === id)).slice(0, rows - 1 - tail.length);
    return [
      ...head.map(item),
      h("li", { class: "muted" }, t("more", { n: waiting - head.length - tail.length })),
      ...tail.map(item),
    ];
  }

  function doorItems() {
    const all = run.waitingDoors(1000);
    const shown = all
      .slice(0, all.length > DOORS ? DOORS - 1 : DOORS)
      .map(({ cell, lock }) =>
        h(
          "li",
          {},
          icon(sprite(lock.key.toUpperCase())),
          h("span", { class: "place" }, t("cell", { ...cell })),
          t("frontier.lacks", { ...lock }),
        ),
      );
    const rest = all.length - shown.length;
    return [
      ...shown,
      (rest > 0 || !all.length) &&
        h(
          "li",
          { class: "muted" },
          rest ? t("more", { n: all.length < 1000 ? rest : `${rest}+` }) : t("frontier.empty"),
        ),
    ];
  }

  list.style.minHeight = `${rows * 24}px`;
  return {
    node: card("frontier", title, list, ...waitingDoors),
    update(moment) {
      const key = [moment.position, moment.step?.moves.length];
      refill(count, moment.tally.waiting, () => [t("frontier.waiting", { n: moment.tally.waiting })]);
      refill(list, key, () => items(moment));
      if (algorithm === "flood") refill(doors, key, doorItems);
    },
  };
}
