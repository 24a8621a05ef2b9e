/** Paints a board whose cells are large enough for sprites and numbers.
 * @import { PaintContext, Scene } from "./types.js" */
import { FONT } from "./sprites.js";

/** The fields of a cell's record, as `src/wasm/paint.rs` writes them. */
const [SHADE, WAITING, COST, ESTIMATE, PARENT, SPENT, ENTERED, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7];
const ON_FRONTIER = "#22262e";

/** @param {PaintContext} paintContext @param {Scene} scene */
export function paintCells(paintContext, scene) {
  const { context, camera, maze, palette, effects } = paintContext;
  const { size, ratio } = camera;
  const window = camera.window();
  const [top, left, rows, cols] = window;
  const records = scene.search?.cells(window);
  const line = size >= 16 ? Math.max(1, Math.floor(ratio)) / ratio : 0;
  /** @param {(at: number, x: number, y: number, symbol: string) => void} visit */
  const eachOpenCell = (visit) => {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const symbol = maze.grid[top + row][left + col];
        if (symbol !== "#")
          visit((row * cols + col) * FIELDS, camera.x + (left + col) * size, camera.y + (top + row) * size, symbol);
      }
    }
  };
  effects.watchCells(window);
  eachOpenCell((at, x, y, symbol) => {
    // The wall lies under the whole grid, and must not show through.
    if (palette.rgba[symbol === "~" ? "mud" : "floor"][3] < 255) context.clearRect(x, y, size, size);
    context.fillStyle = symbol === "~" ? palette.mud : palette.floor;
    context.fillRect(x, y, size, size);
    if (records) {
      context.globalAlpha = scene.faded ? 0.3 : symbol === "~" ? 0.55 : 1;
      paintState(paintContext, scene, records, at, x, y);
    }
    context.globalAlpha = 0.16;
    context.fillStyle = palette.wall;
    context.fillRect(x + size - line, y, line, size);
    context.fillRect(x, y + size - line, size - line, line);
    context.globalAlpha = 1;
    if (symbol === "~") paintMud(paintContext, x, y, !records || !scene.costs || records[at + COST] < 0);
  });
  if (records && scene.parents) {
    eachOpenCell((at, x, y) => paintParent(paintContext, records[at + PARENT], x + size / 2, y + size / 2));
  }
  return {
    /** What lies over the routes. */
    finish() {
      const hasCosts = Boolean(records && scene.costs && size >= 18);
      paintLandmarks(paintContext, window, scene.items?.(window) ?? records, hasCosts);
      if (records && hasCosts)
        eachOpenCell((at, x, y, symbol) => paintCost(paintContext, scene, records, at, x, y, symbol));
    },
  };
}

/** Expanded is a shade; the frontier pops in over it, and fades when it is taken out.
 * @param {PaintContext} paintContext @param {Scene} scene @param {Int32Array} records @param {number} at @param {number} x @param {number} y */
function paintState({ context, camera: { size }, palette, effects, now }, scene, records, at, x, y) {
  const isExpanded = records[at + SHADE] >= 0;
  const isWaiting = records[at + WAITING] > 0;
  const progress = effects.settling(at / FIELDS, isWaiting, now);
  if (isExpanded) {
    context.fillStyle = palette.shades[records[at + SHADE]];
    context.fillRect(x, y, size, size);
  }
  if (scene.faded || (!isWaiting && progress === 1)) return;
  // Where another layer has been, its shade still shows around the frontier.
  const side = size * (isExpanded && isWaiting ? 0.66 : 1) * (isWaiting ? 1 - (1 - progress) ** 3 : 1 - 0.5 * progress);
  if (!isWaiting) context.globalAlpha *= 1 - progress;
  context.fillStyle = palette.frontier;
  context.beginPath();
  context.roundRect(x + (size - side) / 2, y + (size - side) / 2, side, side, side < size ? side / 4 : 0);
  context.fill();
}

/** @param {PaintContext} paintContext @param {number} x @param {number} y @param {boolean} hasRoom */
function paintMud({ context, camera: { size }, maze, palette }, x, y, hasRoom) {
  context.strokeStyle = "#9a7b45";
  context.lineWidth = Math.max(1, size / 22);
  context.beginPath();
  context.moveTo(x + size * 0.18, y + size * 0.85);
  for (const [index, rise] of [-1, 1, -1, 1].entries()) {
    context.quadraticCurveTo(
      x + size * (0.26 + 0.16 * index),
      y + size * (0.85 + 0.09 * rise),
      x + size * (0.34 + 0.16 * index),
      y + size * 0.85,
    );
  }
  context.stroke();
  if (hasRoom && size >= 22)
    write(context, `×${maze.rules.mud}`, x + size / 2, y + size * 0.47, size * 0.32, palette.ink, 500);
}

/** An arrow across the edge towards the parent. @param {PaintContext} paintContext @param {number} direction @param {number} x @param {number} y */
function paintParent({ context, camera: { size }, palette }, direction, x, y) {
  if (direction < 0) return;
  context.save();
  context.translate(x, y);
  context.rotate((direction * Math.PI) / 2);
  context.scale(size / 24, size / 24);
  context.fillStyle = palette.ink;
  context.fill(new Path2D("M0-15.5l3 4H.7V-8H-.7v-3.5H-3z"));
  context.restore();
}

/** @param {PaintContext} paintContext @param {Int32Array} window @param {Int32Array | undefined} records @param {boolean} hasCosts */
function paintLandmarks({ context, camera, terrain, effects }, [top, left, rows, cols], records, hasCosts) {
  for (const landmark of terrain.landmarks) {
    const { row, col, symbol, tag } = landmark;
    if (row < top || row >= top + rows || col < left || col >= left + cols || effects.hides(landmark)) continue;
    const at = ((row - top) * cols + col - left) * FIELDS;
    const isSpent = Boolean(records?.[at + SPENT]);
    const isDoor = symbol >= "A" && symbol <= "Z";
    const isOpen = isDoor && isSpent && Boolean(records?.[at + ENTERED]);
    const [x, y] = camera.centreOf(landmark);
    // With a cost in its corner, a sprite moves aside.
    const aside = hasCosts && records && records[at + COST] >= 0 ? camera.size * 0.1 : 0;
    context.globalAlpha = isSpent && !isDoor && symbol !== "!" ? 0.4 : 1;
    const name = isOpen ? "open" : isSpent && symbol === "!" ? "beaten" : symbol;
    terrain.stamp(context, camera, name, isOpen ? symbol : tag, x + aside, y + aside, camera.size * 0.88 - 1.6 * aside);
  }
  context.globalAlpha = 1;
}

/** @param {PaintContext} paintContext @param {Scene} scene @param {Int32Array} records @param {number} at @param {number} x @param {number} y @param {string} symbol */
function paintCost({ context, camera, palette }, { hero, parents }, records, at, x, y, symbol) {
  const { size } = camera;
  const [cost, estimate] = [records[at + COST], records[at + ESTIMATE]];
  if (cost < 0) return;
  const isWaiting = records[at + WAITING] > 0;
  const ink = isWaiting ? ON_FRONTIER : palette.ink;
  const text = String(estimate < 0 ? cost : cost + estimate);
  const under = camera.cellAt(x + size / 2, y + size / 2);
  const isShared = !".~".includes(symbol) || (hero?.row === under.row && hero.col === under.col);
  const halo = symbol === "~" ? undefined : isWaiting ? palette.frontier : palette.shades[records[at + SHADE]];
  const fitted = Math.min(parents ? 0.36 : 0.44, 1.35 / text.length) * size;
  if (isShared) {
    const small = Math.min(fitted, size * 0.3);
    write(context, text, x + 2 + small * 0.3 * text.length, y + 1 + small * 0.6, small, ink, 700, halo);
  } else if (estimate >= 0 && size >= 30) {
    const sum = `${cost}+${estimate}`;
    write(context, sum, x + size / 2, y + size * 0.25, Math.min(0.29, 1.25 / sum.length) * size, ink, 500, halo);
    write(context, text, x + size / 2, y + size * 0.64, fitted, ink, 700, halo);
  } else {
    write(context, text, x + size / 2, y + size / 2, fitted, ink, isWaiting ? 700 : 600, halo);
  }
}

/** Centred text. A halo keeps it legible over a route.
 * @param {CanvasRenderingContext2D} context @param {string} text @param {number} x @param {number} y
 * @param {number} size @param {string} colour @param {number} weight @param {string} [halo] */
export function write(context, text, x, y, size, colour, weight, halo) {
  context.font = `${weight} ${Math.round(size)}px ${FONT}`;
  context.textAlign = "center";
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = size / 4;
    context.lineJoin = "round";
    context.strokeText(text, x, y + size * 0.35);
  }
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.35);
}
