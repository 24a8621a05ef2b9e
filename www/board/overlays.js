/** What is drawn over the cells: routes, rings and labels.
 * @import { PaintContext, Mark, Route, Scene } from "./types.js" */
import { clamp } from "../dom.js";
import { write } from "./cells.js";
import { FONT } from "./sprites.js";

/** A route keeps to its right, so that the way back from a key runs beside the way there.
 * @param {PaintContext} paintContext @param {Route} route */
export function paintRoute({ context, camera, palette }, { path, best, faint }) {
  const { size } = camera;
  const lane = best ? 0.34 : 0.17;
  const last = path.length - 2;
  context.beginPath();
  let [drawnX, drawnY] = [Number.NaN, Number.NaN];
  /** @param {number} row @param {number} col */
  const lineTo = (row, col) => {
    const [x, y] = [camera.x + (col + 0.5) * size, camera.y + (row + 0.5) * size];
    if (Math.abs(x - drawnX) + Math.abs(y - drawnY) < 2) return;
    context.lineTo(x, y);
    [drawnX, drawnY] = [x, y];
  };
  for (let at = 0; at <= last && last > 0; at += 2) {
    const [row, col] = [path[at], path[at + 1]];
    const [from, to] = [Math.max(at, 2), Math.min(at + 2, last)];
    const [inDown, inRight] = [path[from] - path[from - 2], path[from + 1] - path[from - 1]];
    const [outDown, outRight] = [path[to] - path[to - 2], path[to + 1] - path[to - 1]];
    if (inDown !== outDown && inRight !== outRight) {
      lineTo(row + lane * (inRight + outRight), col - lane * (inDown + outDown));
    } else if (inDown !== outDown || inRight !== outRight || at === 0 || at === last) {
      lineTo(row + lane * inRight, col - lane * inDown);
      lineTo(row + lane * outRight, col - lane * outDown);
    }
  }
  const width = clamp(size * 0.1, 2, 6);
  context.save();
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width;
  context.globalAlpha = faint ? 0.55 : 1;
  context.strokeStyle = best ? palette.best : palette.route;
  if (best && size >= 10) context.setLineDash([width * 1.5, width * 2]);
  context.stroke();
  context.restore();
}

/** @param {PaintContext} paintContext @param {Mark} mark @param {Scene["hero"]} hero A label keeps off it. */
export function paintMark(paintContext, mark, hero) {
  const { context, camera, palette } = paintContext;
  const [x, y] = camera.centreOf(mark);
  const side = Math.max(camera.size, 20);
  const colour = palette[mark.tone ?? "route"];
  context.beginPath();
  context.roundRect(x - side / 2, y - side / 2, side, side, side / 5);
  for (const [width, stroke] of /** @type {const} */ ([
    [5, palette.floor],
    [3, colour],
  ])) {
    context.lineWidth = width;
    context.strokeStyle = stroke;
    context.stroke();
  }
  if (mark.label)
    paintLabel(paintContext, mark.label, x, y + (hero && hero.row < mark.row ? 1 : -1) * (side / 2 + 14), colour);
}

/** A few words in a pill, kept on the canvas. @param {PaintContext} paintContext @param {string} text @param {number} x @param {number} y @param {string} colour */
export function paintLabel({ context, camera, palette }, text, x, y, colour) {
  const size = Math.round(clamp(camera.size * 0.38, 12, 17));
  context.font = `700 ${size}px ${FONT}`;
  const width = context.measureText(text).width + size;
  const [middle, level] = [clamp(x, width / 2, camera.width - width / 2), Math.max(y, size)];
  context.beginPath();
  context.roundRect(middle - width / 2, level - size * 0.8, width, size * 1.6, size);
  context.fillStyle = palette.paper;
  context.fill();
  context.lineWidth = 2;
  context.strokeStyle = colour;
  context.stroke();
  write(context, text, middle, level, size, palette.ink, 700);
}
