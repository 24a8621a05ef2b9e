/** The frame of a side panel. */
import { h } from "../dom.js";

/** @param {string} name Also its class. @param {import("../dom.js").Child[]} children */
export function card(name, ...children) {
  return h("div", { class: `card ${name}`, part: "panel" }, ...children);
}

/** A side panel, which follows the position both ways.
 * @typedef {{ node: HTMLElement, update(moment: import("../watch/projection.js").Moment, isStill: boolean): void }} Panel */
