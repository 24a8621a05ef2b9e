/** Paints a board whose cells are too small for more than a colour each.
 * @import { PaintContext, Scene } from "./types.js" */
import { Camera } from "./camera.js";
import { colourOf } from "./sprites.js";

const MOST_SPRITES = 160;
const MOST_DOTS = 5000;

/** @param {Pick<PaintContext, "context" | "camera" | "terrain" | "palette">} paintContext @param {Scene} scene @param {number} spriteSize */
export function paintFlat({ context, camera, terrain, palette }, scene, spriteSize = 16) {
  const { size } = camera;
  const window = camera.window();
  const [top, left, rows, cols, stride] = window;
  const [height, width] = [Math.min(rows * stride, camera.rows - top), Math.min(cols * stride, camera.cols - left)];
  /** @type {[number, number, number, number]} */
  const area = [camera.x + left * size, camera.y + top * size, width * size, height * size];
  context.imageSmoothingEnabled = false;
  context.clearRect(...area);
  context.drawImage(terrain.ground(palette), left, top, width, height, ...area);
  if (scene.search) {
    context.globalAlpha = scene.faded ? 0.3 : 1;
    context.drawImage(terrain.drawable(scene.search.pixels(window, palette.bytes)), ...area);
    context.globalAlpha = 1;
  }
  return {
    /** What lies over the routes: sprites while they are few, else dots, thinned out if need be. */
    finish() {
      const inView = terrain.landmarks.filter(
        ({ row, col }) => row >= top && row < top + height && col >= left && col < left + width,
      );
      const asSprites = spriteSize > 0 && inView.length <= MOST_SPRITES;
      const dot = Math.max(size * 0.7, spriteSize ? 3 : 2);
      const every = Math.ceil(inView.length / (spriteSize ? MOST_DOTS : MOST_SPRITES));
      inView.forEach((landmark, index) => {
        const { symbol, tag } = landmark;
        if (asSprites || (spriteSize && symbol === "@")) {
          terrain.stamp(context, camera, symbol, tag, ...camera.centreOf(landmark), spriteSize);
        } else if (index % every === 0) {
          const [x, y] = camera.centreOf(landmark);
          context.fillStyle = symbol === "@" ? palette.route : colourOf(symbol);
          context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
        }
      });
    },
  };
}

/** Paints the whole maze small, filling a canvas that is shown at `width` x `height`.
 * @param {Pick<PaintContext, "context" | "maze" | "terrain" | "palette">} paintContext @param {Scene} scene
 * @param {[width: number, height: number, rim: number]} box */
export function paintThumbnail({ context, maze, terrain, palette }, scene, [width, height, rim]) {
  const ratio = context.canvas.width / width;
  const camera = new Camera(maze.rows, maze.cols);
  camera.fit(width, height, ratio, 0, rim);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.fillStyle = palette.wall;
  context.fillRect(0, 0, width, height);
  return paintFlat({ context, camera, terrain, palette }, scene, 0);
}
