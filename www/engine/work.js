/** Finishes the engine's work in slices, so that the page never freezes.
 * @import { Work } from "./types.js" */

const SLICE_MS = 6;

/** The result, or undefined once `signal` is aborted. Frees the work either way.
 * @template T @param {Work<T>} work @param {AbortSignal} signal @returns {Promise<T | undefined>} */
export async function finish(work, signal) {
  try {
    while (!signal.aborted) {
      const result = work.resume(SLICE_MS);
      if (result !== undefined) {
        // Callers go on a moment later, and must not find themselves cancelled by then.
        await undefined;
        return signal.aborted ? undefined : result;
      }
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    work.free();
  }
}

/** Does all the work at once. @template T @param {Work<T>} work @returns {T} */
export function finishNow(work) {
  const result = /** @type {T} */ (work.resume(Number.POSITIVE_INFINITY));
  work.free();
  return result;
}
