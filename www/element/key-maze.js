/** `<key-maze>`: keeps one mode alive for its attributes, while it is in a page. Its documented type is in
 * `www/types/element.d.ts`.
 * @import { Maze } from "../engine/types.js"
 * @import { KeyMaze as Documented } from "../types/element.js"
 * @import { Words } from "../words/index.js"
 * @import { ElementHost, Mode, Settings } from "./types.js" */
import { fill, h, prefersCalm } from "../dom.js";
import { Chooser } from "../panels/chooser.js";
import { keepKeysOn, routeKey, toggleKeyList, togglesKeyList } from "../panels/keyboard.js";
import { elementSheet } from "../styles/sheet.js";
import { Ticker } from "../ticker.js";
import { languageOf, words } from "../words/index.js";
import { Play } from "./play.js";
import { Predict } from "./predict.js";
import { readSettings } from "./settings.js";
import { Source } from "./source.js";
import { Watch } from "./watch.js";

/** The key to what the site, and nobody else, may reach inside an element. */
export const INSIDE = Symbol();

/** Importing this where there is no DOM must not throw. */
const Base = globalThis.HTMLElement ?? Object;

/** @implements {Documented} */
export class KeyMaze extends Base {
  static observedAttributes = [
    "maze",
    "src",
    "mode",
    "algorithm",
    "mistake",
    "position",
    "speed",
    "autoplay",
    "loop",
    "panels",
    "lang",
    "theme",
  ];

  #frame = h("div", { class: "frame", part: "frame", role: "group", tabindex: 0 });
  #source = new Source(this, () => this.#invalidate());
  /** @type {Ticker | undefined} */
  #ticker;
  /** @type {Mode | undefined} */
  #mode;
  /** What the mode was built for. @type {{ run: string, dress: string, settings: Settings } | undefined} */
  #built;
  /** @type {{ chooser: Chooser, language: string } | undefined} */
  #choosing;
  #isStale = false;
  /** What was asked before there was a mode to do it, or of one that has been put away. @type {{ position?: number, playing?: boolean }} */
  #asked = {};
  #reported = { position: 0, error: "" };
  #cameFromGame = false;
  /** What had focus before a new mode took the chooser into its own tree. @type {Element | null | undefined} */
  #focused;

  [INSIDE] = {
    mode: () => this.#current(),
    key: (/** @type {KeyboardEvent} */ event) => this.#key(event),
    /** Whether the element is the whole page, and so may take the wheel and every swipe. */
    fillsPage: false,
    /** Called when the reader changes the maze, mode, algorithm or mistake from inside. */
    changed: () => {},
    /** Called after each frame. */
    drawn: () => {},
  };

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [elementSheet()];
    root.append(this.#frame);
    keepKeysOn(this.#frame);
    this.addEventListener("keydown", (event) => routeKey(event, () => this.#key(event)));
  }

  connectedCallback() {
    // A property that was set before the element was defined hides its accessor.
    for (const name of /** @type {const} */ (["maze", "position"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#source.connect();
    this.#ticker = new Ticker(this, (now, seconds) => this.#draw(now, seconds));
    this.#invalidate();
  }

  disconnectedCallback() {
    this.#source.disconnect();
    this.#ticker?.stop();
    this.#ticker = undefined;
    // An element that is only being moved is back by then, and keeps its run or its game.
    queueMicrotask(() => {
      if (this.isConnected || !this.#mode) return;
      this.#asked = { position: this.#mode.position, playing: this.#timeline?.playing };
      this.#show(undefined);
    });
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (name === "maze" || name === "src") this.#source.property = undefined;
    if (name === "position" && /^\s*\d+\s*$/.test(value ?? "") && this.#mode) this.#asked.position = Number(value);
    if (name === "autoplay" && before !== value && this.#mode) this.#asked.playing = value !== null && !prefersCalm();
    this.#invalidate();
  }

  /** @returns {string | Maze | undefined} */
  get maze() {
    return this.#source.property ?? this.getAttribute("maze") ?? this.#current()?.maze.text;
  }

  set maze(maze) {
    this.#source.property = maze ?? undefined;
    this.#invalidate();
  }

  get position() {
    return this.#current()?.position ?? this.#asked.position ?? 0;
  }

  set position(position) {
    this.seek(position);
  }

  get outcome() {
    return this.#current()?.outcome;
  }

  play() {
    this.#ask({ playing: true });
  }

  pause() {
    this.#ask({ playing: false });
  }

  /** @param {number} position */
  seek(position) {
    this.#ask({ position: Math.max(0, Math.trunc(position) || 0) });
  }

  /** @param {{ position?: number, playing?: boolean }} wish */
  #ask(wish) {
    Object.assign(this.#asked, wish);
    if (this.#current()) this.#obey();
  }

  get #timeline() {
    return this.#mode instanceof Watch ? this.#mode.timeline : undefined;
  }

  #obey() {
    const { position, playing } = this.#asked;
    this.#asked = {};
    if (position !== undefined) this.#mode?.seek(position);
    if (playing && !this.#timeline?.playing) this.#timeline?.play();
    if (playing === false) this.#timeline?.pause();
  }

  /** Several attributes set in a row cause one rebuild. */
  #invalidate() {
    if (!this.#isStale) queueMicrotask(() => this.#current());
    this.#isStale = true;
  }

  #current() {
    if (!this.#isStale) return this.#mode;
    this.#isStale = false;
    if (!this.#ticker) return undefined;
    const tag = this.closest("[lang]")?.getAttribute("lang");
    const said = words(languageOf(tag ? [tag] : navigator.languages));
    this.#frame.lang = said.language === "zh" ? "zh-Hans" : "en";
    this.#frame.ariaLabel = said.t("frame.label");
    this.#frame.classList.toggle("fills-page", this[INSIDE].fillsPage);
    try {
      const maze = this.#source.read();
      if (maze)
        this.#build(
          said,
          maze,
          readSettings((name) => this.getAttribute(name), maze),
        );
      else this.#show(undefined, h("p", { class: "muted" }, said.t("loading")));
      this.#reported.error = "";
    } catch (error) {
      this.#fail(said, /** @type {Error} */ (error));
    }
    return this.#mode;
  }

  /** @param {Words} said @param {Maze} maze @param {Settings} settings */
  #build(said, maze, settings) {
    const [previous, built] = [this.#mode, this.#built];
    const run = [settings.mode, ...(settings.mode === "play" ? [] : [settings.algorithm, settings.mistake])].join();
    const dress = [said.language, ...settings.panels].join();
    const isSameRun = previous?.maze === maze && built?.run === run;
    if (!isSameRun || built.dress !== dress) {
      const old = this.#timeline;
      const mode = new { watch: Watch, play: Play, predict: Predict }[settings.mode](
        this.#host(said, settings),
        maze,
        settings,
      );
      if (isSameRun) /** @type {Mode} */ (mode).takeOver(previous);
      else this.#asked.playing ??= old?.playing || (this.hasAttribute("autoplay") && !prefersCalm());
      this.#show(mode, mode.node);
      if (old && this.#timeline) Object.assign(this.#timeline, { speed: old.speed, grain: old.grain });
      if (!isSameRun) this.#reported.position = mode.position;
    }
    const timeline = this.#timeline;
    if (timeline) timeline.loop = settings.loop;
    if (timeline && built?.settings.speed !== settings.speed) timeline.speed = settings.speed;
    this.#built = { run, dress, settings };
    this.#obey();
    this.#ticker?.wake();
  }

  /** @param {Mode | undefined} mode @param {Node} [node] */
  #show(mode, node) {
    const focused = this.#focused ?? this.shadowRoot?.activeElement;
    this.#focused = undefined;
    this.#mode?.dispose();
    this.#mode = mode;
    fill(this.#frame, node);
    if (focused instanceof HTMLElement && node)
      (focused.isConnected ? focused : this.#frame).focus({ preventScroll: true });
  }

  /** @param {Words} said @param {Error} error */
  #fail(said, error) {
    const message = said.problem(error);
    this.#show(
      undefined,
      h(
        "div",
        { class: "error", part: "error", role: "alert" },
        h("b", {}, said.t("error.title")),
        h("p", {}, message),
      ),
    );
    if (message !== this.#reported.error) this.#emit("error", Object.assign(error, { message }));
    this.#reported.error = message;
  }

  /** After the current work, so that a listener may do anything to the element. An `error` does not bubble,
   * since the window would take it for a script's. @param {string} type @param {unknown} detail */
  #emit(type, detail) {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" })));
  }

  /** @param {Words} said @param {Settings} settings @returns {ElementHost} */
  #host(said, settings) {
    this.#focused = this.shadowRoot?.activeElement;
    if (this.#choosing?.language !== said.language) {
      this.#choosing = { chooser: new Chooser(said, (choice) => this.#change(choice)), language: said.language };
    }
    this.#choosing.chooser.show(settings);
    return {
      ...said,
      chooser: settings.panels.has("algorithm") ? this.#choosing.chooser.node : undefined,
      cameFromGame: this.#cameFromGame && !this[INSIDE].fillsPage,
      wake: () => this.#ticker?.wake(),
      ownsGestures: () => this[INSIDE].fillsPage || this.matches(":focus-within"),
      emit: (type, detail) => this.#emit(type, detail),
      showKeys: () => toggleKeyList(said, this.#frame, this.#mode?.keys ?? []),
      request: ({ maze, mode }) => {
        if (maze) this.maze = maze;
        this.#cameFromGame = mode ? mode === "watch" : this.#cameFromGame;
        this.#asked.playing = !prefersCalm();
        this.#change(mode ? { mode } : {});
      },
    };
  }

  /** A change that the reader made. The run is a new one, so it starts from the beginning.
   * @param {Record<string, string | undefined>} attributes */
  #change(attributes) {
    for (const [name, value] of Object.entries({ ...attributes, position: undefined })) {
      if (value) this.setAttribute(name, value);
      else this.removeAttribute(name);
    }
    this.#invalidate();
    this[INSIDE].changed();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const mode = this.#current();
    if (!mode || !togglesKeyList(event, this.#frame)) return mode?.key(event) ?? false;
    toggleKeyList(words(languageOf([this.#frame.lang])), this.#frame, mode.keys);
    return true;
  }

  /** @param {number} now @param {number} seconds */
  #draw(now, seconds) {
    const mode = this.#current();
    if (!mode) return false;
    const needsMore = mode.frame(now, seconds);
    const { position } = mode;
    if (position !== this.#reported.position) this.#emit("step", { position });
    this.#reported.position = position;
    this[INSIDE].drawn();
    return needsMore;
  }
}
