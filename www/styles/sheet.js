/** The element's style, as a constructed sheet: a content security policy allows that, and all the elements
 * of a document share it. */
import text from "./element.css";

/** A sheet can be adopted only in the document that it was made for. @type {WeakMap<Window, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {Window & typeof globalThis} view */
export function elementSheet(view) {
  let sheet = sheets.get(view);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(view, sheet);
  }
  return sheet;
}
