/** The board that a run needs. */
import { isGraph } from "../engine/graph.js";
import { GraphRunBoard } from "./graph-run-board.js";
import { RunBoard } from "./run-board.js";

/** In a maze it shows all layers at once. @param {ConstructorParameters<typeof RunBoard>} parts */
export function flatBoard(...parts) {
  return isGraph(parts[2].maze)
    ? new GraphRunBoard(...parts)
    : Object.assign(new RunBoard(...parts), { chosen: "all" });
}
