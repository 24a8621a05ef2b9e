/** The sprites, as vectors in a box of 24 x 24, for the canvas and for the DOM alike. */
import { svg } from "../dom.js";

/** A path with its colour. With a width it is stroked, else filled. @typedef {[d: string, colour: string, width?: number]} Shape */
/** @typedef {{ shapes: Shape[], label?: [text: string, x: number, y: number, size: number] }} Sprite */

export const FONT = "system-ui, sans-serif";
const WHITE = "#fff";
const DARK = "#22262e";
// In this order b, g, r and y come out blue, green, red and yellow, as in HDU 1885.
const KEY_COLOURS = ["#7c3aed", "#1d5fd8", "#be185d", "#0e7490", "#c2410c", "#57611b", "#15803d", "#c81e1e"];

/** A key and its door share this. @param {string} symbol */
export function colourOf(symbol) {
  if (symbol === "!") return "#1b8a4f";
  if (symbol === "*") return "#d6336c";
  if (symbol <= "9" || symbol === "y" || symbol === "Y") return "#a86800";
  const letter = symbol.toLowerCase();
  return KEY_COLOURS[letter === "r" ? 7 : (letter.charCodeAt(0) - 97) % KEY_COLOURS.length];
}

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const ARCH = "M4 22V10a8 8 0 0 1 16 0v12z";
const SHAFT = "M13 13l8 8M17 17l-2.5 2.5M20.5 20.5l-2 2";
const COIL = "M15 6C5 4 4 11 11 12.5s6 9-6 7";
const SLUMP = "M3 17q3-4 6 0t7 0";

/** The sprite of a tile's symbol, of `hero`, or of `open` (a door's frame) or `beaten` (a snake).
 * @param {string} name @param {string | number} [tag] A snake's number, an open door's letter, or how many of a key. @returns {Sprite} */
export function sprite(name, tag = "") {
  const colour = colourOf(name === "open" ? String(tag) : name);
  /** @param {number} y @param {string} fill @returns {Pick<Sprite, "label"> & { badge: Shape[] }} */
  const number = (y, fill) =>
    tag
      ? { badge: [[disc(19, y, 4.8), fill]], label: [String(tag), 19, y, Number(tag) > 9 ? 5.5 : 7.5] }
      : { badge: [] };
  switch (name) {
    case "hero":
      return {
        shapes: [
          [disc(12, 12, 10.5), WHITE],
          [disc(12, 12, 9.5), "#c8542b"],
          ["M5.5 14a6.5 5 0 0 1 13 0a6.5 6 0 0 1-13 0", "#ffe3c4"],
          ["M3.8 9Q12 4.5 20.2 9", "#ffc53d", 2],
          [disc(9.3, 13.8, 1.2) + disc(14.7, 13.8, 1.2), DARK],
          ["M10.5 17q1.5 1 3 0", DARK, 0.8],
        ],
      };
    case "@":
      return {
        shapes: [
          [disc(12, 12, 7.5), WHITE, 4],
          [disc(12, 12, 7.5), "#c8542b", 2.2],
          [disc(12, 12, 3.2), "#c8542b"],
        ],
      };
    case "*":
      return {
        shapes: [
          ["M6 21V3M6 4h14l-4 4.5 4 4.5H6", WHITE, 3.6],
          ["M6 3.5h15l-4.5 5 4.5 5H6", colour],
          ["M6 21V3", DARK, 2],
        ],
      };
    case "!": {
      const { badge, label } = number(19, "#14532d");
      /** @type {Shape[]} */
      const body = [
        [COIL, WHITE, 5.6],
        [disc(16, 6.2, 4.4), WHITE],
        ["M19 7l3.5 1", "#d6336c", 1.2],
        [COIL, colour, 3.8],
        [disc(16, 6.2, 3.5), colour],
        [disc(16.6, 5.4, 1.3), WHITE],
        [disc(17, 5.4, 0.6), DARK],
      ];
      return { shapes: [...body, ...badge], label };
    }
    case "beaten": {
      const { badge, label } = number(6.5, "#535b69");
      /** @type {Shape[]} */
      const body = [
        [SLUMP, WHITE, 5.4],
        [disc(18, 17, 4.6), WHITE],
        [SLUMP, "#7d9486", 3.6],
        [disc(18, 17, 3.7), "#7d9486"],
        ["M16.7 15.7l2.6 2.6m0-2.6l-2.6 2.6", DARK, 1],
      ];
      return { shapes: [...body, ...badge], label };
    }
    case "open":
      return {
        shapes: [
          [ARCH.slice(0, -1), WHITE, 3.4],
          [ARCH.slice(0, -1), colour, 1.8],
          ["M4 22V9l5-3v18z", colour],
        ],
      };
  }
  if (name >= "A" && name <= "Z")
    return {
      shapes: [
        [ARCH, WHITE, 2],
        [ARCH, colour],
      ],
      label: [name, 12, 13, 12],
    };
  return {
    shapes: [
      [SHAFT, WHITE, 4.6],
      [disc(9, 9, 8.2), WHITE],
      [SHAFT, colour, 2.8],
      [disc(9, 9, 7.3), colour],
    ],
    label: tag ? [`${tag}${name}`, 9, 8.8, Number(tag) > 9 ? 7 : 9.5] : [name, 9, 8.8, 11],
  };
}

/** Draws a sprite `size` wide around (x, y).
 * @param {CanvasRenderingContext2D} context @param {Sprite} drawing @param {number} x @param {number} y @param {number} size */
export function drawSprite(context, { shapes, label }, x, y, size) {
  context.save();
  context.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  context.lineCap = context.lineJoin = "round";
  for (const [d, colour, width] of shapes) {
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = width ?? 1;
    if (width) context.stroke(new Path2D(d));
    else context.fill(new Path2D(d));
  }
  if (label) {
    context.font = `700 ${label[3]}px ${FONT}`;
    context.textAlign = "center";
    context.textBaseline = "alphabetic";
    context.fillStyle = WHITE;
    context.fillText(label[0], label[1], label[2] + label[3] * 0.34);
  }
  context.restore();
}

/** A sprite for the DOM. It is decoration: whoever uses it gives the words. @param {Sprite} drawing */
export function icon({ shapes, label }) {
  const paths = shapes.map(([d, colour, width]) =>
    svg("path", width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour }),
  );
  const text = label && svg("text", { x: label[1], y: label[2] + label[3] * 0.34, "font-size": label[3] }, label[0]);
  return svg("svg", { class: "sprite", viewBox: "0 0 24 24", "aria-hidden": "true" }, ...paths, text);
}
