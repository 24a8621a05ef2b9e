/** Watch, Play and Predict: a `<key-maze>` that fills the page.
 * @import { App, Place, State, View } from "./types.js" */
import { h } from "../dom.js";
import { reflect } from "../element/properties.js";
import { PANELS } from "../element/settings.js";
import { CONVENTIONS } from "../engine/catalogue.js";
import { parseText } from "../engine/index.js";
import { choiceKey, heeded } from "../watch/track.js";
import { levelBar } from "./level-bar.js";

/** An element in the site's theme. @param {import("../dom.js").Attributes} attributes */
export function figure(attributes) {
  return h("key-maze", { theme: document.documentElement.dataset.theme, ...attributes });
}

/** @param {App} app @returns {View} */
export function elementView(app) {
  const { maze, mode, algorithm, mistake, view, place, extras } = app.state;
  const element = figure({
    mode,
    algorithm,
    mistake,
    ...heeded(app.state),
    view,
    ...place,
    panels: PANELS.filter((name) => name !== "algorithm").join(" "),
    standalone: true,
    autoplay: place.position === undefined,
    lang: app.words.language,
    ...extras,
  });
  element.maze = maze;
  element.addEventListener("runchange", () => {
    const given = element.maze ?? app.state.maze;
    const shown = typeof given === "string" ? parseText(given)[0] : given;
    app.go({ maze: shown, mode: element.mode, algorithm: element.algorithm, mistake: element.mistake });
  });
  /** @returns {Place} */
  const here = () => {
    const { position, move, layer, parents } = element;
    return mode === "play" ? {} : { position, move, layer, parents };
  };
  const record = () => {
    // The address of the first page stays bare until the reader does something.
    if (mode === "play" || !element.isConnected) return;
    const shown = mode === "watch" ? element.view : app.state.view;
    const isUntouched = shown === app.state.view && element.layer === undefined;
    if (!location.hash && element.outcome && isUntouched) return;
    app.note({ view: shown, place: element.paused ? here() : {} });
  };
  for (const type of ["step", "viewchange"]) element.addEventListener(type, record);
  /** @type {number | undefined} */
  let end;
  let shownRun = choiceKey(app.state);
  element.addEventListener("finish", () => {
    end = element.position;
  });
  const levels = mode === "play" ? levelBar(app, element) : undefined;
  return {
    node: h("div", { class: "filled" }, levels?.node, element),
    place: here,
    progress: () => ({ isAtEnd: element.position === end, isPlaying: !element.paused }),
    /** @param {State} state */
    update(state) {
      if (state.mode !== mode || state.maze !== maze) return false;
      if (choiceKey(state) !== shownRun) {
        // Another run starts from the beginning, and looks as this one does.
        Object.assign(element, { view: state.view, parents: element.parents });
        for (const name of ["position", "move", "layer"]) element.removeAttribute(name);
        [end, shownRun] = [undefined, choiceKey(state)];
      }
      Object.assign(element, { algorithm: state.algorithm, mistake: state.mistake, lang: app.words.language });
      for (const name of CONVENTIONS) reflect(element, name, heeded(state)[name]);
      levels?.update();
      record();
      return true;
    },
  };
}
