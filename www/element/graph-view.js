/** What Watch shows of a run on a graph. Pointing at a node shows the route to it.
 * @import { Timeline } from "../watch/timeline.js"
 * @import { Track } from "../watch/track.js"
 * @import { ElementHost, RunView, Settings } from "./types.js" */
import { GraphRunBoard } from "../watch/graph-run-board.js";

/** @param {ElementHost} host @param {Timeline} timeline @param {Track} track @param {Settings} settings @returns {RunView} */
export function graphView(host, timeline, track, { panels }) {
  const stage = new GraphRunBoard(host, timeline, track, {
    hasLegend: panels.has("legend"),
    hover(cell) {
      stage.pointed = panels.has("inspect") ? cell : undefined;
      host.wake();
    },
  });
  return { stage, draw: (moment, now, seconds) => stage.draw(moment, now, seconds) };
}
