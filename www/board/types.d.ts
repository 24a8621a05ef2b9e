import type { Cell, Maze, Path } from "../engine/types.js";
import type { Camera } from "./camera.js";
import type { Effects } from "./effects.js";
import type { Palette } from "./palette.js";
import type { Terrain } from "./terrain.js";

export interface Route {
  path: Path;
  /** The best route beside another is dashed and green. */
  best?: boolean;
  faint?: boolean;
}

export interface Mark extends Cell {
  label?: string;
  tone?: "route" | "best" | "ink";
}

/** Everything on the board besides the maze itself. */
export interface Scene {
  /** The search, as records for large cells and as pixels for small ones. */
  search?: {
    cells(window: Int32Array): Int32Array;
    pixels(window: Int32Array, colours: Uint8Array): ImageData;
  };
  /** Records that say which keys, snakes and doors are spent, if not the search's. */
  items?(window: Int32Array): Int32Array;
  faded?: boolean;
  costs?: boolean;
  parents?: boolean;
  routes?: Route[];
  marks?: Mark[];
  /** Between two cells while it walks. */
  hero?: Cell;
}

/** What a painter works with. */
export interface PaintContext {
  context: CanvasRenderingContext2D;
  maze: Maze;
  terrain: Terrain;
  camera: Camera;
  palette: Palette;
  effects: Effects;
  now: number;
}
