/** The board as a PNG, and a range of steps as a GIF. Both use the page's own painter.
 * @import { Scene } from "../../board/types.js"
 * @import { Moment } from "../../watch/projection.js"
 * @import { Words } from "../../words/index.js"
 * @import { Maze } from "../../engine/types.js" */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { Camera, RIM } from "../../board/camera.js";
import { Effects } from "../../board/effects.js";
import { paint } from "../../board/paint.js";
import { Stack } from "../../board/stack.js";
import { stackAspect } from "../../board/stack-layout.js";
import { blankCanvas, Terrain } from "../../board/terrain.js";
import { clamp } from "../../dom.js";
import { legsOf } from "../../watch/legs.js";
import { animateSince, momentOf, sceneOf } from "../../watch/projection.js";
import { Sheets } from "../../watch/sheets.js";
import { Track } from "../../watch/track.js";
import { sitePalette } from "../site-palette.js";

/** @typedef {Omit<import("../types.js").State, "maze"> & { maze: Maze }} State */

const FRAME_MS = 80;
/** A longer range takes several steps a frame. */
const MOST_FRAMES = 200;
const LAST_FRAME_MS = 2000;

const yieldToBrowser = () => new Promise((resume) => setTimeout(resume));

/** A canvas of about `longest` pixels on its longer side, and a function that paints a scene on it.
 * @param {State["maze"]} maze @param {number} longest @param {number} ratio @param {number} sheets The most that it is to hold. */
function exportCanvas(maze, longest, ratio, sheets) {
  const margin = 2 * RIM + 16;
  const fitted = Math.min(56, (longest - margin) / Math.max(maze.rows, maze.cols));
  const size = fitted >= 1 ? Math.floor(fitted) : fitted;
  const flat = [maze.cols, maze.rows].map((cells) => Math.ceil(cells * size) + margin);
  const tall = [longest, Math.round(clamp(longest / stackAspect(maze, sheets), 0.4 * longest, longest))];
  const [width, height] = sheets > 1 ? tall : flat;
  const context = blankCanvas(width * ratio, height * ratio);
  const camera = new Camera(maze.rows, maze.cols);
  camera.fit(width, height, ratio, 0, margin / 2);
  camera.rim = RIM;
  const paintContext = {
    context,
    maze,
    camera,
    terrain: new Terrain(maze),
    palette: sitePalette(),
    effects: new Effects(),
    stack: new Stack(),
  };
  if (sheets === 1) paintContext.effects.pocket = { x: 0, y: -20 };
  /** @param {Scene} scene @param {number} now */
  const draw = (scene, now) => {
    paint({ ...paintContext, now }, scene);
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = paintContext.palette.paper;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "source-over";
  };
  return { ...paintContext, draw };
}

/** Makes a stack of a scene, if it has several layers. @param {Words} words @param {Moment} moment @param {Scene} scene @param {Sheets} sheets @param {number} [now] */
function stacked(words, moment, scene, sheets, now) {
  const routes = scene.routes?.map((route) => ({ ...route, legs: legsOf(moment, route.path) }));
  return { ...scene, routes, sheets: sheets.of(words, moment, scene, now) };
}

/** Calls `use` with a search that has reached `position` or, with its verdict, its end.
 * @template T @param {State} state @param {number} position @param {AbortSignal} signal @param {(track: Track) => Promise<T>} use */
async function withTrack(state, position, signal, use) {
  const track = new Track(state.maze, state, () => {});
  try {
    do {
      track.explore(8);
      await yieldToBrowser();
    } while (!signal.aborted && (track.answer ? track.isJudging : track.total <= position));
    return signal.aborted ? undefined : await use(track);
  } finally {
    track.dispose();
  }
}

/** To foil fingerprinting, a browser may answer with other pixels than were drawn. */
export function canReadCanvas() {
  const context = blankCanvas(1, 1);
  context.fillStyle = "rgb(40 120 200)";
  context.fillRect(0, 0, 1, 1);
  const { data } = context.getImageData(0, 0, 1, 1);
  return [40, 120, 200].every((byte, channel) => Math.abs(data[channel] - byte) < 8);
}

/** Without a position, the bare maze. @param {Words} words @param {State} state @param {State["place"]} place @param {AbortSignal} signal */
export function png(words, state, { position, move, layer, parents }, signal) {
  return withTrack(state, position ?? 0, signal, (track) => {
    const moment = momentOf(track, position ?? 0, move);
    const isStacked = state.view === "stack" && typeof layer !== "number";
    const followed = isStacked || moment.isEnd || moment.wrongTurn ? undefined : moment.summary.current?.layer;
    const view = { layer: layer === "all" ? undefined : (layer ?? followed), isStill: true, isStacked };
    const flat = position === undefined ? {} : { ...sceneOf(words, moment, view), parents };
    /** @type {Scene} */
    const scene = isStacked ? stacked(words, moment, flat, new Sheets()) : flat;
    const longest = state.maze.cols > 100 || state.maze.rows > 100 ? 1100 : 900;
    const { context, draw } = exportCanvas(state.maze, longest, 2, scene.sheets?.length ?? 1);
    draw(scene, 0);
    return new Promise((/** @type {BlobCallback} */ resolve) => context.canvas.toBlob(resolve));
  });
}

/** @param {Words} words @param {State} state @param {[number, number]} range @param {(share: number) => void} progress @param {AbortSignal} signal */
export function gif(words, state, [from, to], progress, signal) {
  return withTrack(state, to, signal, async (track) => {
    const last = Math.min(to, track.total);
    const layers = state.view === "stack" ? momentOf(track, last).summary.layers : 1;
    const { context, effects, draw } = exportCanvas(state.maze, 640, 1, layers);
    const { width, height } = context.canvas;
    const sheets = new Sheets();
    const first = Math.min(from, last);
    // A short range has three frames a step, so that its animations can be seen.
    const frames = clamp(3 * (last - first), 1, MOST_FRAMES);
    const encoder = GIFEncoder();
    let shown = first;
    for (let frame = 0; frame <= frames; frame++) {
      const moment = momentOf(track, first + Math.floor(((last - first) * frame) / frames));
      // The last frame stands, so nothing may be moving in it.
      effects.isMotionReduced = frame === frames;
      if (frame === frames) effects.clear();
      else if (moment.position > shown) animateSince(effects, words, shown, moment);
      shown = moment.position;
      const [scene, now] = [sceneOf(words, moment, { isStill: false, isStacked: layers > 1 }), frame * FRAME_MS];
      draw(layers > 1 ? stacked(words, moment, scene, sheets, now) : scene, now);
      const { data } = context.getImageData(0, 0, width, height);
      const palette = quantize(data, 128);
      encoder.writeFrame(applyPalette(data, palette), width, height, {
        palette,
        delay: frame === frames ? LAST_FRAME_MS : FRAME_MS,
      });
      progress(frame / frames);
      await yieldToBrowser();
      if (signal.aborted) return undefined;
    }
    encoder.finish();
    return new Blob([encoder.bytes()], { type: "image/gif" });
  });
}
