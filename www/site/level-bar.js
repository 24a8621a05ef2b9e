/** The levels above a game, with the best scores.
 * @import { App } from "./types.js" */
import { button, fill, h } from "../dom.js";
import { solve } from "../engine/api.js";
import { parseMaze } from "../engine/index.js";
import { LEVELS } from "./levels.js";
import { bestScore, lasts, recordScore } from "./storage.js";

/** @param {App} app @param {HTMLElementTagNameMap["key-maze"]} game */
export function levelBar(app, game) {
  const node = h("div", { class: "levels", role: "group" });
  const current = LEVELS.findIndex(({ text }) => text === app.state.maze.text);
  let isWon = false;
  /** @param {number} index */
  const open = (index) => app.go({ maze: parseMaze(LEVELS[index].text), algorithm: "dijkstra" });

  function update() {
    const { t } = app.words;
    const chips = LEVELS.map(({ id, text }, index) => {
      const score = bestScore(id);
      const isPerfect = score !== undefined && score === solve(parseMaze(text)).cost;
      const word = !lasts(`score:${id}`) ? "levels.unsaved" : isPerfect ? "levels.perfect" : "levels.score";
      const standing = score === undefined ? "" : t(word, { score });
      const label = `${index + 1}. ${t(`level.${id}`)} ${standing}`.trim();
      const mark = isPerfect ? "perfect" : score !== undefined && "won";
      return button(String(index + 1), () => open(index), {
        class: mark,
        title: label,
        "aria-label": label,
        "aria-current": index === current && "true",
      });
    });
    const score = current < 0 ? undefined : bestScore(LEVELS[current].id);
    const next =
      current < 0
        ? Math.max(
            0,
            LEVELS.findIndex(({ id }) => bestScore(id) === undefined),
          )
        : current + 1;
    node.ariaLabel = t("levels");
    fill(
      node,
      h("span", { class: "caption" }, t("levels")),
      h("div", { class: "chips" }, ...chips),
      score !== undefined &&
        h(
          "span",
          { class: "muted" },
          t(lasts(`score:${LEVELS[current].id}`) ? "levels.score" : "levels.unsaved", { score }),
        ),
      (isWon || current < 0) &&
        next < LEVELS.length &&
        button(t(current < 0 ? "levels.begin" : "levels.next"), () => open(next), { class: "primary" }),
    );
  }

  game.addEventListener("finish", (event) => {
    if (current < 0) return;
    recordScore(LEVELS[current].id, event.detail.cost ?? 0);
    isWon = true;
    update();
  });
  update();
  return { node, update };
}
