/** The Share dialog: the link, and the maze as a file. */
import { button, h } from "../dom.js";
import { copyButton, download, field, showDialog } from "./dialog.js";
import { fitsInLink } from "./link.js";
import { nameOf } from "./names.js";

/** @param {import("./types.js").App} app @param {{ link: string, place: import("./types.js").Place }} shown */
export function showShareDialog({ words, state: { maze, mode } }, { link, place }) {
  const { t } = words;
  const save = () => download(new Blob([maze.text], { type: "application/octet-stream" }), nameOf(words, maze), "maze");
  if (mode !== "learn" && !fitsInLink(maze)) {
    const actions = h("div", { class: "actions" }, button(t("share.save"), save, { class: "primary" }));
    showDialog(words, "share", h("p", {}, t("share.too-large")), actions);
    return;
  }
  const address = h("textarea", { readonly: true, rows: 4 }, link);
  const opens = mode === "learn" ? "lesson" : place.position === undefined ? "maze" : "step";
  showDialog(
    words,
    "share",
    field(t(`share.${opens}`), address),
    h("div", { class: "actions" }, copyButton(words, address), mode !== "learn" && button(t("share.save"), save)),
  );
  address.select();
}
