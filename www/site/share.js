/** The Share dialog: the link, and the maze as a file. */
import { button, h } from "../dom.js";
import { copyButton, download, field, showDialog } from "./dialog.js";
import { nameOf } from "./names.js";

/** @param {import("./types.js").App} app @param {string} link */
export function showShareDialog({ words, state: { maze } }, link) {
  const { t } = words;
  const address = h("textarea", { readonly: true, rows: 4 }, link);
  const save = () => download(new Blob([maze.text], { type: "application/octet-stream" }), nameOf(words, maze), "maze");
  showDialog(
    words,
    "share",
    field(t("share.link"), address),
    h("div", { class: "actions" }, copyButton(words, address), button(t("share.save"), save)),
  );
  address.select();
}
