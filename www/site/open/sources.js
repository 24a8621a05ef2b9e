/** What the legend dialog can be shown: a text or a picture, as cells with symbols.
 * @import { Cell, Legend } from "../../engine/types.js"
 * @import { Words } from "../../words/index.js"
 * @import { Cases } from "../types.js" */
import { h } from "../../dom.js";
import { problem } from "../../element/settings.js";
import { parseGrid, ROLES, surveyGrid } from "../../engine/grid.js";
import { assemble } from "../../engine/maze.js";
import { cellsOf, maskOf } from "./picture.js";

/** @typedef {typeof ROLES[number]} Role */

/** The first case as it would be read. The dialog changes the roles, the start and the goal.
 * @typedef {object} Reading
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells Indices of symbols.
 * @property {{ text: string, name?: string, count: number, role: Role }[]} symbols
 * @property {Cell} [start]
 * @property {Cell} [goal]
 * @property {string[]} notes
 * @property {number} [size] In a picture, the pixels that a cell takes.
 * @property {boolean} [isInverted] In a picture, whether the walls are the light colour. */

/** @typedef {{ read(words: Words, size?: number, isInverted?: boolean): Reading, open(reading: Reading): Cases }} Source */

const LONGEST_SIDE = 2048;
/** A table of distances or a list of neighbours has more, and a maze seldom does. */
const MANY_SYMBOLS = 7;
/** A larger picture is scaled down to this, and one of more pixels than the other is refused. */
const [MOST_READ, MOST_PIXELS] = [4100 * 4100, 100e6];

/** @type {Record<Role, string>} */
const TILES = { wall: "#", floor: ".", mud: "~", start: "@", goal: "*" };

/** The rows in the own symbols. It may lack a start, or have several. @param {Reading} reading */
export function gridOf({ rows, cols, cells, symbols, start, goal }) {
  const codes = symbols.map(({ role }) => TILES[role].charCodeAt(0));
  const bytes = cells.map((symbol) => codes[symbol]);
  if (start) bytes[start.row * cols + start.col] = TILES.start.charCodeAt(0);
  if (goal) bytes[goal.row * cols + goal.col] = TILES.goal.charCodeAt(0);
  const text = new TextDecoder().decode(bytes);
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/** @param {string} text @param {Legend} [legend] What was chosen for it before. @returns {Source} */
export function textSource(text, legend) {
  return {
    read({ t, problem }) {
      const { cases, notes, symbols, ...grid } = surveyGrid(text, legend);
      const named = symbols.map((symbol, index) => (index ? symbol : { ...symbol, name: t("reading.blank") }));
      return {
        ...grid,
        symbols: named,
        notes: [
          ...(symbols.length > MANY_SYMBOLS || /\w: ?\w+ \d/.test(text.slice(0, 999)) ? [t("open.as-graph")] : []),
          ...notes.map(problem),
          ...(cases > 1 ? [t("reading.cases", { cases })] : []),
        ],
      };
    },
    open({ symbols, start, goal }) {
      /** @param {Role} role */
      const having = (role) => symbols.filter((symbol) => symbol.count && symbol.role === role).map(({ text }) => text);
      const [wall, floor, mud, [first], goals] = ROLES.map(having);
      const chosen = { wall, floor, mud, start: start ?? first, goal: goal ?? goals };
      return { text, format: "grid", legend: chosen, mazes: parseGrid(text, chosen) };
    },
  };
}

/** @param {File} file @returns {Promise<Source>} */
export async function pictureSource(file) {
  const src = URL.createObjectURL(file);
  const image = h("img", { src });
  try {
    await image.decode();
  } catch {
    throw problem("bad-picture");
  } finally {
    URL.revokeObjectURL(src);
  }
  const pixels = image.naturalWidth * image.naturalHeight;
  if (!pixels) throw problem("bad-picture");
  if (pixels > MOST_PIXELS) throw problem("huge-picture");
  // A drawing has no pixels of its own, and its lines need some.
  const scale = Math.min(file.type.includes("svg") ? 4 : 1, Math.sqrt(MOST_READ / pixels));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (h("canvas", { width, height }).getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const drawn = context.getImageData(0, 0, width, height);
  /** For dark walls and for light ones, each made when it is first asked for. @type {ReturnType<typeof maskOf>[]} */
  const masks = [];
  const title = file.name
    .replace(/\.\w+$/, "")
    .replace(/\s+/g, " ")
    .trim();
  return {
    read({ t }, wanted, isInverted = false) {
      masks[Number(isInverted)] ??= maskOf(drawn, isInverted);
      const mask = masks[Number(isInverted)];
      const least = Math.max(1, Math.max(width, height) / LONGEST_SIDE);
      const found = cellsOf(mask, wanted && Math.max(wanted * scale, least));
      const { rows, cols, cells, size, line } =
        Math.max(found.rows, found.cols) > LONGEST_SIDE ? cellsOf(mask, least) : found;
      const walls = cells.reduce((sum, cell) => sum + cell, 0);
      const names = [t("reading.light"), t("reading.dark")];
      if (isInverted) names.reverse();
      return {
        rows,
        cols,
        cells,
        size: size / scale,
        isInverted,
        symbols: [
          { text: "0", name: names[0], count: cells.length - walls, role: "floor" },
          { text: "1", name: names[1], count: walls, role: "wall" },
        ],
        notes: line ? [t("reading.lines")] : size < 2.5 && !wanted ? [t("reading.tiny")] : [],
      };
    },
    open(reading) {
      const maze = assemble(gridOf(reading), { title: title || undefined });
      return { text: maze.text, mazes: [maze] };
    },
  };
}
