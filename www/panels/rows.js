/** A list in a fixed number of lines: an excerpt until the reader opens a gap, and then all of it, to scroll through.
 * @import { Host } from "../element/types.js" */
import { button, h, refill } from "../dom.js";
import { excerpt, page } from "./excerpt.js";

const PAGE = 200;

export class Rows {
  /** The first row of the page, once the list is open. @type {number | undefined} */
  #from;
  /** The row to scroll to after the next update. @type {number | undefined} */
  #sought;
  #host;
  #lines;

  /** @param {Host} host @param {string} label @param {number} lines */
  constructor(host, label, lines) {
    this.#host = host;
    this.#lines = lines;
    this.node = h("ol", { class: "rows", "aria-label": label });
    this.node.style.setProperty("--lines", String(lines));
    this.closer = button(host.t("rows.fewer"), () => this.#open(undefined), { class: "plain", hidden: true });
  }

  /** @param {number | undefined} row The one to bring into view, or undefined to go back to the excerpt. */
  #open(row) {
    this.#sought = row ?? 0;
    this.#from = row === undefined ? undefined : row - (row % PAGE);
    this.closer.hidden = row === undefined;
    // A list that scrolls must be within the keyboard's reach, and the pressed button is about to go.
    this.node.tabIndex = row === undefined ? -1 : 0;
    if (this.node.matches(":focus-within") || this.closer.matches(":focus")) this.node.focus({ preventScroll: true });
    this.#host.wake();
  }

  /** @param {unknown} key Changes whenever the rows do. @param {number} length
   * @param {(from: number, count: number) => HTMLElement[]} rows @param {() => number[]} [wanted] Rows to keep in the excerpt. */
  update(key, length, rows, wanted = () => []) {
    const { t } = this.#host;
    refill(this.node, [key, this.#from], () => {
      if (!length) return [h("li", { class: "muted" }, t("frontier.empty"))];
      const isOpen = this.#from !== undefined;
      const stretches = isOpen ? page(length, this.#from ?? 0, PAGE) : excerpt(length, this.#lines, wanted());
      return stretches.flatMap(({ from, count, isGap }) => {
        if (!isGap) return rows(from, count).map((row, index) => Object.assign(row, { value: from + index + 1 }));
        const open = () => this.#open(from === 0 ? count - 1 : from);
        return h("li", {}, button(t("more", { n: count }), open, { class: "plain" }));
      });
    });
    if (this.#sought === undefined) return;
    const index = [...this.node.children].findIndex((row) => Number(row.getAttribute("value")) > Number(this.#sought));
    // Half a row at either end shows that the list scrolls.
    this.node.scrollTop = this.#from === undefined ? 0 : ((index - 1.5) * this.node.clientHeight) / this.#lines;
    this.#sought = undefined;
  }
}
