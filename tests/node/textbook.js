/** The searches as a textbook has them, sharing nothing with the engine. A problem has `start`, `isGoal`, `moves`,
 * `estimate` and `compare`, over states that are strings. Each search returns its first `most` steps and its cost. */

export function bestFirst(problem, { algorithm, ties, visited, stop, weight }, most) {
  const h = problem.estimate;
  const priority = {
    dijkstra: (it) => it.cost,
    astar: (it) => it.cost + weight * h(it.state),
    greedy: (it) => h(it.state),
  }[algorithm];
  const tie = {
    first: () => 0,
    last: (a, b) => b.turn - a.turn,
    name: (a, b) => problem.compare(a.state, b.state),
    usual: (a, b) => (algorithm === "astar" ? h(a.state) - h(b.state) : 0),
  }[ties ?? "usual"];
  const sooner = (a, b) =>
    algorithm === "dfs" ? b.turn - a.turn : (priority && (priority(a) - priority(b) || tie(a, b))) || a.turn - b.turn;
  const lowers = !visited && (algorithm === "dijkstra" || algorithm === "astar");
  const marksOnEntry = !visited || visited === "entry";

  let [frontier, turn] = [[{ state: problem.start, cost: 0, turn: 0 }], 0];
  const [marked, steps] = [new Set(marksOnEntry ? [problem.start] : []), []];
  while (frontier.length && steps.length < most) {
    const { state, cost } = frontier.shift();
    if (visited === "exit" && marked.has(state)) continue;
    if (visited === "exit") marked.add(state);
    let found = problem.isGoal(state) ? cost : undefined;
    for (const [next, price] of problem.moves(state)) {
      if (found !== undefined) break;
      const dearer = lowers && frontier.find((it) => it.state === next && it.cost > cost + price);
      if (marked.has(next) && !dearer) continue;
      if (marksOnEntry) marked.add(next);
      frontier = [...frontier.filter((it) => it !== dearer), { state: next, cost: cost + price, turn: ++turn }];
      if (stop === "entry" && problem.isGoal(next)) found = cost + price;
    }
    frontier.sort(sooner);
    const waiting = frontier.filter((it) => visited !== "exit" || !marked.has(it.state));
    steps.push({ taken: `${state}:${cost}`, frontier: waiting.map((it) => `${it.state}:${it.cost}`) });
    if (found !== undefined) return { steps, cost: found };
  }
  return { steps, cost: null };
}

export function recursiveDfs(problem, { visited, stop }, most) {
  const [marked, steps] = [new Set(), []];
  function visit(state, cost) {
    if (steps.length === most || marked.has(state)) return null;
    if (visited === "exit") marked.add(state);
    steps.push({ taken: `${state}:${cost}` });
    if (problem.isGoal(state)) return cost;
    const goal = stop === "entry" && problem.moves(state).find(([next]) => problem.isGoal(next));
    if (goal) return cost + goal[1];
    for (const [next, price] of problem.moves(state)) {
      const found = visit(next, cost + price);
      if (found !== null) return found;
    }
    return null;
  }
  return { cost: visit(problem.start, 0), steps };
}

export function graphProblem({ nodes, edges, goals, estimates }, { order, estimate }) {
  const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });
  return {
    start: nodes[0],
    isGoal: (state) => goals.includes(state),
    estimate: (state) => (estimate === "zero" ? 0 : estimates[state]),
    compare,
    moves(state) {
      const leaving = edges.filter(({ from, to, directed }) => from === state || (!directed && to === state));
      const moves = leaving.map(({ from, to, weight }) => [from === state ? to : from, weight]);
      return order === "name" ? moves.sort(([a], [b]) => compare(a, b)) : moves;
    },
  };
}

const WAYS = { u: [-1, 0], r: [0, 1], d: [1, 0], l: [0, -1] };
const find = (grid, symbol) => grid.flatMap((line, row) => (line.includes(symbol) ? [row, line.indexOf(symbol)] : []));

/** For a grid with one goal, mud, and at most one each of the key a and a snake. A state is "row,col,held". */
export function mazeProblem(grid, { order, estimate }) {
  const goal = find(grid, "*");
  const cell = (state) => state.split(",", 2).map(Number);
  return {
    start: `${find(grid, "@")},`,
    isGoal: (state) => String(cell(state)) === String(goal),
    estimate: (state) =>
      estimate === "zero" ? 0 : Math.abs(cell(state)[0] - goal[0]) + Math.abs(cell(state)[1] - goal[1]),
    compare: (a, b) => cell(a)[0] - cell(b)[0] || cell(a)[1] - cell(b)[1],
    moves: (state) =>
      [...order].flatMap((way) => {
        const [[row, col], held] = [cell(state).map((number, axis) => number + WAYS[way][axis]), state.split(",")[2]];
        const tile = grid[row]?.[col] ?? "#";
        if (tile === "#" || (tile === "A" && !held.includes("a"))) return [];
        const isNew = "a!".includes(tile) && !held.includes(tile);
        const price = tile === "~" ? 3 : tile === "!" && isNew ? 2 : 1;
        return [[`${row},${col},${[...held, ...(isNew ? tile : "")].sort().join("")}`, price]];
      }),
  };
}

/** The cells that a flood takes out, in such a grid. */
export function flood(grid, order) {
  const queue = [find(grid, "@")];
  const [seen, waiting] = [new Set([String(queue[0])]), []];
  const enter = (cell) => seen.has(String(cell)) || (seen.add(String(cell)) && queue.push(cell));
  const hasKey = () => seen.has(String(find(grid, "a")));
  for (const [index, [row, col]] of queue.entries()) {
    if (grid[row][col] === "*") return queue.slice(0, index + 1);
    for (const next of [...order].map((way) => [row + WAYS[way][0], col + WAYS[way][1]])) {
      const tile = grid[next[0]]?.[next[1]] ?? "#";
      if (tile === "A" && !hasKey()) waiting.push(next);
      else if (tile !== "#") enter(next);
    }
    if (hasKey()) for (const door of waiting) enter(door);
  }
  return queue;
}
