/** The Share dialog: the link, the maze as a file, and the way to Embed. */
import { button, h } from "../dom.js";
import { copyButton, download, field, showDialog } from "./dialog.js";
import { showEmbedDialog } from "./embed/dialog.js";
import { fitsInLink } from "./link.js";
import { nameOf } from "./names.js";

/** @param {import("./types.js").App} app @param {{ link: string, place: import("./types.js").Place }} shown */
export function showShareDialog(app, { link, place }) {
  const { words, state } = app;
  const { maze, mode } = state;
  const { t } = words;
  const leave = () => {
    embed.closest("dialog")?.close();
    showEmbedDialog(app, place);
  };
  const embed = button(t("embed"), leave, { id: "embed", "aria-haspopup": "dialog" });
  const save = () => download(new Blob([maze.text], { type: "application/octet-stream" }), nameOf(words, maze), "maze");
  if (mode !== "learn" && !fitsInLink(maze)) {
    const actions = h("div", { class: "actions" }, button(t("share.save"), save, { class: "primary" }), embed);
    showDialog(words, "share", h("p", {}, t("share.too-large")), actions);
    return;
  }
  const address = h("textarea", { readonly: true, rows: 4 }, link);
  const opens = mode === "learn" ? "lesson" : place.position === undefined ? "maze" : "step";
  showDialog(
    words,
    "share",
    field(t(`share.${opens}`), address),
    h(
      "div",
      { class: "actions" },
      copyButton(words, address),
      mode !== "learn" && button(t("share.save"), save),
      embed,
    ),
  );
  address.select();
}
