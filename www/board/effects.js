/** The animations: the frontier popping in, a key flying off, a fight, a door rattling or swinging open.
 * @import { Cell, KeyCount, MoveEvent } from "../engine/types.js"
 * @import { PaintContext } from "./types.js" */

import { paintLabel } from "./overlays.js";
import { layerColour } from "./palette.js";
import { colourOf, drawSprite, sprite } from "./sprites.js";

/** @typedef {MoveEvent | { kind: "locked", lock: KeyCount, label: string } | { kind: "layer", layer: number }} Happening */
/** @typedef {Cell & { what: Happening, start?: number }} Effect */

const MILLISECONDS = { key: 900, fight: 900, door: 600, locked: 1100, layer: 800 };
const SETTLE_MS = 220;
const MOST_AT_ONCE = 12;

export class Effects {
  /** Whether things change without moving. */
  isMotionReduced = false;
  /** Where on the canvas a key flies to. */
  pocket = { x: 20, y: 16 };
  /** @type {Effect[]} */
  #running = [];
  #settledBy = 0;
  #window = "";
  #isFresh = true;
  #wasWaiting = new Uint8Array();
  #changed = new Float64Array();

  /** Starts an animation at the next frame, unless the same is still running there. @param {Cell} cell @param {Happening} what */
  add({ row, col }, what) {
    const isTwin = (/** @type {Effect} */ other) =>
      other.row === row && other.col === col && other.what.kind === what.kind;
    if (this.isMotionReduced || this.#running.length >= MOST_AT_ONCE || this.#running.some(isTwin)) return;
    // A door that opens stops rattling.
    if (what.kind === "door") this.#running = this.#running.filter((other) => other.row !== row || other.col !== col);
    this.#running.push({ row, col, what });
  }

  /** Stops everything, so that the next picture simply appears. */
  clear() {
    this.#running = [];
    this.forgetCells();
  }

  /** Makes the next frontier appear without popping in. */
  forgetCells() {
    this.#window = "";
  }

  /** @param {number} now */
  isBusy(now) {
    return this.#running.length > 0 || now < this.#settledBy;
  }

  /** Whether an animation draws the sprite of this cell itself. @param {Cell} cell */
  hides({ row, col }) {
    return this.#running.some(
      (it) => it.row === row && it.col === col && it.what.kind !== "key" && it.what.kind !== "layer",
    );
  }

  /** Says which cells `settling` will be asked about. @param {Int32Array} window */
  watchCells(window) {
    this.#isFresh = this.#window !== String(window);
    if (!this.#isFresh) return;
    this.#window = String(window);
    this.#wasWaiting = new Uint8Array(window[2] * window[3]);
    this.#changed = new Float64Array(window[2] * window[3]).fill(-SETTLE_MS);
  }

  /** How far a cell has come, from 0 to 1, since it joined or left the frontier.
   * @param {number} index @param {boolean} isWaiting @param {number} now */
  settling(index, isWaiting, now) {
    if (this.#wasWaiting[index] !== Number(isWaiting) && !this.#isFresh && !this.isMotionReduced) {
      this.#changed[index] = now;
      this.#settledBy = now + SETTLE_MS;
    }
    this.#wasWaiting[index] = Number(isWaiting);
    return Math.min(1, (now - this.#changed[index]) / SETTLE_MS);
  }

  /** Drops what has ended. @param {number} now */
  update(now) {
    for (const effect of this.#running) effect.start ??= now;
    this.#running = this.#running.filter(({ what, start = now }) => now - start < MILLISECONDS[what.kind]);
  }

  /** How far the hero leans into a fight on the cell that it stands on. @param {Cell} hero @param {number} now */
  lunge(hero, now) {
    const fight = this.#running.find(
      (it) => it.what.kind === "fight" && Math.hypot(it.row - hero.row, it.col - hero.col) < 0.5,
    );
    const t = fight ? (now - (fight.start ?? now)) / MILLISECONDS.fight : 1;
    return t < 0.5 ? -0.45 * Math.abs(Math.cos(t * 3 * Math.PI)) : 0;
  }

  /** @param {PaintContext} paintContext */
  paint(paintContext) {
    for (const effect of this.#running) {
      paintContext.context.save();
      this.#paintOne(
        paintContext,
        effect,
        (paintContext.now - (effect.start ?? paintContext.now)) / MILLISECONDS[effect.what.kind],
      );
      paintContext.context.restore();
    }
  }

  /** @param {PaintContext} paintContext @param {Effect} effect @param {number} t From 0 to 1. */
  #paintOne(paintContext, effect, t) {
    const { context, camera, palette, terrain } = paintContext;
    const { what } = effect;
    const [x, y] = camera.centreOf(effect);
    const size = Math.max(camera.size * 0.88, 16);
    const shake = t < 0.5 ? Math.sin(t * 50) * size * 0.12 * (1 - t) : 0;
    const fading = Math.min(1, 4 * (1 - t));
    if (what.kind === "key") {
      const lift = Math.min(1, t / 0.3);
      const flight = Math.max(0, (t - 0.3) / 0.7) ** 2;
      /** @param {number} from @param {number} to */
      const along = (from, to) => from + (to - from) * flight;
      const [wide, high] = [along(size * (1 + 0.4 * lift), 22), along(y - size * 0.5 * lift, this.pocket.y)];
      drawSprite(context, sprite(what.key), along(x, this.pocket.x), high, wide);
    } else if (what.kind === "fight") {
      const tag = terrain.landmarks.find((it) => it.row === effect.row && it.col === effect.col)?.tag;
      const lunge = t < 0.5 ? 1 + 0.4 * Math.sin(t * 2 * Math.PI) : 1;
      drawSprite(context, sprite(t < 0.5 ? "!" : "beaten", tag), x + shake, y, size * lunge);
      context.globalAlpha = fading;
      paintLabel(paintContext, `+${what.extra}`, x, y - size * (0.7 + 0.6 * t), palette.route);
    } else if (what.kind === "locked") {
      drawSprite(context, sprite(what.lock.key.toUpperCase()), x + shake, y, size);
      context.globalAlpha = fading;
      paintLabel(paintContext, what.label, x, y - size * 0.6 - 10, colourOf(what.lock.key));
    } else if (what.kind === "door") {
      drawSprite(context, sprite("open", what.door), x, y, size);
      context.translate(x - size / 3, y);
      context.transform(1 - 0.85 * t, -0.25 * Math.sin(t * Math.PI), 0, 1, 0, 0);
      drawSprite(context, sprite(what.door), size / 3, 0, size);
    } else {
      context.globalAlpha = 1 - t;
      context.strokeStyle = layerColour(palette, what.layer);
      context.lineWidth = size / 5;
      context.beginPath();
      context.arc(x, y, size * (0.5 + 1.3 * t), 0, 2 * Math.PI);
      context.stroke();
    }
  }
}
