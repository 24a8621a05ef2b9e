/** When each cell of a board last joined or left the frontier, so that it can pop in and settle. */

const SETTLE_MS = 220;

export class Settling {
  #settledBy = 0;
  #window = "";
  #isFresh = true;
  #wasWaiting = new Uint8Array();
  #changed = new Float64Array();

  /** Makes the next frontier appear without popping in. */
  forget() {
    this.#window = "";
  }

  /** @param {number} now */
  isBusy(now) {
    return now < this.#settledBy;
  }

  /** Says which cells `progress` will be asked about. @param {Int32Array} window @param {boolean} isSudden */
  watch(window, isSudden) {
    this.#isFresh = isSudden || this.#window !== String(window);
    if (!this.#isFresh) return;
    this.#window = String(window);
    this.#wasWaiting = new Uint8Array(window[2] * window[3]);
    this.#changed = new Float64Array(window[2] * window[3]).fill(-SETTLE_MS);
  }

  /** How far a cell has come, from 0 to 1. @param {number} index @param {boolean} isWaiting @param {number} now */
  progress(index, isWaiting, now) {
    if (this.#wasWaiting[index] !== Number(isWaiting) && !this.#isFresh) {
      this.#changed[index] = now;
      this.#settledBy = now + SETTLE_MS;
    }
    this.#wasWaiting[index] = Number(isWaiting);
    return Math.min(1, (now - this.#changed[index]) / SETTLE_MS);
  }
}
