/** Builds DOM nodes. Strings always become text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** A method, so that a listener may name the kind of event that it is given. @typedef {{ listen(event: Event): void }["listen"]} Listener */
/** @typedef {Record<string, string | number | boolean | undefined | Listener>} Attributes */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children */
function setUp(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, ...children);
  return node;
}

/** An HTML element. Attributes named `on...` are listeners.
 * @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} [attributes] @param {Child[]} children */
export function h(tag, attributes = {}, ...children) {
  return setUp(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return setUp(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces a node's children, leaving out the empty ones. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {Child} label @param {(event: MouseEvent) => void} onclick @param {Attributes} [attributes] */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** @param {Iterable<[value: string, label: string]>} options @param {(value: string) => void} choose @param {Attributes} [attributes] */
export function select(options, choose, attributes = {}) {
  const node = h("select", attributes, ...[...options].map(([value, label]) => h("option", { value }, label)));
  node.addEventListener("change", () => choose(node.value));
  return node;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Refills a node only when `key` differs from last time, which spares layout and keeps focus and clicks.
 * @param {Element} node @param {unknown} key @param {() => Child[]} children */
export function refill(node, key, children) {
  const text = JSON.stringify(key);
  if (shown.get(node) === text) return;
  shown.set(node, text);
  fill(node, ...children());
}

/** A file's text, in the encoding that its byte order mark names, or else UTF-8. @param {Blob} file @returns {Promise<string>} */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
