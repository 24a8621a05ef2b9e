/** A lesson's two tasks, both judged by the engine: something to predict and something to make.
 * @import { Maze } from "../../engine/types.js"
 * @import { Params, Words } from "../../words/index.js"
 * @import { Make } from "./lessons.js" */
import { button, fill, h } from "../../dom.js";
import { parseMazes } from "../../engine/index.js";
import { Editor } from "../editor/editor.js";
import { History } from "../editor/history.js";
import { figure } from "../element-view.js";
import { isDone, lasts, lessonDrawing, markDone, readForTab, saveLessonDrawing, writeForTab } from "../storage.js";

/** @typedef {{ words: Words, id: string, figures: Params, done(): void }} Context */

const PREDICTIONS = 3;

/** @param {Context} context @param {"predict" | "make"} kind @param {HTMLElement[]} children */
function task({ words, id, figures, done }, kind, ...children) {
  const { t, rich } = words;
  const [feedback, mark] = [h("p", { class: "feedback", role: "status" }), h("small", { class: "mark" })];
  const showMark = () =>
    fill(mark, isDone(`${id}.${kind}`) && t(lasts(`done:${id}.${kind}`) ? "learn.done" : "learn.unsaved"));
  showMark();
  return {
    node: h(
      "section",
      { class: `task ${kind}` },
      h("h3", {}, t(`learn.${kind}`), mark),
      h("p", {}, ...rich(`${id}.${kind}`, { ...figures, times: PREDICTIONS })),
      ...children,
      feedback,
    ),
    /** @param {boolean | undefined} isSolved @param {import("../../dom.js").Child[]} text */
    say(isSolved, text) {
      fill(feedback, ...text);
      feedback.className = `feedback ${isSolved === undefined ? "" : isSolved ? "good" : "bad"}`;
      if (!isSolved) return;
      if (!isDone(`${id}.${kind}`)) markDone(`${id}.${kind}`);
      showMark();
      done();
    },
  };
}

/** @param {Context} context @param {Record<string, string | number>} attributes */
export function predictTask(context, attributes) {
  const element = figure({ class: "figure", mode: "predict", ...attributes });
  const { node, say } = task(context, "predict", element);
  const [first, name] = [Number(attributes.position), `predicting:${context.id}`];
  element.seek(Number(readForTab(name)) || first);
  element.addEventListener("step", ({ detail: { position } }) => {
    writeForTab(name, position);
    if (position - first >= PREDICTIONS) say(true, context.words.rich(`${context.id}.predicted`));
  });
  return { node, dispose() {} };
}

/** @param {string} lesson @param {Maze} given */
function drawingOf(lesson, given) {
  const history = new History(given);
  try {
    const [maze] = parseMazes(lessonDrawing(lesson) ?? given.text);
    if (maze.text !== given.text) history.record(maze);
  } catch {
    // Something else has written under this key.
  }
  return history;
}

/** What has been drawn in each task, which outlasts a change of lesson or language. @type {Map<Make, History>} */
const drawings = new Map();

/** @param {Context} context @param {Make} make */
export function makeTask(context, make) {
  const { words, id, figures } = context;
  const [given] = parseMazes(make.maze);
  const history = drawings.get(make) ?? drawingOf(id, given);
  drawings.set(make, history);
  const changed = () => {
    saveLessonDrawing(id, history.maze.text);
    say(undefined, []);
  };
  const editor = new Editor(words, history, { tools: make.tools, choice: make.run, changed });
  const check = () => {
    const [verdict, params] = make.judge(history.maze);
    say(
      verdict.startsWith("solved"),
      words.rich(verdict === "no-route" || verdict === "too-many" ? `learn.${verdict}` : `${id}.${verdict}`, {
        ...figures,
        ...params,
      }),
    );
  };
  const actions = h(
    "div",
    { class: "actions" },
    button(words.t("learn.check"), check, { class: "primary" }),
    button(words.t("learn.reset"), () => editor.apply(given)),
  );
  const { node, say } = task(context, "make", editor.node, actions);
  return { node, dispose: () => editor.dispose() };
}
