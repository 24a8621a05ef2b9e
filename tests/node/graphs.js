import { randomChoices } from "./mazes.js";

/** Seeded graphs with twins, loops, ties and weights of 0, as their parts and as text. */
export function* randomGraphs(seed, count, mostNodes = 7) {
  const { below, pick } = randomChoices(seed);
  for (let made = 0; made < count; made++) {
    const size = 2 + below(mostNodes - 1);
    const names = Array.from({ length: size }, (_, index) => "SaBcDeFg"[index] ?? `v${index}`);
    const edges = Array.from({ length: 1 + below(2 * size) }, () => ({
      from: pick(names),
      to: pick(names),
      weight: pick([0, 1, 1, 2, 2, 3, 5, 9, 0.5]),
      directed: below(3) > 0,
    }));
    const nodes = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
    const goals = [...new Set(Array.from({ length: pick([0, 1, 1, 1, 2]) }, () => pick(nodes.slice(1)) ?? nodes[0]))];
    const estimates = Object.fromEntries(nodes.map((name) => [name, pick([0, 0, 1, 2, 3, 6, 1.5])]));
    const text = [
      `goal: ${goals.join(" ")}`,
      `estimate: ${nodes.map((name) => `${name}=${estimates[name]}`).join(" ")}`,
      ...edges.map(({ from, to, weight, directed }) => `${from} ${directed ? "->" : "--"} ${to} ${weight}`),
    ].join("\n");
    yield { nodes, edges, goals, estimates, text };
  }
}

/** Every combination of the conventions, with these orders and estimates. */
export function allConventions(order, estimate) {
  const values = {
    order,
    ties: [undefined, "first", "last", "name"],
    visited: [undefined, "entry", "exit", "none"],
    stop: ["exit", "entry"],
    estimate,
    weight: [1, 2.5],
  };
  return Object.entries(values).reduce(
    (all, [name, each]) => all.flatMap((rest) => each.map((value) => ({ ...rest, [name]: value }))),
    [{}],
  );
}
