/** Undo and Redo, for the band above an editor's board. */
import { button, h } from "../../dom.js";

const WAYS = /** @type {const} */ (["past", "future"]);

/** @param {import("../../words/index.js").Words} words @param {import("./history.js").History} history
 * @param {(towards: "past" | "future") => void} travel */
export function undoButtons({ t }, history, travel) {
  const buttons = WAYS.map((towards) => button(t(`edit.${towards}`), () => travel(towards)));
  return {
    node: h("div", { class: "board-controls" }, ...buttons),
    update() {
      for (const [index, towards] of WAYS.entries()) buttons[index].ariaDisabled = String(!history[towards].length);
    },
  };
}
