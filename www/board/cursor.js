/** A square on the board that takes focus and moves by the arrow keys: the keyboard's pointer.
 * @import { Cell } from "../engine/types.js"
 * @import { Board } from "./board.js" */
import { h } from "../dom.js";

/** @type {Record<string, Cell | undefined>} */
export const ARROWS = {
  ArrowUp: { row: -1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
};

export class Cursor {
  #board;
  #describe;

  /**
   * @param {Board} board
   * @param {object} handlers
   * @param {(cell: Cell) => string} handlers.describe
   * @param {(cell: Cell | undefined, event?: KeyboardEvent) => void} [handlers.move] Undefined when focus leaves.
   * @param {(cell: Cell) => void} handlers.press
   */
  constructor(board, { describe, move, press }) {
    this.#board = board;
    this.#describe = describe;
    /** @type {Cell} */
    this.cell = board.terrain.landmarks.find(({ symbol }) => symbol === "@") ?? { row: 0, col: 0 };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || event.key === " " || event.key === "Enter"))
        return;
      event.preventDefault();
      event.stopPropagation();
      const next = arrow && { row: this.cell.row + arrow.row, col: this.cell.col + arrow.col };
      if (!next) press(this.cell);
      else if (board.camera.contains(next)) {
        this.cell = next;
        board.camera.reveal(next);
        move?.(next, event);
      }
      board.moved();
    };
    this.node = h("div", {
      class: "cursor",
      role: "application",
      tabindex: 0,
      "aria-live": "polite",
      onkeydown,
      onfocus: () => move?.(this.cell),
      onblur: () => move?.(undefined),
    });
    board.node.append(this.node);
  }

  /** Follows the camera or, on a stack, the sheet of a layer. @param {number} [layer] */
  place(layer) {
    const { camera, stack } = this.#board;
    const plane = stack.sheetOf(layer) ?? stack.sheets.at(-1) ?? camera;
    if (!camera.contains(this.cell)) this.cell = { row: 0, col: 0 };
    const [x, y] = plane.centreOf(this.cell);
    const [width, height] = [Math.max(plane.size, 12), Math.max(plane.rise, 12)];
    Object.assign(this.node.style, {
      left: `${x - width / 2}px`,
      top: `${y - height / 2}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.node.setAttribute("aria-label", this.#describe(this.cell));
  }
}
