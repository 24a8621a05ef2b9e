/** A worksheet's blocks as pages, in black and white.
 * @import { Block, Maze, Space } from "../../engine/types.js" */
import { describeGraph } from "../../board/graph-board.js";
import { graphPicture } from "../../board/graph-picture.js";
import { h } from "../../dom.js";
import { isGraph } from "../../engine/graph.js";

/** About how many letters of a table fit across a page. */
const ACROSS = 92;

/** @param {Maze} maze */
function mazeTable({ grid, cols }) {
  const numbers = Array.from({ length: cols }, (_, col) => h("th", { scope: "col" }, String(col)));
  const rows = grid.map((line, row) => {
    const cells = [...line].map((symbol) => h("td", { class: symbol === "#" && "wall" }, symbol !== "." && symbol));
    return h("tr", {}, h("th", { scope: "row" }, String(row)), ...cells);
  });
  const table = h("table", { class: "grid" }, h("tr", {}, h("td"), ...numbers), ...rows);
  table.style.setProperty("--cell", `${Math.min(30, 660 / (Math.max(cols, grid.length) + 1))}px`);
  return table;
}

/** A table of distances that is too wide is set in several parts, each with the first two columns.
 * @param {Extract<Block, { kind: "table" }>} table */
function tables({ heads, rows, finals }) {
  const widths = heads.map((head, column) => 3 + Math.max(head.length, ...rows.map((row) => row[column].length)));
  const parts = [[0, 1]];
  for (let column = 2; column < heads.length; column++) {
    const last = parts[parts.length - 1];
    if (last.length > 2 && last.reduce((sum, each) => sum + widths[each], widths[column]) > ACROSS)
      parts.push([0, 1, column]);
    else last.push(column);
  }
  const kind = finals.length ? "distances" : rows.at(-1)?.[2] ? "steps" : "steps blank";
  return parts.map((columns) => {
    const head = h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, heads[column])));
    const lines = rows.map((row, index) =>
      h(
        "tr",
        {},
        ...columns.map((column) => h("td", { class: column > 0 && finals[index] === column && "final" }, row[column])),
      ),
    );
    return h("table", { class: kind }, h("thead", {}, head), h("tbody", {}, ...lines));
  });
}

/** @param {import("../../words/index.js").Words} words @param {Block[]} blocks @param {Space} space @param {boolean} estimates Whether the search goes by a graph's own. */
export function paper(words, blocks, space, estimates) {
  const figure = () => {
    if (!isGraph(space)) return mazeTable(space);
    const { node, width, height } = graphPicture(space, { estimates });
    node.ariaLabel = describeGraph(words, space);
    node.style.width = `min(100%, ${width * Math.min(0.9, Math.max(0.55, 290 / height), 800 / height)}px)`;
    return node;
  };
  /** @type {HTMLElement[]} */
  const pages = [];
  for (const block of blocks) {
    if (block.kind === "title") pages.push(h("section", {}, h("h3", {}, block.text)));
    const page = pages[pages.length - 1];
    if (block.kind === "paragraph") page.append(h("p", {}, block.text));
    else if (block.kind === "list") page.append(h("ul", {}, ...block.items.map((item) => h("li", {}, item))));
    else if (block.kind === "figure") page.append(figure());
    else if (block.kind === "table") page.append(...tables(block));
    else if (block.kind === "field")
      page.append(h("p", { class: !block.value && "line" }, h("b", {}, `${block.label}: `), block.value));
  }
  return h("div", { class: "paper" }, ...pages);
}
