// What the studio and the static site share: the one puzzle, and a view for each address.

import { reason } from "./element/dom.js";
import { PuzzleElement } from "./element/puzzle.js";

/** @import { Asked } from "./element/puzzle.js" */
/** @import { Notes } from "./server.js" */
/** @typedef {{ node: HTMLElement, open?: (query: URLSearchParams) => unknown }} View */

const ALERT_MS = 8000;

let alertTimer = 0;
addEventListener("unhandledrejection", (event) => {
  const alert = document.querySelector(".alert");
  alert?.replaceChildren(reason(event.reason));
  clearTimeout(alertTimer);
  alertTimer = window.setTimeout(() => alert?.replaceChildren(), ALERT_MS);
});

/**
 * A puzzle whose session the browser keeps, and what the page keeps with it.
 * @param {string} key
 * @param {Asked} engine
 */
export async function keptPuzzle(key, engine) {
  const puzzle = new PuzzleElement();
  puzzle.engine = engine;
  puzzle.setAttribute("storage-key", key);
  return { puzzle, notes: /** @type {Notes} */ (await puzzle.notes()) };
}

/**
 * Shows the view that the address names, as in #play?template=sudoku&tier=3.
 * @param {Record<string, View>} views
 * @param {Notes} notes
 */
export function route(views, notes) {
  document.querySelector("main")?.replaceChildren(...Object.values(views).map(({ node }) => node));
  const show = () => {
    const [asked = "", query] = location.hash.slice(1).split("?");
    const name = Object.hasOwn(views, asked) ? asked : "gallery";
    for (const [other, { node }] of Object.entries(views)) node.hidden = other !== name;
    for (const tab of document.querySelectorAll("[data-views]")) {
      tab.ariaCurrent = tab.matches(`[data-views~=${name}]`) ? "page" : null;
    }
    // From any other tab, the Play tab leads back to the game.
    const play = document.querySelector("[data-views~=play]");
    play?.setAttribute("href", (!play.ariaCurrent && notes.address) || "#gallery");
    scrollTo(0, 0);
    views[name]?.open?.(new URLSearchParams(query));
  };
  addEventListener("hashchange", show);
  show();
}

customElements.define("puzzlewright-puzzle", PuzzleElement);
