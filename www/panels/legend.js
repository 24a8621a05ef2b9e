/** What the colours mean, and the switch for the arrows to parents. */
import { h } from "../dom.js";

/** @param {import("../words/index.js").Words} words @param {(shown: boolean) => void} showParents */
export function legend({ t }, showParents) {
  const keys = ["frontier", "expanded", "route"].map((name) =>
    h("span", { class: "key" }, h("i", { class: `swatch-${name}` }), t(`legend.${name}`)),
  );
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => showParents(box.checked));
  return h("div", { class: "legend" }, ...keys, h("label", {}, box, t("legend.parents")));
}
