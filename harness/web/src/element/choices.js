// Reads the words of the actions that a scene offers.

/** @import { Element as Piece, Scene } from "#protocol" */

/** The verb that empties a piece. */
export const CLEAR = "clear";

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
 * The action with this word in it, of those that a piece offers.
 * @param {Piece | undefined} piece
 * @param {string | undefined} word
 */
export function withWord(piece, word) {
  return piece?.actions.find((action) => action.split(" ").includes(word ?? ""));
}

/**
 * The words that tell one action from its fellows.
 * @param {string} action
 * @param {string[]} fellows
 */
export function distinction(action, fellows) {
  const words = action.split(" ");
  const own = words.filter((word, at) => fellows.some((it) => it.split(" ")[at] !== word));
  return own.join(" ") || (words.at(-1) ?? "");
}

/**
 * @param {Scene} scene
 * @param {string | null | undefined} action
 * @returns {action is string}
 */
export function isOffered(scene, action) {
  return [scene, ...scene.elements].some(({ actions }) => actions.includes(action ?? ""));
}
