/** Edit mode: the editor, its forms, and the saving of what is drawn.
 * @import { App, View } from "../types.js" */
import { h } from "../../dom.js";
import { saveDraft } from "../storage.js";
import { Editor } from "./editor.js";
import { generatorForm, rulesForm, textForm } from "./forms.js";
import { History } from "./history.js";
import { ALL_TOOLS } from "./toolbox.js";

/** The last editing, so that undo still works after a look at another mode. @type {{ history: History, draft?: string } | undefined} */
let last;

/** @param {App} app @returns {View} */
export function editView(app) {
  const { words } = app;
  const editing = last?.history.maze.text === app.state.maze.text ? last : { history: new History(app.state.maze) };
  last = editing;
  const { history } = editing;
  const editor = new Editor(words, history, {
    tools: ALL_TOOLS,
    fillsPage: true,
    changed(before) {
      const { id, lasts } = saveDraft(before.text, history.maze.text, editing.draft);
      editing.draft = id;
      app.note({ maze: history.maze, position: undefined });
      if (!lasts) app.warn(words.t("edit.unsaved"));
      for (const form of forms) form.update();
    },
  });
  const forms = [generatorForm, rulesForm, textForm].map((make) => make({ words, editor, history }));
  for (const form of forms) form.update();

  /** @param {KeyboardEvent} event */
  const undoKeys = (event) => {
    const key = event.key.toLowerCase();
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!(event.ctrlKey || event.metaKey) || isInField || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    editor.travel(key === "y" || event.shiftKey ? "future" : "past");
  };
  addEventListener("keydown", undoKeys);
  editor.node.append(h("p", { class: "muted help" }, words.t("edit.help")));
  return {
    node: h("div", { class: "edit" }, editor.node, h("div", { class: "forms" }, ...forms.map((form) => form.node))),
    key: (event) => editor.key(event),
    dispose() {
      removeEventListener("keydown", undoKeys);
      editor.dispose();
    },
  };
}
