/** The controls of a timeline: buttons, a scrubber with markers, grain and speed.
 * @import { Grain, Timeline } from "../watch/timeline.js"
 * @import { Milestone } from "../watch/track.js"
 * @import { Host } from "../element/types.js" */
import { icon, sprite } from "../board/sprites.js";
import { button, h, refill, select, svg } from "../dom.js";

const SPEEDS = [1, 2, 4, 8, 16, 60, 250, 1000, 10_000, 100_000, 1_000_000];
/** Markers nearer than this many pixels merge. */
const MARKER_ROOM = 32;
const GLYPHS = {
  start: "M6 6h2v12H6zM18 6v12l-9-6z",
  back: "M16 6v12l-9-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8 6v12l9-6z",
  wave: "M5 6v12l7.5-6zM12.5 6v12l7.5-6z",
  end: "M16 6h2v12h-2zM6 6v12l9-6z",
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
  #markers = h("div", { class: "markers" });
  #count = h("span", { class: "count" });
  #width = 0;
  #observer;
  #host;
  #timeline;
  #toggle;
  #scrubber;
  #grain;
  #speed;

  /** @param {Host} host @param {Timeline} timeline @param {() => void} showKeys */
  constructor(host, timeline, showKeys) {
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
    const release = () => timeline.setScrubbing(false);
    this.#scrubber = h("input", {
      type: "range",
      min: 0,
      "aria-label": t("transport.position"),
      oninput: () => timeline.jump(this.#scrubber.valueAsNumber),
      onpointerdown: (event) => {
        event.stopPropagation();
        timeline.setScrubbing(true);
      },
      onpointerup: release,
      onpointercancel: release,
      onblur: release,
    });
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
    this.node = h(
      "div",
      { class: "transport", part: "transport" },
      h(
        "div",
        { class: "buttons" },
        control("start", () => timeline.jump(0)),
        control("back", () => timeline.step(-1)),
        this.#toggle,
        control("forward", () => timeline.step(1)),
        control("wave", () => timeline.step(1, "wave")),
        control("end", () => timeline.jump(Number.POSITIVE_INFINITY)),
      ),
      h("div", { class: "track" }, this.#markers, this.#scrubber),
      this.#count,
      h(
        "div",
        { class: "options" },
        this.#grain,
        this.#speed,
        button("?", showKeys, { class: "round help", "aria-label": t("transport.keys"), title: t("transport.keys") }),
      ),
    );
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#width = contentRect.width;
      host.wake();
    });
    this.#observer.observe(this.#markers);
  }

  update() {
    const { t } = this.#host;
    const { position, total, playing, isComplete, speed, milestones } = this.#timeline;
    if (this.#grain.value !== this.#timeline.grain) this.#grain.value = this.#timeline.grain;
    const action = playing ? "pause" : "play";
    refill(this.#toggle, action, () => {
      this.#toggle.title = this.#toggle.ariaLabel = t(`transport.${action}`);
      return [glyph(action)];
    });
    refill(this.#count, [position, total, isComplete], () => {
      this.#scrubber.max = String(total);
      this.#scrubber.value = String(position);
      this.#scrubber.style.setProperty("--done", `${(100 * position) / (total || 1)}%`);
      this.#count.style.minWidth = `${2 * String(total).length + 3}ch`;
      return [`${position} / ${total}${isComplete ? "" : "+"}`];
    });
    refill(this.#speed, speed, () => {
      const rates = [...new Set([...SPEEDS, Number(speed) || 1])].sort((a, b) => a - b);
      return ["auto", ...rates].map((n) =>
        h("option", { value: n, selected: n === speed }, t(n === "auto" ? "transport.auto" : "transport.rate", { n })),
      );
    });
    // While the search runs ahead, markers move only when they would move visibly.
    const scale = isComplete ? total : Math.round(Math.log(total) * 10);
    refill(this.#markers, [milestones.length, scale, this.#width], () =>
      this.#merged(milestones, total).map((group) => this.#marker(group, total)),
    );
  }

  /** @param {Milestone[]} milestones @param {number} total */
  #merged(milestones, total) {
    /** @type {Milestone[][]} */
    const groups = [];
    for (const milestone of milestones) {
      const last = groups.at(-1);
      if (last && ((milestone.position - last[0].position) / total) * this.#width < MARKER_ROOM) last.push(milestone);
      else groups.push([milestone]);
    }
    return groups;
  }

  /** A click goes to the first of the group, and further clicks to the others. @param {Milestone[]} group @param {number} total */
  #marker(group, total) {
    const { t } = this.#host;
    /** @param {Milestone} milestone */
    const name = ({ position, event }) =>
      t("marker.at", {
        position,
        what: event ? t(event.kind === "fight" ? "marker.fight" : `tile.${event.kind}`, event) : t("tile.goal"),
      });
    const label =
      group.slice(0, 6).map(name).join("\n") + (group.length > 6 ? `\n${t("more", { n: group.length - 6 })}` : "");
    const { event } = group.find((milestone) => !milestone.event) ?? group[0];
    const drawing = !event
      ? sprite("*")
      : event.kind === "fight"
        ? sprite("!")
        : sprite(event.kind === "key" ? event.key : event.door);
    const go = () => {
      const here = group.findLastIndex(({ position }) => position === this.#timeline.position);
      this.#timeline.jump(group[(here + 1) % group.length].position);
    };
    const node = button(icon(drawing), go, { "aria-label": label, title: label, tabindex: -1 });
    if (group.length > 1) node.append(h("small", { "data-count": group.length > 99 ? "+…" : `+${group.length - 1}` }));
    node.style.left = `${(100 * group[0].position) / total}%`;
    return node;
  }

  dispose() {
    this.#observer.disconnect();
  }
}
