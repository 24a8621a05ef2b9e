/** What the engine says of its algorithms, mistakes and formats. The page keeps no lists of its own.
 * @import { Algorithm, Format, Mistake } from "./types.js" */
import * as wasm from "../../build/site/keymaze.js";
import { engine } from "./wasm.js";

/** In the engine's order. They are spelled out, since an element must name its attributes before the engine starts.
 * @type {wasm.Convention[]} */
export const CONVENTIONS = ["order", "ties", "visited", "stop", "estimate", "weight"];

/** @type {wasm.Catalogue | undefined} */
let known;

function catalogue() {
  known ??= engine(wasm.catalogue);
  return known;
}

/** @template {{ name: string }} T @param {T[]} list @param {T["name"]} name */
function named(list, name) {
  return list.find((each) => each.name === name) ?? list[0];
}

export const algorithms = () => catalogue().algorithms.map(({ name }) => name);
export const mistakes = () => catalogue().mistakes.map(({ name }) => name);
export const formats = () => catalogue().formats.map(({ name }) => name);

/** @param {Algorithm} algorithm */
export function factsOf(algorithm) {
  return named(catalogue().algorithms, algorithm);
}

/** Whether it only tells if there is a route, with one inventory and no costs. @param {Algorithm} algorithm */
export function isYesOrNo(algorithm) {
  return factsOf(algorithm).finds === "yes-or-no";
}

/** @param {Algorithm} algorithm @param {Mistake} mistake */
export function canMake(algorithm, mistake) {
  return factsOf(algorithm).mistakes.includes(mistake);
}

/** The algorithm that a format's question calls for. @param {Format} format */
export function usualAlgorithm(format) {
  return named(catalogue().formats, format).algorithm;
}

/** What a maze must have for a mistake to make any difference. @param {Mistake} mistake */
export function concernOf(mistake) {
  return named(catalogue().mistakes, mistake).concerns;
}

/** `preferred`, unless it cannot make the mistake. @param {Algorithm} preferred @param {Mistake} [mistake] */
export function algorithmFor(preferred, mistake) {
  return !mistake || canMake(preferred, mistake) ? preferred : named(catalogue().mistakes, mistake).algorithm;
}

/** `preferred`, unless the mistake does it no harm. @param {Algorithm} preferred @param {Mistake} mistake */
export function algorithmHarmedBy(preferred, mistake) {
  const { harms, algorithm } = named(catalogue().mistakes, mistake);
  return harms.includes(preferred) ? preferred : algorithm;
}
