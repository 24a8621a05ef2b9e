/** Which rows of a long list to show in a few lines. */

/** A run of rows that is shown, or one that a single line stands for. @typedef {{ from: number, count: number, isGap: boolean }} Stretch */

/** The head of a list of `length` rows and as many of the `wanted` ones as fit, in order and in at most `lines`.
 * @param {number} length @param {number} lines @param {number[]} wanted The most wanted first. @returns {Stretch[]} */
export function excerpt(length, lines, wanted) {
  /** @param {number[]} rows */
  const stretchesOf = (rows) => {
    /** @type {Stretch[]} */
    const stretches = [];
    let from = 0;
    for (const row of [...new Set(rows)].sort((a, b) => a - b).concat(length)) {
      // A line that says "1 more" would take the room of that row.
      if (row > from) stretches.push({ from, count: row - from, isGap: row - from > 1 });
      if (row < length) stretches.push({ from: row, count: 1, isGap: false });
      from = row + 1;
    }
    return stretches;
  };
  /** @type {number[]} */
  let shown = [];
  for (const row of [0, 1, ...wanted, ...Array(lines).keys()]) {
    if (row < length && stretchesOf([...shown, row]).length <= lines) shown = [...shown, row];
  }
  return stretchesOf(shown);
}

/** One page of the list from row `from`, with a gap for the rows on either side.
 * @param {number} length @param {number} from @param {number} size @returns {Stretch[]} */
export function page(length, from, size) {
  const [first, end] = [Math.min(from, Math.max(0, length - size)), Math.min(from + size, length)];
  const stretches = [
    { from: 0, count: first, isGap: true },
    { from: first, count: end - first, isGap: false },
    { from: end, count: length - end, isGap: true },
  ];
  return stretches.filter(({ count }) => count > 0);
}
