import type { Algorithm, Maze, Mistake } from "../engine/types.js";
import type { Words } from "../words/index.js";

export type SiteMode = "watch" | "play" | "predict" | "edit" | "compare" | "learn";

/** Everything that the address holds. */
export interface State {
  maze: Maze;
  mode: SiteMode;
  algorithm: Algorithm;
  mistake?: Mistake;
  algorithm2: Algorithm;
  mistake2?: Mistake;
  /** Undefined while the run plays, or is to. */
  position?: number;
  lesson: number;
  /** Further attributes that a link gave the element: speed, loop, panels, autoplay. */
  extras: Record<string, string>;
}

export interface App {
  readonly state: State;
  readonly words: Words;
  /** Changes the state and shows it. A new maze or mode is an entry in the browser's history. */
  go(change: Partial<State>): void;
  /** Records what the view has already done itself. */
  note(change: Partial<State>): void;
  /** Shows the first of several cases, and offers the rest. */
  open(mazes: Maze[]): void;
  /** Says something in the line below the header, until the next change. */
  warn(message: string): void;
}

/** What fills the page in one mode. */
export interface View {
  node: HTMLElement;
  /** Where it is now, even while playing. */
  readonly position?: number;
  /** The one layer on show. */
  readonly layer?: number;
  /** Returns whether it can show the new state; if not, another view is made. */
  update?(state: State): boolean;
  key?(event: KeyboardEvent): boolean;
  dispose?(): void;
}
