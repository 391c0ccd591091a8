// A scene's own buttons, and the box for a typed answer.

import { caption } from "./choices.js";
import { button, html, singleButton } from "./dom.js";

/** @import { Scene } from "#protocol" */
/** @import { Words } from "./words.js" */

/** Each control keeps its place for as long as the puzzle lasts, whether on offer or not. */
export class Controls {
  buttons = html("div", { class: "controls" });
  answer = html("div", { class: "answer" });

  #act;
  #words;
  /** @type {Map<string, HTMLButtonElement>} */
  #byAction = new Map();

  /**
   * @param {(action: string) => unknown} act
   * @param {Words} words
   */
  constructor(act, words) {
    this.#act = act;
    this.#words = words;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} isNewPuzzle
   */
  show(scene, isNewPuzzle) {
    const { input, actions, gesture } = scene;
    if (isNewPuzzle) {
      for (const holder of [this.buttons, this.answer]) holder.replaceChildren();
      this.#byAction.clear();
    }
    if (input && gesture.kind !== "write" && !this.answer.hasChildNodes()) {
      const { yourAnswer, answer } = this.#words;
      const limits = { inputmode: /^\d+$/.test(input.alphabet) && "numeric" };
      const submit = (/** @type {string} */ text) => this.#act(`answer ${text}`);
      this.answer.append(entryForm(yourAnswer, answer, limits, submit));
    }
    for (const action of actions) {
      if (this.#byAction.has(action)) continue;
      const attributes = { class: "primary", "data-action": action };
      // Steps, such as waiting, are made in quick runs. Anything else is meant once.
      const control = (gesture.kind === "move" ? button : singleButton)(
        "",
        () => this.#play(action),
        attributes,
      );
      this.#byAction.set(action, control);
      this.buttons.append(control);
    }
    for (const [action, control] of this.#byAction) {
      control.textContent = caption(action, scene);
      control.ariaDisabled = String(!actions.includes(action));
    }
  }

  /** @param {string} action */
  #play(action) {
    if (this.#byAction.get(action)?.ariaDisabled === "false") this.#act(action);
  }
}

/**
 * @param {string} label
 * @param {string} verb
 * @param {import("./dom.js").Attributes} limits
 * @param {(text: string) => unknown} submit
 */
export function entryForm(label, verb, limits, submit) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", required: true };
  const field = html("input", { "aria-label": label, placeholder: label, ...plain, ...limits });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(field.value.trim());
    field.value = "";
  };
  return html("form", { onsubmit }, field, html("button", { class: "primary" }, verb));
}
