/** Reads and checks the element's attributes.
 * @import { Space } from "../engine/types.js"
 * @import { Settings } from "./types.js" */
import { algorithmFor, algorithms, CONVENTIONS, mistakes, usualAlgorithm } from "../engine/catalogue.js";
import { isGraph } from "../engine/graph.js";

const MODES = /** @type {const} */ (["watch", "play", "predict"]);
export const VIEWS = /** @type {const} */ (["board", "stack"]);
export const PANELS = [
  "board",
  "transport",
  "algorithm",
  "legend",
  "layers",
  "inspect",
  "narration",
  "frontier",
  "code",
  "counters",
];

/** A problem that the page finds, worded like those of the engine. @param {string} code @param {string[]} params */
export function problem(code, ...params) {
  return Object.assign(new Error(code), { name: "MazeError", code, params });
}

/** @param {(name: string) => string | null} attribute @param {Space} maze @returns {Settings} */
export function readSettings(attribute, maze) {
  /** @template T @param {string} name @param {string} expected @param {(text: string) => T | undefined | false} read @returns {T | undefined} */
  function checked(name, expected, read) {
    const text = attribute(name)?.trim().toLowerCase();
    const value = text ? read(text) : undefined;
    if (text && (value === undefined || value === false))
      throw problem("bad-attribute", name, text.slice(0, 60), expected);
    return value === false ? undefined : value;
  }
  /** @template {string} T @param {string} name @param {readonly T[]} known */
  const oneOf = (name, known) => checked(name, known.join(", "), (text) => known.find((each) => each === text));

  const named = oneOf("mistake", [...mistakes(), "none"]);
  const mistake = named === "none" ? undefined : named;
  const usual = algorithmFor(usualAlgorithm(maze.format), mistake);
  const range = checked("loop", "loop, 10-40", (text) => {
    const [, first, last] = /^(\d+)\s*[-–]\s*(\d*)$/.exec(text) ?? [];
    const ends = [Number(first), last ? Number(last) : Number.POSITIVE_INFINITY];
    return text === "loop" || text === "true" ? [] : ends[0] < ends[1] && ends;
  });
  const panels = checked("panels", `${PANELS.join(", ")}, all`, (text) => {
    const names = text.split(/[\s,]+/).flatMap((name) => (name === "all" ? PANELS : name || []));
    return names.every((name) => PANELS.includes(name)) && names;
  });
  oneOf("theme", ["auto", "light", "dark"]);
  // The engine checks these.
  const conventions = CONVENTIONS.map((name) => [name, attribute(name)?.trim().toLowerCase()]);
  return {
    mode:
      oneOf(
        "mode",
        MODES.filter((mode) => mode !== "play" || !isGraph(maze)),
      ) ?? "watch",
    algorithm: oneOf("algorithm", algorithms()) ?? usual,
    mistake,
    conventions: Object.fromEntries(conventions.filter(([, value]) => value)),
    position: checked("position", "0, 1, 2 …", (text) => /^\d+$/.test(text) && Number(text)) ?? 0,
    move: checked("move", "0, 1, 2 …", (text) => /^\d+$/.test(text) && Number(text)),
    view: oneOf("view", VIEWS) ?? "board",
    layer: checked("layer", "all, 0, 1, 2 …", (text) => (text === "all" ? text : /^\d+$/.test(text) && Number(text))),
    parents: attribute("parents") !== null,
    speed:
      checked("speed", "auto, 1, 2 …", (text) =>
        text === "auto" ? text : Number(text) > 0 && Math.min(Number(text), 1e9),
      ) ?? "auto",
    loop: attribute("loop") === null ? undefined : [range?.[0] ?? 0, range?.[1] ?? Number.POSITIVE_INFINITY],
    panels: new Set(panels ?? ["board", "transport"]),
  };
}
