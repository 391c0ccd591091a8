// Turns the actions that an element offers into something to choose from. It reads only their words.

import { button, html, svg } from "./dom.js";

/** @import { Element as Piece, Scene } from "#protocol" */
/** @typedef {{ action: string, verb: string, words: string[] }} Choice */

/** A board with fewer pieces than this is quick enough to play from menus. */
const FEWEST_FOR_TOOLS = 8;
/** @type {Record<string, string>} */
const COMPASS = { n: "V1", e: "H19", s: "V19", w: "H1" };

/**
 * Each action, with only the words that tell it from the others.
 * @param {string[]} actions
 * @returns {Choice[]}
 */
export function choicesOf(actions) {
  const split = actions.map((action) => action.split(" "));
  const shared = (split[0] ?? []).filter((word) => split.every((words) => words.includes(word)));
  return split.map((all) => ({
    action: all.join(" "),
    verb: all[0] ?? "",
    words: all.filter((word, at) => !shared.includes(word) || all.indexOf(word) !== at),
  }));
}

/**
 * Some words of an action, in the scene's language.
 * @param {string} words
 * @param {Scene | undefined} scene
 */
export function caption(words, scene) {
  const glossary = new Map(Object.entries(scene?.glossary ?? {}));
  return words.replace(/\S+/g, (word) => glossary.get(word) ?? word);
}

/**
 * The verbs of a board on which a verb is all there is to choose, such as `paint` and `cross`.
 * @param {Piece[]} pieces
 * @returns {string[]}
 */
export function toolsFor(pieces) {
  const choices = pieces.flatMap((piece) => choicesOf(piece.actions));
  const onlyVerbs = choices.every(({ verb, words }) => words.join(" ") === verb);
  if (!onlyVerbs || pieces.length < FEWEST_FOR_TOOLS) return [];
  return [...new Set(choices.map(({ verb }) => verb))].filter((verb) => verb !== "clear").reverse();
}

/**
 * The action that a key stands for: the first that ends in it, or with Alt the last.
 * @param {string[]} actions
 * @param {KeyboardEvent} event
 */
export function actionForKey(actions, { key, code, altKey }) {
  if (key === "Backspace" || key === "Delete") {
    return actions.find((action) => action.startsWith("clear "));
  }
  // Alt changes the character that some keyboards type.
  const typed = altKey ? code.replace(/^(Digit|Key)/, "") : key;
  if (typed.length !== 1) return undefined;
  const matches = actions.filter((it) => it.toLowerCase().endsWith(` ${typed.toLowerCase()}`));
  return matches.at(altKey ? -1 : 0);
}

/**
 * A row of buttons for each verb that has several choices, and one more row for the rest.
 * @param {Piece} piece
 * @param {Scene | undefined} scene
 * @param {(action: string) => void} choose
 */
export function menuFor(piece, scene, choose) {
  const choices = choicesOf(piece.actions);
  const areBearings = choices.every(({ words }) => /^[nesw]+$/.test(words.join(" ")));
  /** @type {Map<string, HTMLElement[]>} */
  const rows = new Map();
  for (const { action, verb, words } of choices) {
    const isHeaded = words[0] === verb && choices.filter((it) => it.verb === verb).length > 1;
    const [heading, label] = isHeaded ? [verb, words.slice(1).join(" ")] : ["", words.join(" ")];
    const attributes = {
      role: "menuitem",
      "aria-label": caption(action, scene),
      "data-action": action,
    };
    const item = button(
      areBearings ? bearings(label) : caption(label, scene),
      () => choose(action),
      attributes,
    );
    rows.set(heading, [...(rows.get(heading) ?? []), item]);
  }
  const groups = [...rows].map(([heading, items]) =>
    html("div", { role: "group", "data-heading": caption(heading, scene) || undefined }, ...items),
  );
  return html("div", { class: "menu", role: "menu", "aria-label": piece.label }, ...groups);
}

/** @param {string} points of the compass, such as `nsw` */
function bearings(points) {
  const d = [...points].map((point) => `M10 10${COMPASS[point]}`).join("");
  return svg("svg", { viewBox: "0 0 20 20" }, svg("path", { d }));
}
