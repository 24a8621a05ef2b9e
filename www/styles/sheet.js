/** The element's style, as a constructed sheet: a content security policy allows that, and all elements share it. */
import text from "./element.css";

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function elementSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
  }
  return sheet;
}
