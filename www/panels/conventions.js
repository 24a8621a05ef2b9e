/** A run's conventions, in words.
 * @import { Track } from "../watch/track.js"
 * @import { Words } from "../words/index.js" */
import { isGraph } from "../engine/graph.js";

/** @type {Record<string, string>} */
const DIRECTIONS = { u: "up", r: "right", d: "down", l: "left" };

/** The order in which moves are tried. @param {Words} words @param {Pick<Track, "maze" | "conventions">} track */
export function orderOf({ t }, { maze, conventions: { order } }) {
  if (isGraph(maze)) return t(order === "name" ? "order.name" : "order.written");
  return [...(order ?? "urdl")].map((letter) => t(`way.${DIRECTIONS[letter]}`)).join(t("comma"));
}

/** Whether a state may wait several times at once. @param {Track} track */
export const hasCopies = ({ conventions: { visited } }) => visited === "exit" || visited === "none";

/** Whether the first move of a step comes to lie on top of a stack. @param {Track} track */
export const isRecursive = (track) => track.facts.frontier === "stack" && hasCopies(track);

/** An estimate with its weight, if that is not 1. @param {Track} track @param {string | number} estimate */
export function weighted({ conventions: { weight = "1" } }, estimate) {
  return Number(weight) === 1 ? String(estimate) : `${Number(weight)}×${estimate}`;
}
