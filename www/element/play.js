/** Play mode: the reader is the hero. Every rule is the engine's.
 * @import { Child } from "../dom.js"
 * @import { Answer, Cell, Maze, Path, Turn } from "../engine/types.js"
 * @import { Mark, Route } from "../board/types.js"
 * @import { ElementHost, Mode } from "./types.js" */
import { Board } from "../board/board.js";
import { ARROWS } from "../board/cursor.js";
import { button, fill, h, prefersReducedMotion } from "../dom.js";
import { cellOf, startGame, startNoRoute, startSolve, toOutcome } from "../engine/index.js";
import { finish } from "../engine/work.js";
import { Band } from "../panels/band.js";
import { BOARD_KEYS } from "../panels/keyboard.js";
import { explainCauses, sentences } from "../panels/verdict.js";
import { causeMarks } from "../watch/projection.js";
import { animateMove, Walk } from "../watch/walk.js";

/** @type {Record<string, Cell | undefined>} */
const LETTERS = { w: ARROWS.ArrowUp, d: ARROWS.ArrowRight, s: ARROWS.ArrowDown, a: ARROWS.ArrowLeft };
/** A player's hero is quicker than the one that walks a finished route, and never rests. */
const HASTE = 1.6;

/** @implements {Mode} */
export class Play {
  /** @type {Mode["keys"]} */
  keys = [["← ↑ ↓ →", "keys.walk"], ["W A S D", "keys.walk"], ["Z R H", "keys.game"], ...BOARD_KEYS];
  #message = h("p", { role: "status" });
  #actions = h("span", { class: "actions" });
  /** @type {Walk | undefined} */
  #walk;
  /** Whether the walk was tapped, and so may be cut short. */
  #isTapped = false;
  /** What a hint or the review has put on the board. @type {{ marks: Mark[], routes: Route[] }} */
  #notes = { marks: [], routes: [] };
  #thinking = new AbortController();
  #host;
  #game;
  #band;
  #board;
  #buttons;

  /** @param {ElementHost} host @param {Maze} maze */
  constructor(host, maze) {
    const { t } = host;
    this.maze = maze;
    this.#host = host;
    this.#game = startGame(maze);
    this.#band = new Band(host);
    this.#board = new Board(maze, host, {
      band: this.#band.node,
      tap: (cell) => this.#walkTo(cell),
      swipe: (way) => this.#move(way),
    });
    this.#buttons = [
      button(t("play.undo"), () => this.seek(this.position - 1)),
      button(t("play.restart"), () => this.seek(0)),
      button(t("play.hint"), () => this.#hint()),
    ];
    const controls = h("div", { class: "actions", part: "transport" }, ...this.#buttons);
    const result = h("div", { class: "result game", part: "result" }, this.#message, this.#actions, controls);
    this.node = h("div", { class: "mode play" }, h("div", { class: "main" }, this.#board.node, result));
    this.seek(0);
  }

  get position() {
    return this.#game.state().moves;
  }

  get outcome() {
    const { won, cost } = this.#game.state();
    return won ? toOutcome({ status: "found", cost, path: this.#game.trail() }) : undefined;
  }

  /** Takes moves back. @param {number} moves */
  seek(moves) {
    this.#walk = undefined;
    this.#game.rewind(Math.max(0, Math.min(moves, this.position)));
    this.#board.effects.clear();
    this.#say(this.position ? [] : [this.#host.t(`play.begin.${this.maze.rules.goal}`)]);
  }

  /** Replaces the message, and drops whatever belonged to the last one. @param {Child[]} text @param {Child[]} actions */
  #say(text, ...actions) {
    this.#thinking.abort();
    this.#notes = { marks: [], routes: [] };
    if (this.#actions.matches(":focus-within")) this.#buttons[1].focus();
    fill(this.#message, ...text);
    fill(this.#actions, ...actions);
    this.#host.wake();
  }

  /** Shows that the engine is at work, until the signal is aborted. @param {Child[]} text */
  #think(text) {
    const { t } = this.#host;
    this.#say(
      [...text, t("play.thinking")],
      h("progress", { "aria-label": t("play.thinking") }),
      button(t("cancel"), () => this.#say(text)),
    );
    this.#thinking = new AbortController();
    return this.#thinking.signal;
  }

  /** @param {Cell} way */
  #move(way) {
    const { row, col } = this.#settle();
    this.#start(Int32Array.of(row + way.row, col + way.col), false);
  }

  /** @param {Cell} cell */
  #walkTo(cell) {
    const here = this.#settle();
    const path = this.#game.pathTo(cell.row, cell.col);
    if (path.length) this.#start(path, true);
    else if ((here.row !== cell.row || here.col !== cell.col) && !this.outcome)
      this.#say([this.#host.t("play.no-way")]);
  }

  /** Ends the walk in progress where it is, and returns that cell. */
  #settle() {
    if (!this.#isTapped) this.#advance(Number.POSITIVE_INFINITY);
    this.#walk = undefined;
    return this.#game.state().cell;
  }

  /** @param {Path} path @param {boolean} isTapped */
  #start(path, isTapped) {
    if (this.#game.state().won) return;
    this.#say([]);
    this.#isTapped = isTapped;
    this.#walk = new Walk(this.#game, path, HASTE);
    this.#advance(0);
  }

  /** @param {number} seconds */
  #advance(seconds) {
    if (!this.#walk) return;
    const before = this.position;
    for (const turn of this.#walk.advance(prefersReducedMotion() ? Number.POSITIVE_INFINITY : seconds).slice(-4))
      this.#tell(turn);
    const { won, moves, cell } = this.#game.state();
    if (moves === before) return;
    this.#board.camera.reveal(cell);
    if (won) this.#review();
  }

  /** @param {Turn} turn */
  #tell(turn) {
    const { event, lock, lacks } = turn;
    const { t } = this.#host;
    animateMove(this.#board.effects, this.#host, turn);
    if (event) this.#say([t(`play.${event.kind}`, event)]);
    if (lock) this.#say([t("play.locked", { ...lock, door: lock.key.toUpperCase() })]);
    if (lacks) this.#say([t("play.early", { key: lacks })]);
  }

  async #hint() {
    const { rich, t } = this.#host;
    const here = this.#settle();
    if (this.#game.state().won) return;
    const signal = this.#think([]);
    const best = await finish(this.#game.hint(), signal);
    if (best?.status === "found") {
      const next = cellOf(best.path, 1);
      const [key = ""] =
        Object.entries(ARROWS).find(
          ([, arrow]) => arrow?.row === next.row - here.row && arrow.col === next.col - here.col,
        ) ?? [];
      const way = key.replace("Arrow", "").toLowerCase();
      this.#say(rich("play.go", { way: t(`way.${way}`), cost: best.cost ?? 0 }));
      this.#notes.marks = [{ ...next, tone: "best" }];
    } else if (best) {
      const causes = await finish(startNoRoute(this.maze), signal);
      if (!causes) return;
      this.#say(
        causes.length
          ? sentences(this.#host, rich("play.stuck"), [explainCauses(this.#host, causes)])
          : rich("play.unknown"),
      );
      this.#notes.marks = causeMarks(this.#host, causes);
    }
  }

  /** The player's cost against the best, both routes, and the first move that lost time. @param {boolean} isNews */
  async #review(isNews = true) {
    const host = this.#host;
    const { rich, t } = host;
    const { cost } = this.#game.state();
    const won = rich("play.won", { cost });
    const signal = this.#think(sentences(host, rich("play.won", { cost })));
    if (isNews) host.emit("finish", this.outcome);
    /** @type {Answer | undefined} */
    const solved = await finish(startSolve(this.maze), signal);
    if (!solved) return;
    const best = solved.cost ?? cost;
    const move = best < cost ? await finish(this.#game.firstLoss(best), signal) : 0;
    if (move === undefined) return;
    const verdict =
      solved.status === "found" ? rich(best < cost ? "play.slower" : "play.perfect", { best }) : rich("play.unknown");
    this.#say(
      sentences(host, won, verdict, move > 0 && rich("play.lost", { move })),
      button(t("play.watch"), () => host.request({ mode: "watch" })),
    );
    if (best < cost) this.#notes.routes = [{ path: solved.path, best: true }];
    if (move) this.#notes.marks = [{ ...cellOf(this.#game.trail(), move), label: t("play.lost-mark", { move }) }];
  }

  /** @param {number} now @param {number} seconds */
  frame(now, seconds) {
    this.#advance(seconds);
    if (this.#walk?.isOver) this.#walk = undefined;
    const game = this.#game;
    const { cell, cost, moves, won, inventory } = game.state();
    const [undo, restart, hint] = this.#buttons;
    undo.ariaDisabled = restart.ariaDisabled = String(moves === 0);
    hint.ariaDisabled = String(won);
    this.#band.show(this.#board, "band.carrying", inventory, ["band.time", cost]);
    const trail = { path: game.trail().subarray(0, this.#walk ? -2 : undefined), faint: !won };
    const scene = {
      ...this.#notes,
      routes: [trail, ...this.#notes.routes],
      hero: this.#walk?.hero ?? cell,
      landmarks: (/** @type {Int32Array} */ cells) => game.landmarks(cells),
    };
    return this.#board.draw(scene, now) || Boolean(this.#walk);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.#board.key(event)) return true;
    const key = event.key.toLowerCase();
    const way = ARROWS[event.key] ?? LETTERS[key];
    const pressed = this.#buttons["zrh".indexOf(key === "backspace" ? "z" : key)];
    if (event.altKey) return false;
    if (way) this.#move(way);
    else pressed?.click();
    return Boolean(way ?? pressed);
  }

  /** @param {this} previous */
  takeOver(previous) {
    this.#game.walk(previous.#game.trail().subarray(2));
    this.seek(this.position);
    if (this.#game.state().won) this.#review(false);
  }

  dispose() {
    this.#thinking.abort();
    this.#board.dispose();
    this.#game.free();
  }
}
