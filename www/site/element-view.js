/** Watch, Play and Predict: a `<key-maze>` that fills the page.
 * @import { KeyMaze } from "../element/key-maze.js"
 * @import { App, State, View } from "./types.js" */
import { h } from "../dom.js";
import { INSIDE } from "../element/key-maze.js";
import { readSettings } from "../element/settings.js";
import { Watch } from "../element/watch.js";
import { parseMazes } from "../engine/index.js";
import { levelBar } from "./level-bar.js";

/** An element in the site's theme. @param {Record<string, string | number | boolean | undefined>} attributes */
export function figure(attributes) {
  return /** @type {KeyMaze} */ (h("key-maze", { theme: document.documentElement.dataset.theme, ...attributes }));
}

/** @param {App} app @returns {View} */
export function elementView(app) {
  const { maze, mode, algorithm, mistake, position, extras } = app.state;
  const element = figure({
    mode,
    algorithm,
    mistake,
    position,
    panels: "all",
    autoplay: position === undefined,
    lang: app.words.language,
    ...extras,
  });
  element.maze = maze;
  const inside = element[INSIDE];
  inside.fillsPage = true;
  inside.changed = () => {
    const { maze: given } = element;
    const shown = typeof given === "string" ? parseMazes(given)[0] : (given ?? app.state.maze);
    const chosen = readSettings((name) => element.getAttribute(name), shown);
    app.go({ maze: shown, mode: chosen.mode, algorithm: chosen.algorithm, mistake: chosen.mistake });
  };
  const watch = () => [inside.mode()].find((it) => it instanceof Watch);
  inside.drawn = () => {
    const timeline = watch()?.timeline;
    if (mode === "play" || timeline?.isScrubbing) return;
    // The address of the first page stays bare until the reader does something.
    if (location.hash || !timeline?.isAtEnd)
      app.note({ position: timeline?.playing ? undefined : (timeline?.target ?? element.position) });
  };
  const levels = mode === "play" ? levelBar(app, element) : undefined;
  return {
    node: h("div", { class: "filled" }, levels?.node, element),
    get position() {
      return mode === "play" ? undefined : element.position;
    },
    get layer() {
      return watch()?.layer;
    },
    /** @param {State} state */
    update(state) {
      if (state.mode !== mode || state.maze !== maze) return false;
      const changes = { algorithm: state.algorithm, mistake: state.mistake ?? "none", lang: app.words.language };
      for (const [name, value] of Object.entries(changes)) element.setAttribute(name, value);
      levels?.update();
      return true;
    },
    key: inside.key,
  };
}
