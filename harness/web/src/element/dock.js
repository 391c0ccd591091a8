// The place for the verdict, the latest messages and the rules. No control moves as they come and go.

import { entryForm } from "./controls.js";
import { fill, html, singleButton } from "./dom.js";
import { hintHeading, standing } from "./words.js";

/** @import { PricedHint, PuzzleView } from "#protocol" */
/** @import { Words } from "./words.js" */

export class Dock {
  verdict = html("div", { tabindex: -1 });

  #act;
  #words;
  #warning = html("p", { class: "warning", role: "alert" });
  #messages = html("div", { class: "messages", role: "status" });
  #flavour = html("p", { class: "flavour" });
  #notes = html("ul", { class: "notes" });
  #howTo = html("p", { class: "how" });
  #description = html("pre");

  /**
   * @param {(action: string) => unknown} act
   * @param {Words} words
   */
  constructor(act, words) {
    this.#act = act;
    this.#words = words;
    this.#description.ariaLabel = words.sceneInWords;
    this.#description.role = "region";
    this.node = html(
      "div",
      { class: "dock", role: "region", "aria-label": words.messages, tabindex: 0 },
      this.#warning,
      html("div", { class: "result" }, this.verdict, html("slot", { name: "next" })),
      this.#messages,
      this.#howTo,
      this.#notes,
      this.#flavour,
      html("slot", { name: "note" }),
      html(
        "details",
        {},
        html("summary", {}, words.inWords),
        this.#description,
        entryForm(words.anyMove, words.play, {}, act),
      ),
    );
    const measure = () => this.node.style.setProperty("--told", `${this.#messages.offsetHeight}px`);
    new ResizeObserver(measure).observe(this.#messages);
  }

  /** @param {PuzzleView} view */
  show({ scene, status, result, description }) {
    const words = this.#words;
    this.#description.textContent = description ?? "";
    this.#flavour.textContent = scene.banner?.line ?? "";
    fill(this.#notes, ...scene.notes.map((note) => html("li", {}, note)));
    fill(
      this.verdict,
      status !== "playing" && html("strong", {}, words[status]),
      result?.badge && html("mark", {}, words.badge),
      result && html("span", {}, standing(result, words)),
    );
    if (status !== "playing") this.node.scrollTop = 0;
  }

  /** @param {string} words */
  explain(words) {
    this.#howTo.textContent = words;
  }

  /** @param {string} warning which stays until another takes its place */
  warn(warning) {
    fill(this.#warning, warning);
  }

  /**
   * Shows messages in place of the last ones.
   * @param {HTMLElement[]} messages
   * @param {string} [staying] selects those of the last ones that stay, beneath these
   */
  tell(messages, staying) {
    const kept = staying ? this.#messages.querySelectorAll(staying) : [];
    fill(this.#messages, ...messages, ...kept);
    if (messages.length > 0) this.node.scrollTop = 0;
  }

  get hasHint() {
    return Boolean(this.#messages.querySelector(".hint"));
  }

  /** @param {PricedHint} hint */
  hintMessage(hint) {
    const { text, actions } = hint;
    const follow = () => {
      for (const action of actions) this.#act(action);
    };
    const heading = html("b", {}, hintHeading(hint, this.#words));
    const offer = actions.length > 0 && singleButton(this.#words.playIt, follow);
    return html("div", { class: "hint" }, offer, heading, html("p", {}, text));
  }
}

/**
 * @param {"fault" | "remark" | "notice" | "caption" | "aside" | "unseen"} kind
 * @param {string} words
 */
export function message(kind, words) {
  return html("p", { class: kind }, words);
}
