/** Where a grid lies on the canvas, flat or tilted back. Lengths are CSS pixels.
 * @import { Cell } from "../engine/types.js" */

/** Below this size cells are flat colours. */
export const DETAILED = 10;

export class Plane {
  /** The left end of the front edge, and the level of the back edge. */
  x = 0;
  y = 0;
  /** The width of a cell, its height on the canvas, and how far it lies to the right of the one in front. */
  size = 1;
  rise = 1;
  lean = 0;

  /** @param {number} rows @param {number} cols */
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** @param {number} row @param {number} col @returns {[x: number, y: number]} */
  pointAt(row, col) {
    return [this.x + col * this.size + (this.rows - row) * this.lean, this.y + row * this.rise];
  }

  /** @param {Cell} cell */
  centreOf({ row, col }) {
    return this.pointAt(row + 0.5, col + 0.5);
  }

  /** A sprite stands upright on its cell, however far that is tilted.
   * @param {Cell} cell @returns {[x: number, y: number, size: number]} */
  spriteAt(cell) {
    const [x, y] = this.centreOf(cell);
    const size = Math.max(Math.min(0.88 * this.size, 1.8 * this.rise), this.size < DETAILED || this.lean ? 15 : 0);
    return [x, y - 0.4 * size * (1 - this.rise / this.size), size];
  }

  /** The cell under a point, which may be outside the grid. @param {number} x @param {number} y @returns {Cell} */
  cellAt(x, y) {
    const row = (y - this.y) / this.rise;
    return { row: Math.floor(row), col: Math.floor((x - this.x - (this.rows - row) * this.lean) / this.size) };
  }

  /** @param {Cell} cell */
  contains({ row, col }) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** From now on, what is drawn in square cells from (x, y) lands on this plane. @param {CanvasRenderingContext2D} context */
  tilt(context) {
    const { y, size, rise, lean, rows } = this;
    context.transform(1, 0, -lean / size, rise / size, lean * (rows + y / size), y * (1 - rise / size));
  }
}
