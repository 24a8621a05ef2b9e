/** The site: one state, kept in the address, and the view that shows it.
 * @import { Maze } from "../engine/types.js"
 * @import { App, State, View } from "./types.js" */
import "../element/index.js";
import { fill, h, refill } from "../dom.js";
import { routeKey } from "../panels/keyboard.js";
import { readAddress, rivalOf, writeAddress } from "./address.js";
import { compareView } from "./compare.js";
import { editView } from "./editor/view.js";
import { elementView } from "./element-view.js";
import { header } from "./header.js";
import { learnView } from "./learn/view.js";
import { nameOf } from "./names.js";
import { notice } from "./notice.js";
import { OpenDialog } from "./open/dialog.js";
import { savedLanguage, saveLanguage } from "./storage.js";
import { siteWords } from "./words.js";

/** Browsers refuse to rewrite the address much more often than so many times in so long. */
const [MOST_REWRITES, REWRITES_MS] = [10, 3500];

/** @implements {App} */
class Site {
  /** The cases of the text that the maze came from. @type {Maze[]} */
  #cases = [];
  /** What the address said about language and theme. @type {{ lang?: string, theme?: string }} */
  #look = {};
  /** @type {View | undefined} */
  #view;
  /** @type {string[]} */
  #warnings = [];
  #timer = 0;
  /** When the address was last rewritten. @type {number[]} */
  #rewrites = [];
  #isDirty = false;
  #header = h("header");
  #mazeName = h("span");
  #notice = h("div", { class: "notice" });
  #stage = h("div", { class: "stage" });
  #opener = new OpenDialog(this);

  constructor() {
    this.words = siteWords(savedLanguage());
    this.state = readAddress("").state;
    document.body.append(this.#header, h("main", {}, this.#notice, this.#stage));
    this.#follow();
    addEventListener("popstate", () => this.#follow());
    addEventListener("keydown", (event) => {
      if (!document.querySelector("dialog[open]")) routeKey(event, () => this.#view?.key?.(event) ?? false);
    });
  }

  /** Shows what the address says. */
  #follow() {
    const { state, mazes, problems, lang, theme } = readAddress(
      location.hash,
      location.hash ? this.state.maze : undefined,
    );
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#isDirty = false;
    this.#look = { lang, theme };
    const known = this.#cases.find(({ text }) => text === state.maze.text);
    if (!known) this.#cases = mazes ?? [];
    this.state = { ...state, maze: known ?? state.maze };
    this.words = siteWords(lang ?? savedLanguage());
    this.#warnings = problems.map(this.words.problem);
    this.#render(true);
  }

  /** @param {Partial<State>} change */
  go(change) {
    const before = this.state;
    this.#writeAddress();
    const { algorithm, mistake } = { ...before, ...change };
    const entersCompare = change.mode === "compare" && before.mode !== "compare";
    const rival = entersCompare && { algorithm2: rivalOf(algorithm, mistake), mistake2: undefined };
    this.state = { ...before, position: undefined, extras: {}, ...rival, ...change };
    this.#warnings = [];
    const isNewPlace = /** @type {const} */ (["maze", "mode", "lesson"]).some(
      (name) => this.state[name] !== before[name],
    );
    history[isNewPlace ? "pushState" : "replaceState"](null, "", writeAddress(this.state, this.#look));
    this.#render(false);
  }

  /** @param {Partial<State>} change */
  note(change) {
    if (Object.entries(change).every(([name, value]) => this.state[/** @type {keyof State} */ (name)] === value))
      return;
    this.state = { ...this.state, ...change };
    this.#isDirty = true;
    const wait = (this.#rewrites.at(-MOST_REWRITES) ?? -REWRITES_MS) + REWRITES_MS - performance.now();
    if (wait <= 0) this.#writeAddress();
    else this.#timer ||= window.setTimeout(() => this.#writeAddress(), REWRITES_MS / MOST_REWRITES);
    if (change.maze) this.#renderFrame();
  }

  #writeAddress() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#isDirty) return;
    this.#isDirty = false;
    history.replaceState(null, "", writeAddress(this.state, this.#look));
    this.#rewrites = [...this.#rewrites.slice(-MOST_REWRITES), performance.now()];
  }

  /** @param {Maze[]} mazes */
  open(mazes) {
    const { algorithm, mode } = this.state;
    this.#cases = mazes;
    const usual = mazes[0].format === "nyoj82" ? "flood" : algorithm === "flood" ? "dijkstra" : algorithm;
    this.go({ maze: mazes[0], algorithm: usual, mistake: undefined, mode: mode === "learn" ? "watch" : mode });
  }

  /** @param {string} message */
  warn(message) {
    this.#warnings = [message];
    this.#renderFrame();
  }

  #switchLanguage() {
    const language = this.words.language === "en" ? "zh" : "en";
    saveLanguage(language);
    this.#look.lang &&= language;
    this.#isDirty = true;
    this.#writeAddress();
    this.words = siteWords(language);
    this.#warnings = [];
    this.#render(false);
  }

  /** @param {boolean} afresh */
  #render(afresh) {
    document.documentElement.lang = this.words.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = this.#look.theme ?? "auto";
    document.body.dataset.mode = this.state.mode;
    this.#renderFrame();
    if (!afresh && this.#view?.update?.(this.state)) return;
    this.#view?.dispose?.();
    const views = {
      watch: elementView,
      play: elementView,
      predict: elementView,
      edit: editView,
      compare: compareView,
      learn: learnView,
    };
    this.#view = views[this.state.mode](this);
    fill(this.#stage, this.#view.node);
  }

  #renderFrame() {
    const focused = document.activeElement?.id;
    const { maze, mode } = this.state;
    document.title = `${mode === "learn" ? this.words.t("mode.learn") : nameOf(this.words, maze)} · keymaze`;
    const snapshot = () => {
      const { position, layer } = this.#view ?? {};
      return {
        position,
        layer,
        link: new URL(writeAddress({ ...this.state, position }, this.#look), location.href).href,
      };
    };
    this.#mazeName.textContent = nameOf(this.words, maze);
    // An edit can land between the press and the release of a click here, which a new header would lose.
    refill(this.#header, [this.words.language, mode], () =>
      header(this, this.#mazeName, {
        open: () => this.#opener.show(),
        addressOf: (other) => writeAddress({ ...this.state, mode: other, position: undefined }, this.#look),
        switchLanguage: () => this.#switchLanguage(),
        snapshot,
      }),
    );
    fill(this.#notice, ...notice(this, this.#cases, this.#warnings));
    if (focused) document.getElementById(focused)?.focus();
  }
}

try {
  new Site();
} catch (error) {
  fill(document.body, h("p", { class: "feedback bad", role: "alert" }, siteWords(savedLanguage()).problem(error)));
  throw error;
}
