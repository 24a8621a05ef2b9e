/** The engine's lists. The build writes them out in full for the package. */
export type { Algorithm, Format, Mistake } from "../../build/site/keymaze.js";
