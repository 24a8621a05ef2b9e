/** The editor's side panels: size and rules, the generator, and the text.
 * @import { Maze } from "../../engine/types.js"
 * @import { Words } from "../../words/index.js"
 * @import { Editor } from "./editor.js"
 * @import { History } from "./history.js" */
import { button, clamp, fill, h, select } from "../../dom.js";
import { generate } from "../../engine/generate.js";
import { parseMazes } from "../../engine/index.js";
import { field } from "../dialog.js";
import { complaint } from "../open/complaint.js";
import { cleared, resized, withSetting } from "./edits.js";

/** @typedef {{ words: Words, editor: Editor, history: History }} Desk */

/** Past this many cells, a text box that follows every stroke would slow the pen, so it stays closed until it is asked for. */
const LARGEST_OPEN_TEXT = 40_000;
/** The generator works in one go; this keeps it within a frame or few. */
const LONGEST_GENERATED = 200;

/** A whole number that stays within its range. @param {number} min @param {number} max @param {number} value @param {() => void} [changed] */
function numberBox(min, max, value, changed) {
  const box = h("input", { type: "number", min, max, value, inputmode: "numeric" });
  box.addEventListener("change", () => {
    box.value = box.value ? String(clamp(Math.round(box.valueAsNumber), min, max)) : box.defaultValue;
    changed?.();
  });
  return box;
}

/** @param {string} title @param {boolean} open @param {import("../../dom.js").Child[]} children */
const section = (title, open, ...children) =>
  h("details", { class: "card", open }, h("summary", {}, title), ...children);

/** @param {Words} words @param {string} name @param {string[]} values @param {(value: string) => void} choose */
const choice = ({ t }, name, values, choose) =>
  select(
    values.map((value) => [value, t(`edit.${name}.${value}`)]),
    choose,
  );

/** @param {Desk} desk */
export function rulesForm({ words, editor, history }) {
  const { t } = words;
  /** @param {string} name */
  const set = (name) =>
    editor.apply(withSetting(history.maze, name, controls[name].value), name === "title" ? name : "");
  const resize = () => editor.apply(resized(history.maze, Number(controls.rows.value), Number(controls.cols.value)));
  /** @type {Record<string, HTMLInputElement | HTMLSelectElement>} */
  const controls = {
    title: h("input", { type: "text", maxlength: 200, oninput: () => set("title") }),
    rows: numberBox(1, 2048, 1, resize),
    cols: numberBox(1, 2048, 1, resize),
    mud: numberBox(1, 99, 1, () => set("mud")),
    fight: numberBox(0, 99, 1, () => set("fight")),
    numbered: numberBox(0, 9, 1, () => set("numbered")),
    doors: choice(words, "doors", ["any", "all"], () => set("doors")),
    goal: choice(words, "goal", ["exit", "keys"], () => set("goal")),
  };
  const fields = Object.entries(controls).map(([name, control]) => field(t(`edit.${name}`), control));
  return {
    node: section(
      t("edit.rules"),
      true,
      h(
        "div",
        { class: "fields rules" },
        ...fields,
        button(t("edit.clear"), () => editor.apply(cleared(history.maze))),
      ),
    ),
    update() {
      const { title, rows, cols, rules } = history.maze;
      for (const [name, value] of Object.entries({ title, rows, cols, ...rules })) {
        const control = controls[name];
        if (control.value.trim() !== String(value)) control.value = String(value);
        if (control instanceof HTMLInputElement && name !== "title") control.defaultValue = String(value);
      }
    },
  };
}

/** @param {Desk} desk */
export function generatorForm({ words, editor }) {
  const { t } = words;
  const style = choice(words, "style", ["corridors", "rooms", "scattered"], () => {});
  const boxes = {
    seed: numberBox(0, 2 ** 32 - 1, 1),
    rows: numberBox(5, LONGEST_GENERATED, 13),
    cols: numberBox(5, LONGEST_GENERATED, 23),
    numbered: numberBox(0, 9, 0),
    "door-count": numberBox(0, 26, 2),
    snakes: numberBox(0, 32, 2),
  };
  const error = h("p", { class: "feedback bad", role: "alert", hidden: true });
  const make = () => {
    const [seed, rows, cols, numbered, doors, snakes] = Object.values(boxes).map((box) => box.valueAsNumber);
    try {
      editor.apply(generate({ style: style.value, seed, rows, cols, numbered, doors, snakes }));
      error.hidden = true;
    } catch (thrown) {
      Object.assign(error, { hidden: false, textContent: words.problem(thrown) });
    }
  };
  const another = () => {
    boxes.seed.valueAsNumber = Math.floor(Math.random() * 10_000);
    make();
  };
  const fields = [
    field(t("edit.style"), style),
    ...Object.entries(boxes).map(([name, box]) => field(t(`edit.${name}`), box)),
  ];
  const actions = h(
    "div",
    { class: "actions" },
    button(t("edit.generate"), make, { class: "primary" }),
    button(t("edit.another"), another),
  );
  return {
    node: section(
      t("edit.generator"),
      true,
      h(
        "div",
        { class: "fields recipe", onkeyup: ({ key, target }) => key === "Enter" && target.matches("input") && make() },
        ...fields,
      ),
      actions,
      error,
    ),
    update() {},
  };
}

/** Text that does not parse yet, kept while the reader is in another mode. @type {WeakMap<Maze, string>} */
const unfinished = new WeakMap();

/** @param {Desk} desk */
export function textForm({ words, editor, history }) {
  const error = h("div", { class: "feedback bad complaint", role: "alert", hidden: true });
  const box = h("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    "aria-label": words.t("edit.text"),
    oninput: read,
  });
  const node = section(words.t("edit.text"), true, box, error);
  let isReading = false;

  function read() {
    isReading = true;
    try {
      const mazes = parseMazes(box.value);
      const said = [
        ...mazes[0].warnings.slice(0, 3).map(words.problem),
        mazes.length > 1 && words.t("edit.first-case", { n: mazes.length }),
      ].filter(Boolean);
      unfinished.delete(history.maze);
      editor.apply(mazes[0], "text");
      fill(error, ...said.map((text) => h("p", {}, text)));
    } catch (thrown) {
      unfinished.set(history.maze, box.value);
      fill(error, ...complaint(words, box.value, thrown).nodes);
    }
    error.hidden = !error.firstChild;
    isReading = false;
  }

  function update() {
    if (isReading) return;
    if (history.maze.text.length >= LARGEST_OPEN_TEXT) node.open = false;
    write();
  }

  function write() {
    if (!node.open) return;
    box.value = unfinished.get(history.maze) ?? history.maze.text;
    error.hidden = true;
    if (unfinished.has(history.maze)) read();
  }

  node.addEventListener("toggle", write);
  return { node, update };
}
