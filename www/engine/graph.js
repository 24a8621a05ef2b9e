/** Graphs as plain data, and their drawings. Inside the page, a node is the cell whose row is its number.
 * @import { Cell, Graph, Space } from "./types.js" */
import * as wasm from "../../build/site/keymaze.js";
import { engine } from "./wasm.js";

/** @param {Space} space @returns {space is Graph} */
export const isGraph = (space) => space.format === "graph";

/** @param {wasm.GraphText} described @returns {Graph} */
export function asGraph(described) {
  const { nodes, edges, start } = described;
  return Object.freeze({
    ...described,
    format: "graph",
    nodes: Object.freeze(nodes.map((node) => Object.freeze(node))),
    edges: Object.freeze(edges.map((it) => Object.freeze({ ...it, from: nodes[it.from].name, to: nodes[it.to].name }))),
    start: nodes[start].name,
  });
}

/** The cell's name: its node's, or its row and column. @param {Space} space @param {Cell} cell */
export function placeName(space, { row, col }) {
  return isGraph(space) ? space.nodes[row].name : `(${row}, ${col})`;
}

/** A box is its centre, and half its width and height. A curve is the four points of a cubic Bézier.
 * `src/graph/figure.rs` describes the rest.
 * @typedef {{ bounds: number[], pitch: number[], step: number, nodes: number[][], edges: { curve: number[], label: number[] }[] }} Figure */

/** @type {WeakMap<Graph, Figure>} */
const figures = new WeakMap();

/** @param {Graph} graph @returns {Figure} */
export function figureOf(graph) {
  let figure = figures.get(graph);
  if (!figure) {
    const numbers = engine(() => wasm.figure(new TextEncoder().encode(graph.text)));
    let at = 0;
    /** @param {number} count */
    const take = (count) => Array.from({ length: count }, () => numbers[at++]);
    const [bounds, pitch, [step]] = [take(4), take(2), take(2)];
    const nodes = graph.nodes.map(() => take(4));
    figure = { bounds, pitch, step, nodes, edges: graph.edges.map(() => ({ curve: take(8), label: take(4) })) };
    figures.set(graph, figure);
  }
  return figure;
}
