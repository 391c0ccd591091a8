// Asks before something is done that cannot be undone.

import { html, singleButton } from "./dom.js";

/**
 * Resolves to whether the player agreed. The safe answer has the focus.
 * @param {ParentNode} parent
 * @param {{ question: string, yes: string, no: string }} words
 * @returns {Promise<boolean>}
 */
export function agrees(parent, { question, yes, no }) {
  const dialog = html("dialog", { "aria-label": question }, html("p", {}, question));
  const answers = [
    singleButton(no, () => dialog.close(), { autofocus: true }),
    singleButton(yes, () => dialog.close("yes"), { class: "primary" }),
  ];
  dialog.append(html("div", {}, ...answers));
  parent.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
