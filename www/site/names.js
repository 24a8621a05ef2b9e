/** The built-in mazes have no title of their own, so that they can be named in either language.
 * @import { Maze } from "../engine/types.js"
 * @import { Words } from "../words/index.js" */
import { GALLERY } from "./gallery.js";
import { LEVELS } from "./levels.js";

/** The key of a built-in maze's words. @param {{ text: string }} maze */
export function builtIn({ text }) {
  const [example, level] = [GALLERY, LEVELS].map((list) => list.find((each) => each.text === text)?.id);
  return example ? `example.${example}` : level && `level.${level}`;
}

/** @param {Words} words @param {Maze} maze */
export function nameOf({ t }, maze) {
  const key = builtIn(maze);
  return maze.title || (key ? t(key) : t("maze.untitled", { rows: maze.rows, cols: maze.cols }));
}
