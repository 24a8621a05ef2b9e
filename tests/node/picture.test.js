import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../../www/engine/generate.js";
import { cellsOf, maskOf } from "../../www/site/open/picture.js";

const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const recipe = { rows: 15, cols: 21, numbered: 0, doors: 0, snakes: 0 };
const walls = (style, seed) => generate({ ...recipe, style, seed }).grid.map((row) => row.replace(/[^#]/g, "."));

/** Even rows and columns are `line` pixels wide, and odd ones `room`. Every pixel is a little off its colour. */
function draw(grid, { line, room = line, margin = 0, wall = BLACK, floor = WHITE, paint = () => undefined }) {
  const cellsAlong = (count) => {
    const bound = (index) => margin + Math.round(Math.ceil(index / 2) * line + Math.floor(index / 2) * room);
    const cells = Array(bound(count) + margin).fill(-1);
    for (let index = 0; index < count; index++) cells.fill(index, bound(index), bound(index + 1));
    return cells;
  };
  const [across, down] = [cellsAlong(grid[0].length), cellsAlong(grid.length)];
  const bytes = down.flatMap((row, y) =>
    across.flatMap((col, x) => {
      const colour = paint(x, y) ?? (grid[row]?.[col] === "#" ? wall : floor);
      return [...colour.map((part) => part + ((x * 7 + y * 13) % 21) - 10), 255];
    }),
  );
  return { width: across.length, height: down.length, data: Uint8ClampedArray.from(bytes) };
}

function read(pixels, size, isInverted) {
  const { rows, cols, cells } = cellsOf(maskOf(pixels, isInverted), size);
  const text = [...cells].map((cell) => ".#"[cell]).join("");
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

test("blocks of any size, thin walls, margins and colours all give the maze that was drawn", () => {
  for (const seed of [1, 2, 3]) {
    const grid = walls("corridors", seed);
    for (const look of [
      { line: 1 },
      { line: 2 },
      { line: 7.3, margin: 11 },
      { line: 12, margin: 40, wall: [20, 40, 160], floor: [250, 240, 200] },
      { line: 1, room: 9 },
      { line: 2.5, room: 14.2, margin: 9 },
    ])
      assert.deepEqual(read(draw(grid, look)), grid, JSON.stringify(look));
  }
});

test("a maze with no outer walls keeps the floor at its edges", () => {
  for (const seed of [1, 2, 3]) {
    const grid = walls("scattered", seed)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
    assert.deepEqual(read(draw(grid, { line: 8 })), grid);
  }
});

test("a red route and a caption are no walls", () => {
  const grid = ["#.#####", "#.....#", "###.#.#", "#...#.#", "#####.#"];
  const paint = (x, y) => (y === 34 && x > 30 && x < 70 ? [255, 0, 0] : y === 5 && x % 4 === 0 ? BLACK : undefined);
  assert.deepEqual(read(draw(grid, { line: 10, margin: 20, paint })), grid);
});

test("a marker of any strong colour is floor, however dark", () => {
  const grid = ["#.#####", "#.....#", "###.#.#", "#...#.#", "#####.#"];
  for (const colour of [
    [0, 192, 0],
    [0, 128, 0],
    [0, 0, 139],
    [139, 0, 0],
  ]) {
    const paint = (x, y) => (Math.floor(x / 10) === 1 && Math.floor(y / 10) === 1 ? colour : undefined);
    assert.deepEqual(read(draw(grid, { line: 10, paint })), grid, String(colour));
  }
});

test("light walls are cropped and measured as dark ones are", () => {
  const grid = walls("corridors", 1);
  assert.deepEqual(
    read(draw(grid, { line: 2, room: 12, margin: 15, wall: WHITE, floor: BLACK }), undefined, true),
    grid,
  );
});

test("the size of a cell can be set, and a blank picture has no walls", () => {
  const grid = ["##..", "##..", "....", "...."];
  assert.deepEqual(read(draw(grid, { line: 6 })), ["#.", ".."]);
  assert.deepEqual(read(draw(grid, { line: 6 }), 6), grid);
  assert.deepEqual(read(draw([".."], { line: 5 })), [".."]);
});
