/** The board's colours, read from the style sheet so that themes and a host's CSS variables reach the canvas. */
import { clamp, h } from "../dom.js";

/** A shade is a layer's hue times this, plus how deep its cost makes it. `src/wasm/paint.rs` agrees. */
const DEPTHS = 16;
/** The hues after the first, which the theme sets. None is near the frontier's yellow or the route's rust. */
const HUES = [0x12a594, 0x8e5ee8, 0x4ca830, 0xe05aa8, 0x4f5fe0, 0x00a2c7, 0x7d8796].map((hue) => [
  hue >> 16,
  (hue >> 8) & 255,
  hue & 255,
  255,
]);
const ROLES = /** @type {const} */ (["paper", "ink", "wall", "floor", "mud", "frontier", "expanded", "route", "best"]);

/** @typedef {(typeof ROLES)[number]} Role */
/** Red, green, blue and opacity, each from 0 to 255. @typedef {number[]} Rgba */
/** `bytes` has each shade and then the frontier's colour, for the engine.
 * @typedef {Record<Role, string> & { rgba: Record<Role, Rgba>, shades: string[], bytes: Uint8Array }} Palette */

/** @param {Rgba} rgba */
const css = ([red, green, blue, opacity]) => `rgb(${red} ${green} ${blue} / ${opacity / 255})`;

/** The colour that stands for a layer. @param {Palette} palette @param {number} layer */
export function layerColour(palette, layer) {
  return css([palette.rgba.expanded, ...HUES][layer % (HUES.length + 1)]);
}

/** Invisible elements, each in one colour. They have a transition, which is how a change is noticed.
 * @param {() => void} changed */
export function colourProbes(changed) {
  const probes = ROLES.map((role) => {
    const probe = h("i");
    // Mixing turns a colour of any notation into sRGB. Reading it back from a canvas would not do: to foil
    // fingerprinting, some browsers answer with random pixels.
    probe.style.color = `color-mix(in srgb, var(--${role}), var(--${role}))`;
    return probe;
  });
  return h("span", { class: "probes", ontransitionend: changed }, ...probes);
}

/** @param {string} computed `color(srgb ...)`, or from older browsers `rgb(...)`. @returns {Rgba} */
function channelsOf(computed) {
  const [red = 0, green = 0, blue = 0, opacity = 1] = (computed.match(/-?[\d.]+(e-?\d+)?|none/g) ?? []).map(Number);
  const scale = computed.startsWith("rgb") ? 1 : 255;
  return [red * scale, green * scale, blue * scale, opacity * 255].map((byte) => clamp(Math.round(byte) || 0, 0, 255));
}

/** A `share` of `top` laid over `ground`, either of which may be translucent. @param {Rgba} top @param {Rgba} ground @param {number} share */
function blend(top, ground, share) {
  const above = (share * top[3]) / 255;
  const below = ((1 - above) * ground[3]) / 255;
  const mixed = [0, 1, 2].map((channel) => (top[channel] * above + ground[channel] * below) / (above + below || 1));
  return [...mixed, 255 * (above + below)].map(Math.round);
}

/** @param {Element} probes @returns {Palette} */
export function readPalette(probes) {
  /** @template T @param {(role: Role, index: number) => T} value */
  const byRole = (value) =>
    /** @type {Record<Role, T>} */ (Object.fromEntries(ROLES.map((role, index) => [role, value(role, index)])));
  const rgba = byRole((_, index) => channelsOf(getComputedStyle(probes.children[index]).color));
  const ramp = [rgba.expanded, ...HUES].flatMap((hue) =>
    Array.from({ length: DEPTHS }, (_, depth) => blend(hue, rgba.floor, 0.26 + (0.42 * depth) / DEPTHS)),
  );
  const bytes = Uint8Array.from([...ramp, rgba.frontier].flat());
  return { ...byRole((role) => css(rgba[role])), rgba, shades: ramp.map(css), bytes };
}
