/** Starts the inlined wasm on first use. Only this folder touches it. */
import { inflateSync } from "fflate/browser";
import packed from "../../build/site/bytes.js";
import { initSync, needRoom } from "../../build/site/keymaze.js";

let started = false;

/** Calls into the engine, turning what it throws into an `Error`.
 * @template T @param {() => T} call @param {number} [bytes] The memory that it cannot do without. @returns {T} */
export function engine(call, bytes = 0) {
  if (!started) start();
  try {
    needRoom(bytes);
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? thrown : Object.assign(new Error(), thrown, { name: "MazeError" });
  }
}

function start() {
  const bytes = inflateSync(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  try {
    initSync({ module: bytes });
  } catch (cause) {
    const message =
      "WebAssembly could not start. A content security policy must allow 'wasm-unsafe-eval' in script-src.";
    throw Object.assign(new Error(message, { cause }), { code: "no-wasm" });
  }
  started = true;
}
