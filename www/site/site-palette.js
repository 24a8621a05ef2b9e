/** The board's colours in the site's theme, for pictures that are not on a board. */
import { colourProbes, readPalette } from "../board/palette.js";

export function sitePalette() {
  const probes = colourProbes(() => {});
  document.body.append(probes);
  const palette = readPalette(probes);
  probes.remove();
  return palette;
}
