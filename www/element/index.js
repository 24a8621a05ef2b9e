/** The module `keymaze/element`, and `key-maze.js`. Loading it twice, or without a DOM, does no harm. */
import { KeyMaze } from "./key-maze.js";

if (globalThis.customElements && !customElements.get("key-maze")) customElements.define("key-maze", KeyMaze);

export { KeyMaze };
