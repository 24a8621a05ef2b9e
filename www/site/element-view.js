/** Watch, Play and Predict: a `<key-maze>` that fills the page.
 * @import { App, Place, State, View } from "./types.js" */
import { h } from "../dom.js";
import { parseMazes } from "../engine/index.js";
import { levelBar } from "./level-bar.js";

/** An element in the site's theme. @param {import("../dom.js").Attributes} attributes */
export function figure(attributes) {
  return h("key-maze", { theme: document.documentElement.dataset.theme, ...attributes });
}

/** @param {App} app @returns {View} */
export function elementView(app) {
  const { maze, mode, algorithm, mistake, place, extras } = app.state;
  const element = figure({
    mode,
    algorithm,
    mistake,
    ...place,
    panels: "all",
    standalone: true,
    autoplay: place.position === undefined,
    lang: app.words.language,
    ...extras,
  });
  element.maze = maze;
  element.addEventListener("runchange", () => {
    const given = element.maze ?? app.state.maze;
    const shown = typeof given === "string" ? parseMazes(given)[0] : given;
    app.go({ maze: shown, mode: element.mode, algorithm: element.algorithm, mistake: element.mistake });
  });
  /** @returns {Place} */
  const here = () => {
    const { position, move, layer, parents } = element;
    return mode === "play" ? {} : { position, move, layer, parents };
  };
  const record = () => {
    // The address of the first page stays bare until the reader does something.
    if (mode === "play" || !element.isConnected || (!location.hash && element.outcome)) return;
    app.note({ place: element.paused ? here() : {} });
  };
  for (const type of ["step", "viewchange"]) element.addEventListener(type, record);
  const levels = mode === "play" ? levelBar(app, element) : undefined;
  return {
    node: h("div", { class: "filled" }, levels?.node, element),
    place: here,
    /** @param {State} state */
    update(state) {
      if (state.mode !== mode || state.maze !== maze) return false;
      Object.assign(element, { algorithm: state.algorithm, mistake: state.mistake, lang: app.words.language });
      levels?.update();
      record();
      return true;
    },
  };
}
