/** Paints one frame of a board, on the page or for export.
 * @import { PaintContext, Scene } from "./types.js" */
import { DETAILED, NUMBERED_RIM } from "./camera.js";
import { paintCells, write } from "./cells.js";
import { paintFlat } from "./flat.js";
import { paintMark, paintRoute } from "./overlays.js";

/** @param {PaintContext} paintContext @param {Scene} scene */
export function paint(paintContext, scene) {
  const { context, camera, palette, effects, terrain, now } = paintContext;
  const { size, rim, ratio } = camera;
  effects.update(now);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, camera.width, camera.height);

  context.save();
  if (camera.isZoomed) {
    context.beginPath();
    context.rect(0, camera.top, camera.width, camera.height);
    context.clip();
  }
  context.beginPath();
  context.roundRect(camera.x - rim, camera.y - rim, camera.cols * size + 2 * rim, camera.rows * size + 2 * rim, 9);
  context.fillStyle = palette.wall;
  context.fill();
  if (rim === NUMBERED_RIM) paintAxes(paintContext);
  const ground = size >= DETAILED ? paintCells(paintContext, scene) : paintFlat(paintContext, scene);
  for (const route of scene.routes ?? []) paintRoute(paintContext, route);
  ground.finish();
  if (scene.hero) {
    const [x, y] = camera.centreOf(scene.hero);
    const aside = scene.costs && size >= 18 ? size * 0.1 : 0;
    terrain.stamp(
      context,
      camera,
      "hero",
      "",
      x + aside + size * effects.lunge(scene.hero, now),
      y + aside,
      Math.max(size * 0.86 - 1.4 * aside, 16),
    );
  }
  context.restore();
  for (const mark of scene.marks ?? []) paintMark(paintContext, mark, scene.hero);
  effects.paint(paintContext);
}

/** Row and column numbers on the rim, so that "(2, 5)" can be found. @param {PaintContext} paintContext */
function paintAxes({ context, camera }) {
  const colour = "#b4bac6";
  for (let col = 0; col < camera.cols; col++)
    write(context, String(col), camera.centreOf({ row: 0, col })[0], camera.y - camera.rim / 2, 11, colour, 500);
  for (let row = 0; row < camera.rows; row++)
    write(context, String(row), camera.x - camera.rim / 2, camera.centreOf({ row, col: 0 })[1], 11, colour, 500);
}
