/** The shapes that cross from `src/wasm`. None of this is public. */
import type { Cell, Inventory, KeyCount, MoveEvent, Outcome, Problem, State, Step } from "../types/keymaze.js";

export type * from "../types/keymaze.js";

/** Rows and columns in turn. */
export type Path = Int32Array;

/** A problem with what a translation needs. */
export interface Wordable extends Problem {
  params: string[];
  template: string;
}

export interface Answer {
  status: Outcome["status"];
  cost?: number;
  limit?: Outcome["limit"];
  path: Path;
}

/** One entry to the frontier. */
export interface Visit extends State {
  id: number;
  estimate?: number;
  /** Entries of equal priority differ only by the tie-break. */
  priority: number;
  waiting: boolean;
  /** The cost that it had before it was lowered. */
  was?: number;
}

export interface Tally {
  waiting: number;
  doors: number;
  layers: number;
  current?: Visit;
  added: Visit[];
}

export interface Marker {
  position: number;
  cell: Cell;
  event: MoveEvent;
}

export interface Cause {
  code: "missing" | "walled" | "behind";
  subject: string;
  door?: string;
  cells: Cell[];
}

export interface WrongTurn {
  loss: "confused" | "seen" | "dropped" | "waiting";
  position: number;
  cell: Cell;
  cost: number;
}

/** `src/explain/verdict.rs` describes the fields. */
export interface Verdict {
  best: Answer;
  causes: Cause[];
  isWrong?: boolean;
  isHarmed?: boolean;
  faultless?: number;
  wrongTurn?: WrongTurn;
}

export interface Turn extends Cell {
  moved: boolean;
  event?: MoveEvent;
  lock?: KeyCount;
  lacks?: number;
}

export interface Standing {
  cell: Cell;
  cost: number;
  moves: number;
  won: boolean;
  inventory: Inventory;
}

export interface Work<T> {
  resume(milliseconds: number): T | undefined;
  free(): void;
}

export interface EngineRun {
  position(): number;
  seek(position: number): void;
  step(index: number): Step | undefined;
  explore(milliseconds: number): void;
  explored(): number;
  hasEnded(): boolean;
  outcome(): Answer | undefined;
  inventory(layer: number): Inventory | undefined;
  mostWaiting(): number;
  waveFrom(position: number, forwards: boolean): number;
  markers(from: number, most: number): Marker[];
  judge(milliseconds: number): Verdict | undefined;
  stopJudging(): void;
  routeTo(entry: number): Path;
  /** Sets the moment that the methods below describe. */
  show(position: number, tried?: number): Tally;
  frontier(from: number, most: number): Visit[];
  turnOf(entry: number): number;
  visitsAt(row: number, col: number): Visit[];
  waitingDoors(from: number, most: number): { cell: Cell; lock: KeyCount }[];
  expandedIn(layer: number): number;
  holdings(layer?: number): Inventory;
  pixels(layer: number | undefined, window: Int32Array, colours: Uint8Array): ImageData;
  cells(layer: number | undefined, window: Int32Array): Int32Array;
  free(): void;
}

export interface Walker {
  walk(cells: Path): Turn[];
  rewind(moves: number): void;
  standing(): Standing;
  trail(): Path;
  pathTo(row: number, col: number): Path;
  hint(): Work<Answer>;
  firstLoss(best: number): Work<number>;
  cells(window: Int32Array): Int32Array;
  free(): void;
}
