/** Editing the run on screen: the editor, its forms, and the saving of what is drawn.
 * @import { App, View } from "../types.js" */
import { h } from "../../dom.js";
import { Editor } from "./editor.js";
import { freshStarts, generatorForm, rulesForm } from "./forms.js";
import { historyOf, keep } from "./keeping.js";
import { textForm } from "./text-form.js";
import { ALL_TOOLS } from "./toolbox.js";

/** @param {App} app @returns {View} */
export function editView(app) {
  const { words } = app;
  const history = historyOf(app.state.maze);
  let { drawing } = history.step;
  const editor = new Editor(words, history, {
    tools: ALL_TOOLS,
    choice: app.state,
    fillsPage: true,
    moved: () => timeline.isScrubbing || app.note({ place: noted() }),
    changed() {
      app.warn(keep(history) ? undefined : words.t("edit.unsaved"));
      const isAnother = drawing !== history.step.drawing;
      app.note({ maze: history.maze, place: noted(), ...(isAnother && { mistake: undefined }) });
      editor.setChoice(app.state);
      drawing = history.step.drawing;
      for (const form of forms) form.update();
    },
  });
  const { timeline } = editor;
  const { position, move } = app.state.place;
  if (position !== undefined) timeline.seek(position, move);
  const place = () => ({ position: Math.min(timeline.target, timeline.total), move: timeline.move });
  const isAtEnd = () => timeline.isAtEnd || timeline.target === Number.POSITIVE_INFINITY;
  const noted = () => (timeline.playing || isAtEnd() ? {} : place());
  const forms = [generatorForm, rulesForm, textForm].map((make) => make({ words, editor, history }));
  for (const form of forms) form.update();

  /** @param {KeyboardEvent} event */
  const undoKeys = (event) => {
    const key = event.key.toLowerCase();
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    // Left to the browser, it would undo the last typing in a field behind the dialog.
    if (!isInField) event.preventDefault();
    if (!isInField && !document.querySelector("dialog[open]"))
      editor.travel(key === "y" || event.shiftKey ? "future" : "past");
  };
  addEventListener("keydown", undoKeys);
  editor.node.append(
    h("p", { class: "muted help for-mouse" }, words.t("edit.help")),
    h("p", { class: "muted help for-touch" }, words.t("edit.help-touch")),
  );
  const side = h("div", { class: "forms" }, freshStarts({ words, editor, history }), ...forms.map((form) => form.node));
  // A browser has one undo list for the whole page, which a field in a dialog could reach back into.
  side.addEventListener("beforeinput", (event) => document.querySelector("dialog[open]") && event.preventDefault());
  return {
    node: h("div", { class: "edit" }, editor.node, side),
    place,
    progress: () => ({ isAtEnd: isAtEnd(), isPlaying: timeline.playing }),
    update(state) {
      const isSame = state.mode === "edit" && state.maze.text === history.maze.text && app.words === words;
      if (isSame) editor.setChoice(state);
      return isSame;
    },
    key: (event) => editor.key(event),
    dispose() {
      removeEventListener("keydown", undoKeys);
      editor.dispose();
    },
  };
}
