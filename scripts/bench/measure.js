/** Timing, and the inputs that the wasm benchmarks share. */

/** @typedef {[work: string, ours: string, peer: string, result: string]} Row */

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @template T @param {() => T} work @returns {[milliseconds: number, result: T]} */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  return milliseconds < 1000 ? `${milliseconds.toPrecision(3)} ms` : `${(milliseconds / 1000).toPrecision(3)} s`;
}

/** @param {string} work @param {number} ours @param {number} peer @returns {Row} */
export function race(work, ours, peer) {
  return [
    work,
    duration(ours),
    duration(peer),
    `${Number((peer / ours).toPrecision(3)).toLocaleString("en")} times faster`,
  ];
}

/** A quarter walls, with the start and the goal in opposite corners that are kept clear. @param {number} side */
export function scattered(side) {
  let state = side;
  const isWall = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state < 2 ** 30;
  };
  /** @param {number} row @param {number} col */
  const tile = (row, col) => {
    const fromCorner = Math.min(row + col, 2 * side - 2 - row - col);
    return fromCorner === 0 ? (row ? "*" : "@") : isWall() && fromCorner > 6 ? "#" : ".";
  };
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => tile(row, col)).join(""),
  ).join("\n");
}
