/** Writes the places of a graph's nodes into its text.
 * @import { Graph } from "../../engine/types.js" */
import { figureOf } from "../../engine/graph.js";
import { parseText } from "../../engine/index.js";

const PLACES_IN_A_LINE = 4;
/** The highest row or column; `src/format/graph.rs` agrees. */
const FARTHEST = 9999;

/** @param {number} number */
const rounded = (number) => Math.round(number * 100) / 100;

/** The graph with one node moved by so many steps, or as it was if there is no room. All the nodes get places,
 * since the others would otherwise be laid out anew. @param {Graph} graph @param {number} node @param {number[]} steps Across and down. */
export function withNodeMoved(graph, node, steps) {
  const { nodes, pitch, step } = figureOf(graph);
  const places = nodes.map((box, index) =>
    [0, 1].map((axis) => box[axis] / pitch[axis] + (index === node ? steps[axis] * step : 0)),
  );
  const least = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  const shifted = places.map((place) => place.map((number, axis) => rounded(number - least[axis])));
  const [x, y] = shifted[node];
  const isTaken = shifted.some((other, index) => index !== node && Math.hypot(other[0] - x, other[1] - y) < 0.9 * step);
  if (isTaken || !steps.some(Boolean) || shifted.flat().some((number) => number > FARTHEST)) return graph;
  const items = graph.nodes.map(({ name }, index) => {
    const [col, row] = shifted[index];
    return `${/^[\p{L}\p{N}_]+$/u.test(name) ? name : `"${name}"`}=${row},${col}`;
  });
  const lines = graph.text.split("\n").filter((line) => !/^at\s*:/i.test(line.normalize("NFKC")));
  lines.pop();
  while (items.length) lines.push(`at: ${items.splice(0, PLACES_IN_A_LINE).join(" ")}`);
  return parseText(lines.join("\n"), "graph")[0];
}
