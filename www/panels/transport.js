/** The controls of a timeline, in one row. Those that are seldom wanted are in a menu.
 * @import { Grain, Timeline } from "../watch/timeline.js"
 * @import { Host } from "../element/types.js" */
import { button, h, refill, select, svg } from "../dom.js";
import { Scrubber } from "./scrubber.js";

const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, 1_000_000];
const GLYPHS = {
  start: "M6 6h2v12H6zM18 6v12l-9-6z",
  back: "M14.5 5.5l1.6 1.6-4.9 4.9 4.9 4.9-1.6 1.6L8 12z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M9.5 5.5L7.9 7.1l4.9 4.9-4.9 4.9 1.6 1.6L16 12z",
  end: "M16 6h2v12h-2zM6 6v12l9-6z",
  more: "M4 10.5h3v3H4zM10.5 10.5h3v3h-3zM17 10.5h3v3h-3z",
};

/** @type {[keys: string, word: string][]} */
export const TRANSPORT_KEYS = [
  ["Space", "keys.play"],
  ["← →", "keys.step"],
  ["Shift ← →", "keys.wave"],
  [", .", "keys.move"],
  ["Home End", "keys.jump"],
  ["[ ]", "keys.marker"],
];

/** Returns whether the key was one of the transport's. @param {Timeline} timeline @param {KeyboardEvent} event */
export function transportKey(timeline, { key, shiftKey, altKey }) {
  const grain = shiftKey ? "wave" : timeline.grain;
  const action = {
    " ": () => timeline.toggle(),
    ArrowLeft: () => timeline.step(-1, grain),
    ArrowRight: () => timeline.step(1, grain),
    ",": () => timeline.step(-1, "move"),
    ".": () => timeline.step(1, "move"),
    Home: () => timeline.jump(0),
    End: () => timeline.jump(Number.POSITIVE_INFINITY),
    "[": () => timeline.toMarker(-1),
    "]": () => timeline.toMarker(1),
  }[altKey && key.startsWith("Arrow") ? "" : key];
  action?.();
  return Boolean(action);
}

/** @param {keyof typeof GLYPHS} name */
const glyph = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: GLYPHS[name] }));

export class Transport {
  #closing = new AbortController();
  #host;
  #timeline;
  #toggle;
  #scrubber;
  #grain;
  #speed;
  #opener;
  #menu;

  /** @param {Host} host @param {Timeline} timeline @param {() => void} showKeys @param {HTMLElement[]} extras More for the menu. */
  constructor(host, timeline, showKeys, extras = []) {
    const { t } = host;
    this.#host = host;
    this.#timeline = timeline;
    /** @param {keyof typeof GLYPHS} name @param {() => void} act */
    const control = (name, act) =>
      button(glyph(name), act, {
        class: `round ${name}`,
        "aria-label": t(`transport.${name}`),
        title: t(`transport.${name}`),
      });
    this.#toggle = control("play", () => timeline.toggle());
    this.#scrubber = new Scrubber(host, timeline);
    /** @type {Grain[]} */
    const grains = ["move", "state", "wave"];
    this.#grain = select(
      grains.map((name) => [name, t(`grain.${name}`)]),
      (name) => timeline.setGrain(/** @type {Grain} */ (name)),
      { "aria-label": t("transport.grain") },
    );
    this.#speed = select([], (speed) => Object.assign(timeline, { speed: Number(speed) || "auto" }), {
      "aria-label": t("transport.speed"),
    });
    this.#menu = h(
      "div",
      // A button does its work and is done with, and a setting stays to be looked at.
      {
        class: "card options",
        onclick: ({ target }) => target instanceof Element && target.closest("button") && this.close(),
      },
      control("start", () => timeline.jump(0)),
      control("end", () => timeline.jump(Number.POSITIVE_INFINITY)),
      this.#speed,
      this.#grain,
      ...extras,
      button("?", showKeys, { class: "round help", "aria-label": t("transport.keys"), title: t("transport.keys") }),
    );
    this.#opener = control("more", () => this.close() || this.#open());
    this.node = h(
      "div",
      { class: "transport", part: "transport" },
      h(
        "div",
        { class: "buttons" },
        control("back", () => timeline.step(-1)),
        this.#toggle,
        control("forward", () => timeline.step(1)),
      ),
      this.#scrubber.node,
      this.#opener,
      this.#menu,
    );
    this.close();
  }

  #open() {
    [this.#menu.hidden, this.#opener.ariaExpanded, this.#closing] = [false, "true", new AbortController()];
    /** @param {Event} event */
    const away = (event) =>
      event.composedPath().some((node) => node === this.#menu || node === this.#opener) || this.close();
    this.node.ownerDocument.addEventListener("pointerdown", away, { capture: true, signal: this.#closing.signal });
  }

  /** Closes the menu. Returns whether it was open. @returns {boolean} */
  close() {
    const wasOpen = !this.#menu.hidden;
    if (this.#menu.matches(":focus-within")) this.#opener.focus({ preventScroll: true });
    [this.#menu.hidden, this.#opener.ariaExpanded] = [true, "false"];
    this.#closing.abort();
    return wasOpen;
  }

  /** Returns whether the key was one of the transport's. @param {KeyboardEvent} event */
  key(event) {
    return event.key === "Escape" ? this.close() : transportKey(this.#timeline, event);
  }

  update() {
    const { t } = this.#host;
    const { playing, speed, grain } = this.#timeline;
    if (this.#grain.value !== grain) this.#grain.value = grain;
    const action = playing ? "pause" : "play";
    refill(this.#toggle, action, () => {
      this.#toggle.title = this.#toggle.ariaLabel = t(`transport.${action}`);
      return [glyph(action)];
    });
    refill(this.#speed, speed, () => {
      const rates = [...new Set([...SPEEDS, Number(speed) || 1])].sort((a, b) => a - b);
      return ["auto", ...rates].map((n) =>
        h("option", { value: n, selected: n === speed }, t(n === "auto" ? "transport.auto" : "transport.rate", { n })),
      );
    });
    this.#scrubber.update();
  }

  dispose() {
    this.#closing.abort();
    this.#scrubber.dispose();
  }
}
