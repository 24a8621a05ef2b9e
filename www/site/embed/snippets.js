/** The three ways to put a maze in someone's page, as HTML. */
import { writeLink } from "../link.js";

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {import("../link.js").Linked} Maze */

/** @param {string} text */
const escaped = (text) =>
  text.replace(/[&<>"]/g, (symbol) => `&${{ "&": "amp", "<": "lt", ">": "gt", '"': "quot" }[symbol]};`);

/** @param {Attributes} attributes */
function written(attributes) {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return given.map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escaped(String(value))}"`)).join("");
}

/** @param {Maze} maze @param {Attributes} attributes */
const element = (maze, attributes) => `<key-maze${written(attributes)}><pre>\n${escaped(maze.text)}</pre></key-maze>`;

/** @param {Maze} maze @param {Attributes} attributes */
export function scriptSnippet(maze, attributes) {
  return `<script src="key-maze.js"></script>\n${element(maze, attributes)}`;
}

/** @param {Maze} maze @param {Attributes} attributes @param {{ page: string, title: string, height: number }} frame */
export function iframeSnippet(maze, attributes, { page, title, height }) {
  return `<iframe${written({ src: page + writeLink(maze, attributes), title, width: "100%", height, style: "border: 0" })}></iframe>`;
}

/** @param {Maze} maze @param {Attributes} attributes @param {{ script: string, title: string, lang: string }} page */
export function wholePage(maze, attributes, { script, title, lang }) {
  // The bundler has already escaped every "</script" in the script.
  return `<!doctype html>
<html${written({ lang })}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<script>${script}</script>
${element(maze, attributes)}
</html>
`;
}
