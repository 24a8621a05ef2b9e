/** Edits, each from one valid maze to another. They write text; the engine reads it back.
 * @import { Cell, Maze } from "../../engine/types.js" */
import { parseMazes } from "../../engine/index.js";

/** The settings that the grid does not imply. The goal is always among them, so that erasing a flag or a key
 * changes no rule. @param {Maze} maze @returns {Record<string, string>} */
function settingsOf({ text, rows, rules }) {
  const lines = text.split("\n").slice(0, -rows - 1);
  return { ...Object.fromEntries(lines.map((line) => line.split(/: (.*)/s, 2))), goal: rules.goal };
}

/** @param {Record<string, string>} settings @param {readonly string[]} grid */
function assemble(settings, grid) {
  const lines = Object.entries(settings).map(([name, value]) => `${name}: ${value}`);
  return parseMazes([...lines, ...grid].join("\n"), "keymaze")[0];
}

/** @param {string} row @param {number} col @param {string} symbol */
const put = (row, col, symbol) => row.slice(0, col) + symbol + row.slice(col + 1);

/** Paints cells. The start is only ever moved: painting it elsewhere lifts it, and nothing paints over it.
 * @param {Maze} maze @param {[Cell, string][]} strokes */
export function painted(maze, strokes) {
  let grid = [...maze.grid];
  for (const [{ row, col }, symbol] of strokes) {
    if (grid[row]?.[col] === undefined || grid[row][col] === "@") continue;
    if (symbol === "@") grid = grid.map((line) => line.replace("@", "."));
    grid[row] = put(grid[row], col, symbol);
  }
  if (grid.every((line, row) => line === maze.grid[row])) return maze;
  // Whoever paints a flag means it to be the goal.
  return assemble({ ...settingsOf(maze), ...(strokes.some(([, symbol]) => symbol === "*") && { goal: "exit" }) }, grid);
}

/** Cuts or extends at the bottom and the right. A start that would be cut off moves inside.
 * @param {Maze} maze @param {number} rows @param {number} cols */
export function resized(maze, rows, cols) {
  const grid = Array.from({ length: rows }, (_, row) => (maze.grid[row] ?? "").slice(0, cols).padEnd(cols, "."));
  const startRow = maze.grid.findIndex((line) => line.includes("@"));
  const row = Math.min(startRow, rows - 1);
  grid[row] = put(grid[row], Math.min(maze.grid[startRow].indexOf("@"), cols - 1), "@");
  return assemble(settingsOf(maze), grid);
}

/** @param {Maze} maze @param {string} name @param {string} value */
export function withSetting(maze, name, value) {
  return assemble({ ...settingsOf(maze), [name]: value }, maze.grid);
}

/** Open floor of the same size. @param {Maze} maze */
export function cleared({ rows, cols }) {
  const grid = Array.from({ length: rows }, () => ".".repeat(cols));
  grid[rows - 1] = put(grid[rows - 1], cols - 1, "*");
  grid[0] = put(grid[0], 0, "@");
  return assemble({}, grid);
}

/** The cells after `from` up to `to`, each sharing a side with the one before, so that a wall has no leaks.
 * @param {Cell} from @param {Cell} to */
export function line(from, to) {
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const cells = [];
  for (let [rows, cols] = [0, 0]; rows < down || cols < across; ) {
    if ((1 + 2 * cols) * down < (1 + 2 * rows) * across) cols++;
    else rows++;
    cells.push({
      row: from.row + rows * Math.sign(to.row - from.row),
      col: from.col + cols * Math.sign(to.col - from.col),
    });
  }
  return cells;
}
