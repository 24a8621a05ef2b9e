/** An error in someone's text, with its place marked.
 * @import { Problem } from "../../engine/types.js"
 * @import { Words } from "../../words/index.js" */
import { h } from "../../dom.js";

const CONTEXT = 30;

/** The message and the line, and where in `text` the place is. @param {Words} words @param {string} text @param {unknown} error */
export function errorExcerpt(words, text, error) {
  const { line = 0, column = 1 } = /** @type {Problem} */ (error);
  const lines = text.split(/\r*\n|\r/, line);
  const typed = lines.at(-1) ?? "";
  const before = [...typed.slice(0, 2 * column)].slice(0, column - 1).join("");
  const [symbol = " ", ...after] = typed.slice(before.length, before.length + CONTEXT);
  const excerpt =
    typed &&
    h(
      "pre",
      {},
      h("span", { class: "muted" }, `${line} │ `),
      before.length > CONTEXT && "…",
      before.slice(-CONTEXT),
      h("mark", {}, symbol),
      after.join(""),
    );
  const offset = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, before.length);
  return { nodes: [h("p", {}, words.problem(error)), excerpt], offset };
}
