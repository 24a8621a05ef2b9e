/** The band above a board: what is held, and a clock or a legend.
 * @import { Inventory } from "../engine/types.js"
 * @import { Board } from "../board/board.js"
 * @import { Words } from "../words/index.js" */
import { h, refill } from "../dom.js";
import { heldIcons, isEmpty } from "./held.js";

export class Band {
  #held = h("div", { class: "pocket" });
  #clock = h("div", { class: "clock" });
  #words;
  #aimed = "";

  /** @param {Words} words @param {HTMLElement} [legend] */
  constructor(words, legend) {
    this.#words = words;
    this.node = h("div", { class: "band" }, this.#held, this.#clock, legend);
  }

  /** @param {Board} board @param {string} title A word's key. @param {Inventory} inventory @param {number} [time] */
  show(board, title, inventory, time) {
    const { t } = this.#words;
    const hasItems = board.terrain.items > 0;
    const most = Math.max(3, Math.floor(board.camera.width / 60));
    const icons = () =>
      title === "band.found" && isEmpty(inventory)
        ? h("span", { class: "muted" }, t("band.nothing"))
        : heldIcons(this.#words, inventory, most);
    refill(this.#held, [title, inventory, most], () =>
      hasItems ? [h("span", { class: "caption" }, t(title)), icons()] : [],
    );
    refill(this.#clock, [time], () =>
      time === undefined ? [] : [h("span", { class: "caption" }, t("band.time")), h("b", {}, String(time))],
    );
    if (this.#aimed !== title + board.revision) {
      this.#aimed = title + board.revision;
      this.#align(board, Math.min(most, board.terrain.items));
    }
  }

  /** Lines the band up with the grid, and tells the board where keys fly to. @param {Board} board @param {number} icons Room is kept for so many. */
  #align({ camera, effects }, icons) {
    const margin = Math.max(0, Math.min(camera.x - camera.rim, (camera.width - 520 - 30 * icons) / 2));
    this.node.style.marginInline = `${margin}px`;
    const top = Math.max(0, camera.y - camera.rim - camera.top);
    this.node.style.top = `${top}px`;
    effects.pocket = { x: margin + (this.#held.querySelector("span")?.offsetWidth ?? 0) + 22, y: top + camera.top / 2 };
  }
}
