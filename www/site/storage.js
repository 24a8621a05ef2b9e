/** What is kept in the browser; `docs/links.md` has the format. Where storage is blocked or full, it
 * lasts until the page is closed. */

const PREFIX = "keymaze:1:";

/** What could not be stored. Undefined stands for something removed. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} name @returns {any} */
function read(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast the page. @param {string} name @param {unknown} value */
function write(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

function names() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** @typedef {{ id: string, text: string, saved: number }} Draft */

/** Every maze that has been edited here, the latest first. Each has a key of its own, so that tabs and
 * new drawings never overwrite one another. @returns {Draft[]} */
export function drafts() {
  const ids = [...new Set([...names(), ...unsaved.keys()])].filter((name) => name.startsWith("draft:"));
  const all = ids.map((name) => ({ ...read(name), id: name.slice("draft:".length) }));
  return all.filter(({ text }) => typeof text === "string").sort((a, b) => b.saved - a.saved);
}

/** Stores `text` in place of the draft that had `before`, or as a new one. Returns whether it will last.
 * @param {string} before @param {string} text @param {string} [id] The draft that this editor has been writing. */
export function saveDraft(before, text, id) {
  const continued = id
    ? read(`draft:${id}`)?.text === before && id
    : drafts().find((draft) => draft.text === before)?.id;
  const key = continued || `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
  return { id: key, lasts: write(`draft:${key}`, { text, saved: Date.now() }) };
}

/** @param {string} id */
export function deleteDraft(id) {
  write(`draft:${id}`, undefined);
}

/** @param {string} level @returns {number | undefined} */
export function bestScore(level) {
  const score = read(`score:${level}`);
  return typeof score === "number" ? score : undefined;
}

/** @param {string} level @param {number} cost */
export function recordScore(level, cost) {
  write(`score:${level}`, Math.min(cost, bestScore(level) ?? cost));
}

/** @param {string} task */
export function isDone(task) {
  return read(`done:${task}`) === true;
}

/** @param {string} task */
export function markDone(task) {
  write(`done:${task}`, true);
}

/** @returns {string | undefined} */
export function savedLanguage() {
  const language = read("lang");
  return typeof language === "string" ? language : undefined;
}

/** @param {string} language */
export function saveLanguage(language) {
  write("lang", language);
}
