/** Undo and redo.
 * @import { Maze } from "../../engine/types.js" */

/** The oldest steps are dropped when the texts together are longer than this. */
const MOST_KEPT = 2 ** 26;

export class History {
  /** @type {Maze[]} */
  past = [];
  /** @type {Maze[]} */
  future = [];
  #lastKind = "";

  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
  }

  /** Edits of one `kind` in a row, such as typing, are one step. @param {Maze} maze */
  record(maze, kind = "") {
    if (!kind || kind !== this.#lastKind) this.past.push(this.maze);
    while (this.past.length > 1 && this.past.reduce((sum, { text }) => sum + text.length, 0) > MOST_KEPT)
      this.past.shift();
    [this.maze, this.future, this.#lastKind] = [maze, [], kind];
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    const maze = this[towards].pop();
    if (!maze) return;
    this[towards === "past" ? "future" : "past"].push(this.maze);
    [this.maze, this.#lastKind] = [maze, ""];
  }
}
