/** Plain grids with a legend. `key-maze.js` does without them.
 * @import { Legend } from "../types/keymaze.js" */
import * as wasm from "../../build/site/keymaze.js";
import { withGrid, withText } from "./maze.js";

export const ROLES = /** @type {const} */ (["wall", "floor", "mud", "start", "goal"]);

/** @template T @param {string} text @param {Legend} legend @param {(legend: wasm.Legend, text: string) => T} read */
function withLegend(text, legend, read) {
  return withText(text, (within) => {
    const filled = new wasm.Legend();
    try {
      for (const role of ROLES) {
        for (const place of [legend[role] ?? []].flat()) {
          if (typeof place === "string") filled.symbols(role, place);
          else filled.cell(role, place.row, place.col);
        }
      }
      return read(filled, within);
    } finally {
      filled.free();
    }
  });
}

/** @param {string} text @param {Legend} legend */
export function parseGrid(text, legend) {
  return withLegend(text, legend, (filled, within) => filled.parse(within)).map(withGrid);
}

/** The first case's cells, and what its symbols are taken for or may be. @param {string} text @param {Legend} [legend] */
export function surveyGrid(text, legend = {}) {
  return withLegend(text, legend, (filled, within) => filled.survey(within));
}
