/** What the colours mean, and the switch for the arrows to parents. */
import { h } from "../dom.js";

/** @param {import("../words/index.js").Words} words @param {HTMLInputElement} box */
export function legend({ t }, box) {
  const keys = ["frontier", "expanded", "route"].map((name) =>
    h("span", { class: "key" }, h("i", { class: `swatch-${name}` }), t(`legend.${name}`)),
  );
  return h("div", { class: "legend" }, ...keys, h("label", {}, box, t("legend.parents")));
}
