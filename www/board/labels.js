/** Text on the board, and where a label can go without covering anything.
 * @import { PaintContext } from "./types.js" */
import { clamp } from "../dom.js";
import { FONT } from "./sprites.js";

/** How many distances a label tries, and what each further one costs beside the weight of what it would cover. */
const [DISTANCES, PER_DISTANCE] = [24, 0.08];
const WAYS = [0, -1, 1].flatMap((across) => [-1, 1, 0].flatMap((down) => (across || down ? [[across, down]] : [])));

/** @param {CanvasRenderingContext2D} context @param {string} text @param {number} x @param {number} y @param {number} size
 * @param {string} colour @param {number} weight @param {CanvasTextAlign} [align] */
export function write(context, text, x, y, size, colour, weight, align = "center") {
  context.font = `${weight} ${Math.round(size)}px ${FONT}`;
  context.textAlign = align;
  context.fillStyle = colour;
  // What ends near the left edge is squeezed, not cut.
  context.fillText(text, x, y + size * 0.35, align === "right" ? x : undefined);
}

/** Notes a box, by its centre, for labels to keep off. The heavier it is, the further they will go for that.
 * @param {PaintContext} paintContext @param {[x: number, y: number, width: number, height: number, weight: number]} box */
export function keepClear({ obstacles }, ...box) {
  obstacles?.push(box);
}

/** A few words in a pill, kept on the canvas and below the band. With `reach`, the pill goes to the nearest free
 * place that is at least so far from (x, y), and a line leads there.
 * @param {PaintContext} paintContext @param {string} text @param {number} x @param {number} y @param {string} colour @param {number[]} [reach] */
export function paintLabel(paintContext, text, x, y, colour, reach) {
  const { context, camera, palette, obstacles = [] } = paintContext;
  const size = Math.round(clamp(Math.min(camera.size * 0.34, camera.width / 36), 12, 15));
  context.font = `700 ${size}px ${FONT}`;
  const [width, height] = [context.measureText(text).width + size, 1.6 * size];
  /** @param {number} across @param {number} down */
  const onCanvas = (across, down) => [
    clamp(x + across, width / 2 + 1, camera.width - width / 2 - 1),
    clamp(y + down, camera.top + height / 2 + 1, camera.height - height / 2 - 1),
  ];
  let [[middle, level], least] = [onCanvas(0, 0), Number.POSITIVE_INFINITY];
  for (let distance = 0; reach && distance < DISTANCES && distance * PER_DISTANCE < least; distance++) {
    const further = 4 + distance * Math.max(camera.size / 4, 8);
    for (const [across, down] of WAYS) {
      const at = onCanvas(across * (reach[0] + width / 2 + further), down * (reach[1] + height / 2 + further));
      /** @param {number[]} box */
      const covers = ([x, y, wide, high]) =>
        2 * Math.abs(x - at[0]) < width + wide && 2 * Math.abs(y - at[1]) < height + high;
      const cost = obstacles.reduce((sum, box) => sum + (covers(box) ? box[4] : 0), distance * PER_DISTANCE);
      if (cost < least) [[middle, level], least] = [at, cost];
    }
  }
  context.lineWidth = 2;
  context.strokeStyle = colour;
  if (reach) {
    context.beginPath();
    context.moveTo(clamp(middle, x - reach[0], x + reach[0]), clamp(level, y - reach[1], y + reach[1]));
    context.lineTo(clamp(x, middle - width / 2 + size, middle + width / 2 - size), level);
    context.stroke();
  }
  context.beginPath();
  context.roundRect(middle - width / 2, level - height / 2, width, height, size);
  context.fillStyle = palette.paper;
  context.fill();
  context.stroke();
  write(context, text, middle, level, size, palette.ink, 700);
  keepClear(paintContext, middle, level, width, height, 20);
}
