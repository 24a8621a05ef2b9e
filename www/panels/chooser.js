/** The choice of algorithm and of classic mistake.
 * @import { Algorithm, Mistake } from "../engine/types.js"
 * @import { Words } from "../words/index.js" */
import { button, h, select } from "../dom.js";
import { algorithmFor, algorithms, canMake, mistakes } from "../engine/catalogue.js";

/** @typedef {{ algorithm: Algorithm, mistake?: Mistake }} Choice */

export class Chooser {
  /** @type {Choice} */
  #choice = { algorithm: "dijkstra" };
  #buttons;
  #mistake;

  /** Whichever of the two is chosen last wins, and the other gives way if they do not go together.
   * @param {Words} words @param {(choice: Choice) => void} choose @param {string} [name] Tells two choosers apart. */
  constructor({ t }, choose, name = "") {
    this.#buttons = algorithms().map((algorithm) =>
      button(t(`algorithm.${algorithm}`), () => {
        const { mistake } = this.#choice;
        choose({ algorithm, mistake: mistake && canMake(algorithm, mistake) ? mistake : undefined });
      }),
    );
    /** @param {string} value */
    const chooseMistake = (value) => {
      const mistake = mistakes().find((known) => known === value);
      choose({ algorithm: algorithmFor(this.#choice.algorithm, mistake), mistake });
    };
    const options = ["none", ...mistakes()].map(
      (mistake) => /** @type {[string, string]} */ ([mistake, t(`mistake.${mistake}`)]),
    );
    this.#mistake = select(options, chooseMistake, { "aria-label": `${t("mistake")} ${name}`.trim() });
    const group = h(
      "div",
      { class: "segments", role: "group", "aria-label": `${t("algorithm")} ${name}`.trim() },
      ...this.#buttons,
    );
    this.node = h("div", { class: "chooser" }, group, this.#mistake);
  }

  /** @param {Choice} choice */
  show(choice) {
    this.#choice = choice;
    for (const [index, each] of this.#buttons.entries())
      each.ariaPressed = String(algorithms()[index] === choice.algorithm);
    this.#mistake.classList.toggle("mistaken", Boolean(choice.mistake));
    this.#mistake.value = choice.mistake ?? "none";
  }
}
