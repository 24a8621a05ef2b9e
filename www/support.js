/** Whether the browser is new enough. The README names the versions that these features come to. */
export function isSupported() {
  return (
    "adoptedStyleSheets" in document &&
    "ariaPressed" in Element.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );
}
