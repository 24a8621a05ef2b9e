/** The board's colours, read from the style sheet so that themes and a host's CSS variables reach the canvas. */
import { h } from "../dom.js";

/** A shade is a layer's hue times this, plus how deep its cost makes it. `src/wasm/paint.rs` agrees. */
const DEPTHS = 16;
/** The hues after the first, which the theme sets. None is near the frontier's yellow or the route's rust. */
const HUES = ["#12a594", "#8e5ee8", "#4ca830", "#e05aa8", "#4f5fe0", "#00a2c7", "#7d8796"];
const ROLES = /** @type {const} */ (["paper", "ink", "wall", "floor", "mud", "frontier", "expanded", "route", "best"]);

/** @typedef {Record<(typeof ROLES)[number], string> & { shades: string[], bytes: Uint8Array, rgb: (colour: string) => number[] }} Palette */

/** The colour that stands for a layer. @param {Palette} palette @param {number} layer */
export function layerColour(palette, layer) {
  return [palette.expanded, ...HUES][layer % (HUES.length + 1)];
}

/** Invisible elements, each in one colour. They have a transition, which is how a change is noticed.
 * @param {() => void} changed */
export function colourProbes(changed) {
  const probes = ROLES.map((role) => {
    const probe = h("i");
    probe.style.color = `var(--${role})`;
    return probe;
  });
  return h("span", { class: "probes", ontransitionend: changed }, ...probes);
}

/** @param {Element} probes @returns {Palette} */
export function readPalette(probes) {
  const pixel = /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true })
  );
  /** @param {string} colour */
  const rgb = (colour) => {
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  };
  const roles = /** @type {Record<(typeof ROLES)[number], string>} */ (
    Object.fromEntries(ROLES.map((role, index) => [role, getComputedStyle(probes.children[index]).color]))
  );
  const floor = rgb(roles.floor);
  const ramp = [roles.expanded, ...HUES].map(rgb).flatMap((hue) =>
    Array.from({ length: DEPTHS }, (_, depth) => {
      const share = 0.26 + (0.42 * depth) / DEPTHS;
      return hue.map((channel, index) => Math.round(channel * share + floor[index] * (1 - share)));
    }),
  );
  const bytes = Uint8Array.from([...ramp, rgb(roles.frontier)].flatMap((colour) => [...colour, 255]));
  return { ...roles, shades: ramp.map((colour) => `rgb(${colour})`), bytes, rgb };
}
