/** The cells of a maze in a picture. There is no DOM here: the browser decodes, and this reads the pixels. */

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray }} Pixels Opaque, four bytes each. */
/** @typedef {{ width: number, height: number, dark: Uint8Array }} Mask */

/** Between thin walls, a room is at least so many times as wide as they are. */
const THIN = 3.4;

/** A colour that is further than this from every blend of wall and floor is a mark, such as a green start. */
const TINT = 70;

/** Which pixels have the walls' colour: the darker of the picture's two main ones, or with `isInverted` the lighter.
 * Below, these are called dark. Other colours, such as that of a red route, are floor.
 * @param {Pixels} pixels @returns {Mask} */
export function maskOf({ width, height, data }, isInverted = false) {
  const counts = new Uint32Array(512);
  for (let at = 0; at < data.length; at += 4)
    counts[((data[at] >> 5) << 6) | ((data[at + 1] >> 5) << 3) | (data[at + 2] >> 5)]++;
  const colours = [...counts.keys()]
    .filter((bin) => counts[bin])
    .sort((a, b) => counts[b] - counts[a])
    .map((bin) => [bin >> 6, (bin >> 3) & 7, bin & 7].map((part) => 32 * part + 16));
  /** @param {ArrayLike<number>} bytes @param {number} at @param {number[]} colour */
  const apart = (bytes, at, [red, green, blue]) =>
    (bytes[at] - red) ** 2 + (bytes[at + 1] - green) ** 2 + (bytes[at + 2] - blue) ** 2;
  /** @param {number[]} colour */
  const brightness = ([red, green, blue]) => 3 * red + 6 * green + blue;
  const other = colours.find((colour) => apart(colour, 0, colours[0]) > 100 ** 2);
  const dark = new Uint8Array(width * height);
  if (!other) return { width, height, dark };
  const [wall, floor] = [colours[0], other].sort((a, b) => (brightness(a) - brightness(b)) * (isInverted ? -1 : 1));
  const whole = apart(wall, 0, floor);
  for (let at = 0; at < dark.length; at++) {
    const fromWall = apart(data, 4 * at, wall);
    if (fromWall > whole / 4) continue;
    const along = (fromWall - apart(data, 4 * at, floor) + whole) ** 2 / (4 * whole);
    dark[at] = Number(fromWall - along <= TINT ** 2);
  }
  return { width, height, dark };
}

/** For each column, or with `isDown` each row: how many of its pixels are dark, and how many differ from the one before.
 * @param {Mask} mask @param {boolean} isDown @param {number[]} span The part of each that counts. */
function profile({ width, height, dark }, isDown, [from, to]) {
  const [length, step, across] = isDown ? [height, width, 1] : [width, 1, width];
  const [darks, changes] = [new Uint32Array(length), new Uint32Array(length)];
  for (let line = 0; line < length; line++) {
    for (let at = line * step + from * across, end = line * step + to * across; at < end; at += across) {
      darks[line] += dark[at];
      if (line && dark[at] !== dark[at - step]) changes[line]++;
    }
  }
  return { darks, changes };
}

/** From the first outer wall to the last, if the maze has them; margins and captions lie outside. @param {Mask} mask */
function frameOf(mask) {
  const whole = [
    [0, mask.width],
    [0, mask.height],
  ];
  const frame = [false, true].map((isDown, axis) => {
    const { darks } = profile(mask, isDown, whole[1 - axis]);
    const least = 0.55 * darks.reduce((most, count) => Math.max(most, count), 1);
    return [darks.findIndex((count) => count >= least), darks.findLastIndex((count) => count >= least) + 1];
  });
  const isWalled = frame.every(([from, to], axis) => {
    const [first, last] = frame[1 - axis];
    const { darks } = profile(mask, axis === 1, [first, last]);
    // In a maze without outer walls, much that is dark lies outside its darkest lines.
    const inside = darks.slice(from, to).reduce((sum, count) => sum + count, 0);
    const all = mask.dark.reduce((sum, count) => sum + count, 0);
    const hasFloor = inside < (to - from) * (last - first);
    return hasFloor && Math.min(darks[from], darks[to - 1]) >= 0.55 * (last - first) && inside >= 0.88 * all;
  });
  return isWalled ? frame : whole;
}

/** Where the picture changes along one side, with its two ends. @param {Uint32Array} changes @param {number[]} span */
function edgesOf(changes, [from, to]) {
  const most = changes.slice(from + 1, to).reduce((most, count) => Math.max(most, count), 0);
  const edges = [from];
  for (let at = from + 1; at < to; at++) {
    // Blur and specks make weak edges, beside the true ones or anywhere.
    if (changes[at] > 0.02 * most && changes[at] > 0.2 * Math.max(changes[at - 1], changes[at + 1] ?? 0))
      edges.push(at);
  }
  return [...edges, to];
}

/** @param {number[]} values @param {number} share */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** @param {number[]} edges */
const gapsOf = (edges) => edges.slice(1).map((edge, index) => edge - edges[index]);

/** The mean of the values near a rough one. @param {number[]} values @param {number} rough */
function refined(values, rough) {
  const near = values.filter((value) => value >= 0.7 * rough - 0.5 && value <= 1.3 * rough + 0.5);
  return near.reduce((sum, value) => sum + value, 0) / near.length;
}

/** The size of a cell, and of a wall line if the walls are lines between cells.
 * @param {number[][]} edges @returns {{ size: number, line?: number }} */
function measure(edges) {
  const gaps = edges.flatMap(gapsOf);
  const [small, large] = [quantile(gaps, 0.25), quantile(gaps, 0.7)];
  const alternates = edges.every((each) => {
    const fitting = gapsOf(each).filter((gap, index) => gap < large / 2 === (index % 2 === 0));
    return each.length % 2 === 0 && fitting.length === each.length - 1;
  });
  if (large >= THIN * small && alternates) {
    const line = refined(gaps, small);
    const rooms = gaps.filter((gap) => gap >= large / 2);
    return { size: line + refined(rooms, quantile(rooms, 0.25)), line };
  }
  // The smallest gap of which the others are multiples. Only blur leaves smaller ones.
  const fits = (/** @type {number} */ size) =>
    gaps.filter((gap) => gap > size / 2 && Math.abs(gap - Math.round(gap / size) * size) <= Math.max(1, size / 4))
      .length;
  const sizes = [...new Set(gaps)].filter((gap) => gap <= small).map((gap) => refined(gaps, gap));
  const sound = sizes.filter((size) => size > 2.5 || size >= small / 2);
  return { size: sound.sort((a, b) => fits(b) - fits(a) || b - a)[0] };
}

/** The bounds of the cells along one side. Each stretch between two edges is divided by itself, so that rounding
 * errors do not add up. @param {number[]} edges @param {ReturnType<typeof measure>} measures */
function boundsOf(edges, { size, line }) {
  const bounds = [edges[0]];
  for (const [index, gap] of gapsOf(edges).entries()) {
    const count = line ? (index % 2 ? 2 * Math.round((gap + line) / size) - 1 : 1) : Math.round(gap / size);
    for (let cell = 1; cell <= count; cell++) bounds.push(edges[index] + (gap * cell) / count);
  }
  return bounds.length > 1 ? bounds : [edges[0], edges[edges.length - 1]];
}

/** The cells, 1 for dark. Where walls are thin lines, each line is a row or a column of its own.
 * @param {Mask} mask @param {number} [size] Of a square cell in pixels, if it is not to be found. */
export function cellsOf(mask, size) {
  const frame = frameOf(mask);
  const edges = frame.map((span, axis) =>
    size ? span : edgesOf(profile(mask, axis === 1, frame[1 - axis]).changes, span),
  );
  const measures = size ? { size } : measure(edges);
  const [across, down] = edges.map((each) => boundsOf(each, measures));
  const [rows, cols] = [down.length - 1, across.length - 1];
  /** Three points in the middle of a cell. @param {number[]} bounds */
  const samples = (bounds) =>
    gapsOf(bounds).map((gap, index) => [0.25, 0.5, 0.75].map((share) => Math.floor(bounds[index] + share * gap)));
  const [xs, ys] = [samples(across), samples(down)];
  const cells = new Uint8Array(rows * cols);
  for (let at = 0; at < cells.length; at++) {
    let count = 0;
    for (const y of ys[Math.floor(at / cols)]) for (const x of xs[at % cols]) count += mask.dark[y * mask.width + x];
    cells[at] = Number(count > 4);
  }
  return { rows, cols, cells, ...measures };
}
