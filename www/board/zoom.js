/** The buttons and keys that zoom a large board. */
import { button, h } from "../dom.js";

/** The factor of each key. 0 goes back to the whole. @type {Record<string, number | undefined>} */
export const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** @param {import("../words/index.js").Words} words @param {(factor: number) => void} zoomBy */
export function zoomButtons({ t }, zoomBy) {
  /** @param {string} label @param {string} name @param {number} factor */
  const zoom = (label, name, factor) => button(label, () => zoomBy(factor), { "aria-label": name, title: name });
  return h("div", { class: "zoom", hidden: true }, zoom("−", t("zoom.out"), 0.5), zoom("+", t("zoom.in"), 2));
}
