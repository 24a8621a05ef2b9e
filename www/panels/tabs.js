/** On a phone that the element fills, the panels share one place under the board, and these buttons choose among them. */
import { button, h } from "../dom.js";

/** The style sheet reads the choice from `holder`. @param {HTMLElement} holder @param {[name: string, label: string][]} panels */
export function panelTabs(holder, panels) {
  /** @param {string} chosen */
  const show = (chosen) => {
    holder.dataset.tab = chosen;
    for (const tab of tabs) tab.ariaPressed = String(tab.value === chosen);
  };
  const tabs = panels.map(([name, label]) => button(label, () => show(name), { value: name }));
  show(panels[0][0]);
  return h("div", { class: "segments tabs" }, ...tabs);
}
