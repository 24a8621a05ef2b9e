/** The line below the header: the point of a built-in maze, the case picker, and warnings.
 * @import { Maze } from "../engine/types.js"
 * @import { App } from "./types.js" */
import { h, select } from "../dom.js";
import { builtIn } from "./names.js";

const MOST_WARNINGS = 4;

/** @param {App} app @param {Maze[]} cases @param {string[]} warnings */
export function notice(app, cases, warnings) {
  const { t, problem } = app.words;
  const { maze, mode } = app.state;
  const alert = warnings.length > 0 && h("p", { class: "feedback bad", role: "alert" }, warnings.join(" · "));
  if (mode === "learn" || mode === "edit") return [alert];
  const index = cases.indexOf(maze);
  const options =
    index < 0
      ? []
      : cases.map(
          ({ rows, cols }, at) =>
            /** @type {[string, string]} */ ([String(at), t("case.one", { n: at + 1, all: cases.length, rows, cols })]),
        );
  const picker = select(options, (at) => app.go({ maze: cases[Number(at)] }), {
    id: "case",
    "aria-label": t("case.label"),
  });
  picker.value = String(index);
  const built = builtIn(maze);
  // An example's point is about the search, and a level's about the game.
  const key = built?.startsWith("level") === (mode === "play") && built;
  const said = [
    maze.format !== "keymaze" && t("maze.format", { format: maze.format }),
    ...maze.warnings.slice(0, MOST_WARNINGS).map(problem),
  ];
  const rest = maze.warnings.length - MOST_WARNINGS;
  const text = key ? t(`${key}.point`) : [...said, rest > 0 && t("more", { n: rest })].filter(Boolean).join(" · ");
  return [alert, options.length > 1 && picker, text && h("p", { class: key ? "point muted" : "muted" }, text)];
}
