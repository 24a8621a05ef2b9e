/** A board to draw on, by pointer or keyboard, with the best route kept up to date.
 * @import { Cell, Maze } from "../../engine/types.js"
 * @import { Scene } from "../../board/types.js"
 * @import { Words } from "../../words/index.js"
 * @import { Edit, History, Step } from "./history.js" */
import { Board } from "../../board/board.js";
import { Cursor } from "../../board/cursor.js";
import { button, fill, h } from "../../dom.js";
import { movesOf, startNoRoute, startSolve } from "../../engine/index.js";
import { finish } from "../../engine/work.js";
import { describeTile } from "../../panels/held.js";
import { explainCauses, sentences } from "../../panels/verdict.js";
import { Ticker } from "../../ticker.js";
import { causeMarks } from "../../watch/projection.js";
import { line, painted } from "./edits.js";
import { Toolbox } from "./toolbox.js";

/**
 * A stroke in progress. One that began on the start or a goal carries it; any other paints.
 * @typedef {{ symbol: string, last: Cell, cells: [Cell, string][], carriedFrom?: Cell, isDrawn: boolean, view: string }} Stroke
 */

/** Reading a maze of more cells back takes longer than a frame, so there a stroke is traced, and applied when it ends. */
const LARGEST_LIVE = 400 * 400;

export class Editor {
  node = h("div", { class: "editor" });
  #ticker = new Ticker(this.node, (now) => this.#frame(now));
  #verdict = h("p", { role: "status" });
  #progress = h("span", { class: "actions" });
  #solving = new AbortController();
  /** @type {Scene} */
  #scene = {};
  /** @type {Stroke | undefined} */
  #stroke;
  #words;
  #history;
  #changed;
  #toolbox;
  #board;
  #cursor;
  #travel;

  /** @param {Words} words @param {History} history @param {{ tools: string, fillsPage?: boolean, changed(): void }} options */
  constructor(words, history, { tools, fillsPage = false, changed }) {
    const { t } = words;
    this.#words = words;
    this.#history = history;
    this.#changed = changed;
    this.#toolbox = new Toolbox(words, tools);
    const pen = {
      down: (/** @type {Cell} */ cell, /** @type {boolean} */ erases) => this.#begin(cell, erases),
      move: (/** @type {Cell} */ cell) => this.#extend(cell),
      up: () => this.#end(true),
      cancel: () => this.#end(false),
    };
    this.#board = new Board(
      history.maze,
      { ...words, wake: this.#ticker.wake, ownsGestures: () => fillsPage },
      { pen, axes: fillsPage },
    );
    this.#cursor = new Cursor(this.#board, {
      describe: (cell) =>
        t("edit.cursor", { ...cell, what: describeTile(words, this.#board.maze.grid[cell.row][cell.col]) }),
      move: (cell, event) => cell && event?.shiftKey && this.#paint(cell, this.#toolbox.symbol),
      press: (cell) => this.#paint(cell, this.#toolbox.symbol),
    });
    this.#cursor.node.addEventListener("keydown", (event) => this.#type(event));
    this.#travel = /** @type {const} */ (["past", "future"]).map((towards) =>
      button(t(`edit.${towards}`), () => this.travel(towards)),
    );
    const bar = h("div", { class: "bar" }, this.#toolbox.node, h("div", { class: "actions" }, ...this.#travel));
    this.node.append(bar, this.#board.node, h("div", { class: "result" }, this.#verdict, this.#progress));
    this.#show(history.maze);
  }

  /** Makes an edit that can be undone. @param {Maze} maze @param {Edit} [edit] */
  apply(maze, edit = {}) {
    const { step } = this.#history;
    const isChange = maze.text !== step.text || ("typed" in edit && edit.typed !== step.typed);
    if (isChange) this.#history.record(maze, { ...edit, replaces: edit.replaces && maze.text !== step.text });
    this.#settle(step);
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    const { step } = this.#history;
    this.#stroke = undefined;
    this.#history.travel(towards);
    this.#settle(step);
  }

  /** @param {Step} before */
  #settle(before) {
    const { maze, step } = this.#history;
    // Pressing on the board ends the typing of a new size, and the cell that was pressed is then somewhere else.
    if (maze.rows !== this.#board.maze.rows || maze.cols !== this.#board.maze.cols) this.#stroke = undefined;
    this.#show(maze);
    if (step !== before) this.#changed();
  }

  /** @param {Cell} cell @param {string} symbol */
  #paint(cell, symbol) {
    this.apply(painted(this.#history.maze, [[cell, symbol]]));
  }

  /** Typing a tile's symbol paints it. @param {KeyboardEvent} event */
  #type(event) {
    const symbol = event.key === "Delete" || event.key === "Backspace" ? "." : event.key;
    if (((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) || !this.#toolbox.has(symbol)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#paint(this.#cursor.cell, symbol);
  }

  /** @param {Cell} cell @param {boolean} erases */
  #begin(cell, erases) {
    const under = this.#history.maze.grid[cell.row]?.[cell.col];
    const symbol = erases ? "." : this.#toolbox.symbol;
    const carries = this.#toolbox.has(under ?? "") && (under === "@" || (under === "*" && symbol !== "."));
    this.#stroke = carries
      ? { symbol: under, last: cell, cells: [], carriedFrom: cell, isDrawn: true, view: this.#view }
      : { symbol, last: cell, cells: [[cell, symbol]], isDrawn: false, view: this.#view };
    this.#ticker.wake();
  }

  /** Where the grid lies in the window. */
  get #view() {
    const { camera, node } = this.#board;
    const { left, top } = node.getBoundingClientRect();
    return String([left + camera.x, top + camera.y, camera.size]);
  }

  /** @param {Cell} cell */
  #extend(cell) {
    const stroke = this.#stroke;
    if (!stroke || (cell.row === stroke.last.row && cell.col === stroke.last.col)) return;
    const { symbol, carriedFrom } = stroke;
    const under = this.#history.maze.grid[cell.row]?.[cell.col];
    if (!carriedFrom && symbol !== "@") {
      // If it is the grid that has moved, the pen has not passed over the cells in between.
      for (const each of stroke.view === this.#view ? line(stroke.last, cell) : []) stroke.cells.push([each, symbol]);
    } else if (under !== undefined && under !== (symbol === "@" ? "*" : "@")) {
      stroke.cells = [
        [carriedFrom ?? cell, "."],
        [cell, symbol],
      ];
    }
    Object.assign(stroke, { last: cell, isDrawn: false, view: this.#view });
    this.#ticker.wake();
  }

  /** @param {boolean} keeps */
  #end(keeps) {
    const cells = keeps ? (this.#stroke?.cells ?? []) : [];
    if (this.#stroke && this.#board.camera.contains(this.#stroke.last)) this.#cursor.cell = this.#stroke.last;
    this.#stroke = undefined;
    this.apply(painted(this.#history.maze, cells));
  }

  /** @param {Maze} maze */
  async #show(maze) {
    const words = this.#words;
    const { t, rich } = words;
    this.#travel[0].ariaDisabled = String(!this.#history.past.length);
    this.#travel[1].ariaDisabled = String(!this.#history.future.length);
    if (maze !== this.#board.maze) this.#board.setMaze(maze);
    this.#solving.abort();
    const solving = new AbortController();
    this.#solving = solving;
    this.#scene = {};
    const cancel = () => {
      solving.abort();
      fill(this.#verdict);
      fill(this.#progress);
    };
    fill(this.#verdict, t("result.checking"));
    fill(this.#progress, h("progress", { "aria-label": t("result.checking") }), button(t("cancel"), cancel));
    const best = await finish(startSolve(maze), solving.signal);
    const causes = best?.status === "unreachable" ? await finish(startNoRoute(maze), solving.signal) : [];
    if (!best || !causes || solving.signal.aborted) return;
    this.#scene = { routes: [{ path: best.path }], marks: causeMarks(words, causes) };
    const wording = {
      found: () => rich("edit.best", { cost: best.cost ?? 0, moves: movesOf(best.path) }),
      unreachable: () => sentences(words, rich("result.unreachable"), [explainCauses(words, causes)]),
      limit: () => rich(best.limit === "items" ? "result.items" : "play.unknown"),
    };
    fill(this.#verdict, ...wording[best.status]());
    fill(this.#progress);
    this.#ticker.wake();
  }

  /** @param {number} now */
  #frame(now) {
    const { rows, cols } = this.#history.maze;
    if (this.#stroke && rows * cols > LARGEST_LIVE) {
      const path = Int32Array.from(this.#stroke.cells.flatMap(([{ row, col }]) => [row, col]));
      return this.#board.draw({ routes: [{ path, best: true }], marks: [{ ...this.#stroke.last, tone: "best" }] }, now);
    }
    if (this.#stroke?.isDrawn === false) {
      this.#stroke.isDrawn = true;
      // The route of a small maze is ready a moment after this, and the old one stands in until then.
      const scene = this.#scene;
      this.#show(painted(this.#history.maze, this.#stroke.cells));
      this.#scene = scene;
    }
    this.#cursor.place();
    return this.#board.draw(this.#scene, now);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.#board.key(event);
  }

  dispose() {
    this.#solving.abort();
    this.#ticker.stop();
    this.#board.dispose();
  }
}
