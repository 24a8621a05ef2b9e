/** A lesson's two tasks, both judged by the engine: something to predict and something to make.
 * @import { Params, Words } from "../../words/index.js"
 * @import { Make } from "./lessons.js" */
import { button, fill, h } from "../../dom.js";
import { INSIDE } from "../../element/key-maze.js";
import { Predict } from "../../element/predict.js";
import { parseMazes } from "../../engine/index.js";
import { Editor } from "../editor/editor.js";
import { History } from "../editor/history.js";
import { figure } from "../element-view.js";
import { markDone } from "../storage.js";

/** @typedef {{ words: Words, id: string, figures: Params, done(): void }} Context */

const PREDICTIONS = 3;

/** @param {Context} context @param {"predict" | "make"} kind @param {HTMLElement[]} children */
function task({ words, id, figures, done }, kind, ...children) {
  const feedback = h("p", { class: "feedback", role: "status" });
  return {
    node: h(
      "section",
      { class: `task ${kind}` },
      h("h3", {}, words.t(`learn.${kind}`)),
      h("p", {}, ...words.rich(`${id}.${kind}`, { ...figures, times: PREDICTIONS })),
      ...children,
      feedback,
    ),
    /** @param {boolean | undefined} isSolved @param {import("../../dom.js").Child[]} text */
    say(isSolved, text) {
      fill(feedback, ...text);
      feedback.className = `feedback ${isSolved === undefined ? "" : isSolved ? "good" : "bad"}`;
      if (!isSolved) return;
      markDone(`${id}.${kind}`);
      done();
    },
  };
}

/** @param {Context} context @param {Record<string, string | number>} attributes */
export function predictTask(context, attributes) {
  const element = figure({ class: "figure", mode: "predict", ...attributes });
  const { node, say } = task(context, "predict", element);
  const inside = element[INSIDE];
  inside.drawn = () => {
    const mode = inside.mode();
    if (!(mode instanceof Predict) || mode.score.answered < PREDICTIONS) return;
    inside.drawn = () => {};
    say(true, context.words.rich(`${context.id}.predicted`));
  };
  return { node, dispose() {} };
}

/** What has been drawn in each task, which outlasts a change of lesson or language. @type {Map<Make, History>} */
const drawings = new Map();

/** @param {Context} context @param {Make} make */
export function makeTask(context, make) {
  const { words, id, figures } = context;
  const [given] = parseMazes(make.maze);
  const history = drawings.get(make) ?? new History(given);
  drawings.set(make, history);
  const editor = new Editor(words, history, { tools: make.tools, changed: () => say(undefined, []) });
  const check = () => {
    const [verdict, params] = make.judge(history.maze);
    say(
      verdict === "solved",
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
