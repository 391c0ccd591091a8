// Buttons that stand for the arrow keys, for those who have none.

import { button, html } from "../dom.js";

/** @import { Direction } from "../geometry.js" */
/** @import { Words } from "../words.js" */

const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/**
 * @param {Direction[]} directions
 * @param {Words} words
 * @param {(direction: Direction) => unknown} press
 * @param {Partial<Record<Direction, [string, string]>>} faces in place of an arrow and its name
 */
export function arrowPad(directions, words, press, faces = {}) {
  const key = (/** @type {Direction} */ way) => {
    const [face, name] = faces[way] ?? [ARROWS[way], words[way]];
    return button(face, () => press(way), { class: "key", "aria-label": name, "data-key": way });
  };
  return html("div", { class: "pad" }, ...directions.map(key));
}
