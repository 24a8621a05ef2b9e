/** Choosing a maze: from the shelves, or as text that is pasted, opened or dropped.
 * @import { App } from "../types.js" */
import { button, fill, h, readText, select } from "../../dom.js";
import { formats } from "../../engine/catalogue.js";
import { LONGEST_INPUT, parseMazes } from "../../engine/index.js";
import { field, showDialog } from "../dialog.js";
import { readForTab, writeForTab } from "../storage.js";
import { errorExcerpt } from "./error-excerpt.js";
import { shelves } from "./shelf.js";

/** A text box with more than this in it stalls the page. */
const LONGEST_SHOWN = 2 ** 20;

export class OpenDialog {
  /** The box outlives the dialog, and a reload, so that no text is lost by closing it. */
  #box = h("textarea", {
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    placeholder: "3 1\nK.S\n##1\n1#T\n0 0",
  });
  #format = "";
  #error = h("div", { class: "feedback bad complaint", role: "alert", hidden: true });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  #app;

  /** Also listens for a paste or a drop anywhere on the page. @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#box.value = String(readForTab("pasted") ?? "");
    addEventListener("pagehide", () => writeForTab("pasted", this.#box.value));
    /** @param {Event} event */
    const isInField = (event) =>
      event.target instanceof Element && event.target.matches("input:not([type=range]), textarea");
    /** @param {Event} event @param {DataTransfer | null} data */
    const receive = (event, data) => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      if (!file && (isInField(event) || !text)) return;
      event.preventDefault();
      if (file) this.#readFile(file);
      else this.#read(text ?? "", "");
    };
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
  }

  show() {
    if (this.#dialog?.open) return;
    for (const other of document.querySelectorAll("dialog")) other.close();
    const app = this.#app;
    const { t } = app.words;
    const formatChoice = select(
      [["", t("open.recognise")], ...formats().map((name) => /** @type {[string, string]} */ ([name, name]))],
      (format) => (this.#format = format),
      { "aria-label": t("open.format") },
    );
    this.#format = "";
    const picker = h("input", {
      type: "file",
      hidden: true,
      onchange: () => {
        const file = picker.files?.[0];
        // Otherwise the same file, corrected and chosen again, would be no change.
        picker.value = "";
        if (file) this.#readFile(file);
      },
    });
    const actions = [
      button(t("open.load"), () => this.#read(this.#box.value, this.#format), { class: "primary" }),
      formatChoice,
      button(t("open.file"), () => picker.click()),
      picker,
    ];
    this.#error.hidden = true;
    const paste = h(
      "div",
      { class: "paste" },
      field(t("open.paste"), this.#box),
      this.#error,
      h("div", { class: "actions" }, ...actions),
    );
    this.#dialog = showDialog(app.words, "open", paste, ...shelves(app, (change) => this.#leave(() => app.go(change))));
  }

  /** Focus goes to the page, not back to the button, so that Space plays. @param {() => void} open */
  #leave(open) {
    this.#dialog?.close();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    open();
  }

  /** @param {File} file */
  async #readFile(file) {
    const { t } = this.#app.words;
    try {
      // Refused by its size, since a file in UTF-16 would pass as text of half the length.
      if (file.size > LONGEST_INPUT) throw new Error(t("open.too-long"));
      this.#read(await readText(file), this.#dialog?.open ? this.#format : "");
    } catch (error) {
      this.#showError("", error);
    }
  }

  /** @param {string} text @param {string} format */
  #read(text, format) {
    if (text.length <= LONGEST_SHOWN) this.#box.value = text;
    try {
      const mazes = parseMazes(text, format || undefined);
      this.#leave(() => this.#app.open({ mazes, text, format: format || undefined }));
    } catch (error) {
      this.#showError(text, error);
    }
  }

  /** @param {string} text @param {unknown} error */
  #showError(text, error) {
    this.show();
    const { nodes, offset } = errorExcerpt(this.#app.words, text, error);
    fill(this.#error, ...nodes);
    this.#error.hidden = false;
    this.#box.focus();
    if (text && text.length <= LONGEST_SHOWN) this.#box.setSelectionRange(offset, offset + 1);
  }
}
