/** The sheets that are on a board, and their moves: the flat board tilting, a new sheet lifting off, one being laid flat.
 * @import { Pose } from "./stack-layout.js"
 * @import { Camera } from "./camera.js"
 * @import { Hero, PaintContext, Scene, SheetScene } from "./types.js" */
import { Sheet } from "./sheet.js";
import { layOut } from "./stack-layout.js";

const [TILT_MS, LIFT_MS, MOVE_MS, FADE_MS, CLIMB_MS] = [900, 1000, 550, 250, 300];
/** So many sheets of pixels read the search in one frame. The others follow in the next. */
const READS = 2;

/** @param {Camera} camera @returns {Pose} */
const flatPose = ({ x, y, size }) => ({ x, y, size, rise: size, lean: 0, opacity: 1 });

export class Stack {
  /** Empty while the board is flat. @type {Sheet[]} */
  sheets = [];
  /** The layer that lay flat in the last frame. @type {number | undefined} */
  #flat;
  #box = "";
  #isBehind = false;
  /** @type {{ hero: Hero, below?: number, since: number } | undefined} */
  #climb;

  /** Whether another frame is needed. @param {number} now */
  isBusy(now) {
    const isMoving = this.sheets.some((sheet) => sheet.progress < 1 || sheet.settling.isBusy(now));
    return this.sheets.length > 0 && (isMoving || this.#isBehind || this.#climb?.below !== undefined);
  }

  /** The sheet of a layer, if it is on show and staying. @param {number | undefined} layer */
  sheetOf(layer) {
    return this.sheets.find(({ scene, target }) => scene.layer === layer && target.opacity > 0);
  }

  /** The sheet at a point, or whose label is there. @param {number} x @param {number} y */
  sheetAt(x, y) {
    return this.sheets.find((sheet) => {
      const { row, col } = sheet.cellAt(x, y);
      return sheet.target.opacity > 0 && sheet.contains({ row, col: Math.max(col, 0) }) && x > sheet.x - 150;
    });
  }

  /** Moves the sheets towards what a scene asks for. @param {PaintContext} paintContext @param {Scene} scene */
  arrange(paintContext, scene) {
    const { camera, effects, maze, now } = paintContext;
    const box = String([camera.width, camera.height, maze.rows, maze.cols]);
    const isSudden = effects.isMotionReduced || box !== this.#box;
    this.#box = box;
    if (isSudden) this.sheets = [];
    const flat = scene.layer ?? this.sheets[0]?.scene.layer ?? 0;
    if (!scene.sheets && !this.sheets.length) {
      this.#flat = flat;
      return;
    }

    const wanted = scene.sheets ?? [{ layer: flat, search: scene.search, landmarks: scene.landmarks }];
    const tilting = !isSudden && !this.sheets.length && wanted.find(({ layer }) => layer === this.#flat);
    if (tilting) this.sheets = [new Sheet(maze, tilting, flatPose(camera))];
    const poses = scene.sheets ? layOut(camera, wanted.length) : [flatPose(camera)];
    const before = this.sheets;
    const isGrowing = wanted.length > before.filter(({ target }) => target.opacity > 0).length;
    const staying = wanted.map((each, index) => {
      const sheet = before.find(({ scene }) => scene.layer === each.layer);
      if (!sheet) return this.#add(paintContext, each, poses[index], isSudden, isGrowing);
      sheet.scene = each;
      sheet.moveTo(poses[index], now, tilting ? TILT_MS : MOVE_MS);
      return sheet;
    });
    const leaving = before.filter((sheet) => !staying.includes(sheet) && sheet.opacity > 0);
    for (const sheet of leaving) sheet.moveTo({ ...sheet.target, opacity: 0 }, now, FADE_MS);
    this.sheets = [...leaving, ...staying];
    for (const sheet of this.sheets) sheet.advance(now);

    const stale = staying.filter((sheet) => sheet.isStale(paintContext)).sort((a, b) => a.readAt - b.readAt);
    const due = stale.filter((sheet, index) => index < READS || !sheet.isPixels || (sheet === before[0] && tilting));
    for (const sheet of due) sheet.read(paintContext);
    this.#isBehind = due.length < stale.length;
    if (!scene.sheets && staying[0].progress === 1) [this.sheets, this.#flat] = [[], flat];
  }

  /** A sheet that makes the stack taller lifts off the one that it was reached from. Any other fades in.
   * @param {PaintContext} paintContext @param {SheetScene} scene @param {Pose} pose @param {boolean} isSudden @param {boolean} isGrowing */
  #add(paintContext, scene, pose, isSudden, isGrowing) {
    const { maze, now } = paintContext;
    const sheet = new Sheet(maze, scene, pose);
    sheet.read(paintContext);
    if (isSudden) return sheet;
    const origin = isGrowing ? sheet.landmarks.find(({ below }) => below >= 0 && this.sheetOf(below)) : undefined;
    const below = origin && this.sheetOf(origin.below);
    if (origin && below) {
      // It waits until the board under it has begun to tilt.
      sheet.liftOff(below, origin, now + (below.lean ? 0 : TILT_MS / 3), LIFT_MS);
    } else {
      Object.assign(sheet, { opacity: 0, target: { ...pose, opacity: 0 } }).moveTo(pose, now, MOVE_MS);
    }
    return sheet;
  }

  /** Where the hero stands, if that is on show. One who changes layer on the spot climbs there.
   * @param {Hero} hero @param {number} now */
  placeHero(hero, now) {
    const last = this.#climb;
    const hasClimbed =
      last && last.hero.layer !== hero.layer && last.hero.row === hero.row && last.hero.col === hero.col;
    const climb = hasClimbed ? { below: last.hero.layer, since: now } : (last ?? { below: undefined, since: now });
    const left = Math.max(0, 1 - (now - climb.since) / CLIMB_MS);
    this.#climb = { hero, since: climb.since, below: left > 0 ? climb.below : undefined };
    const [box, below] = [this.sheetOf(hero.layer)?.spriteAt(hero), this.sheetOf(this.#climb.below)?.spriteAt(hero)];
    return box && below ? [box[0], box[1] + (below[1] - box[1]) * left ** 2, box[2]] : box;
  }
}
