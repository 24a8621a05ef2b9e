/** A graph as SVG. `graph.css` colours its parts by their classes.
 * @import { Graph } from "../engine/types.js" */
import { svg } from "../dom.js";
import { figureOf } from "../engine/graph.js";
import { icon, sprite } from "./sprites.js";

/** Around all that the figure measures, for outlines and badges. */
const MARGIN = 12;
/** The most that a corner is rounded; `src/graph/figure.rs` agrees. */
const CORNER = 24;

/** @param {number[]} box @param {number} [grown] @param {string} [name] */
function outline([x, y, halfWidth, halfHeight], grown = 0, name = undefined) {
  const [width, height] = [2 * (halfWidth + grown), 2 * (halfHeight + grown)];
  const rx = Math.min(halfWidth, halfHeight, CORNER) + grown;
  return svg("rect", { class: name, x: x - width / 2, y: y - height / 2, width, height, rx });
}

/** @param {string} name @param {number} x @param {number} y @param {string} [text] */
const lettering = (name, x, y, text) => svg("text", { class: name, x, y, dy: "0.35em" }, text);

/** @param {string} symbol @param {number} x @param {number} y */
function badge(symbol, x, y) {
  const node = icon(sprite(symbol));
  for (const [name, value] of Object.entries({ x, y, width: 22, height: 22 })) node.setAttribute(name, String(value));
  return node;
}

/** @param {number[]} curve @param {boolean} isDirected */
function edgeShape([x0, y0, x1, y1, x2, y2, x, y], isDirected) {
  const angle = Math.atan2(y - y2, x - x2);
  // The line ends inside its arrowhead, whose point it would blunt.
  const back = isDirected ? 7 : 0;
  const d = `M${x0} ${y0}C${[x1, y1, x2, y2, x - back * Math.cos(angle), y - back * Math.sin(angle)]}`;
  const transform = `translate(${x} ${y})rotate(${(angle * 180) / Math.PI})`;
  const head = isDirected && svg("path", { class: "head", d: "M0 0l-13-5.5v11z", transform });
  return svg(
    "g",
    { class: "edge" },
    ...["glow", "line", "dashes"].map((name) => svg("path", { class: name, d })),
    head,
  );
}

/** With `costs`, each node has a line for its cost, which is left empty.
 * @param {Graph} graph @param {{ costs?: boolean, estimates?: boolean }} shown */
export function graphPicture(graph, { costs, estimates }) {
  const figure = figureOf(graph);
  const edges = figure.edges.map(({ curve }, index) => edgeShape(curve, graph.edges[index].directed));
  const weights = (graph.edges.some(({ weight }) => weight !== 1) ? figure.edges : []).map(({ label }, index) =>
    svg("g", { class: "weight" }, outline(label), lettering("", label[0], label[1], String(graph.edges[index].weight))),
  );
  const hasEstimates = estimates && graph.nodes.some(({ estimate }) => estimate !== undefined);
  const nodes = graph.nodes.map(({ name, estimate = 0, goal }, index) => {
    const box = figure.nodes[index];
    const [x, y, halfWidth, halfHeight] = box;
    const top = y - 8.5 * (Number(Boolean(costs)) + Number(Boolean(hasEstimates)));
    const cost = lettering("cost", x, top + 18);
    const node = svg(
      "g",
      { class: "node" },
      outline(box, 5, "ring"),
      outline(box, 0, "box"),
      goal && outline(box, -3, "goal"),
      lettering("name", x, top, name),
      costs && cost,
      hasEstimates && lettering("estimate", x, 2 * y - top + 1, `h=${estimate}`),
      name === graph.start && badge("@", x - halfWidth - 7, y - halfHeight - 7),
      goal && badge("*", x + halfWidth - 14, y - halfHeight - 11),
    );
    return { node, cost, room: 2 * halfWidth - 10 };
  });
  const [left, top, right, bottom] = figure.bounds;
  const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  const viewBox = String([left - MARGIN, top - MARGIN, width, height]);
  const node = svg("svg", { class: "graph", viewBox, role: "img" });
  for (const part of [...edges, ...weights, ...nodes.map((each) => each.node)]) node.append(part);
  return { node, nodes, edges, weights, width, height };
}
