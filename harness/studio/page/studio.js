// Shows the view that the address names, as in #play?template=sudoku&tier=3.

import { reason } from "./element/dom.js";
import { PuzzleElement } from "./element/puzzle.js";
import { galleryView } from "./gallery.js";
import { reportView } from "./report.js";
import { call, newEngine } from "./server.js";
import { tableView } from "./table.js";
import { tuneView } from "./tune.js";

/** @typedef {{ node: HTMLElement, open?: (query: URLSearchParams) => unknown }} View */

const ALERT_MS = 8000;

let alertTimer = 0;
addEventListener("unhandledrejection", (event) => {
  const alert = document.querySelector(".alert");
  alert?.replaceChildren(reason(event.reason));
  clearTimeout(alertTimer);
  alertTimer = window.setTimeout(() => alert?.replaceChildren(), ALERT_MS);
});

async function start() {
  /** @type {import("./server.js").Catalogue} */
  const catalogue = await call("catalogue");
  customElements.define("puzzlewright-puzzle", PuzzleElement);
  const puzzle = new PuzzleElement();
  puzzle.engine = newEngine();
  puzzle.setAttribute("storage-key", "studio");
  const notes = /** @type {import("./server.js").Notes} */ (await puzzle.notes());

  /** @type {Record<string, View>} */
  const views = {
    gallery: galleryView(catalogue, puzzle),
    play: tableView(catalogue, puzzle, notes),
    tune: tuneView(puzzle, notes),
    report: reportView(catalogue, notes),
  };
  document.querySelector("main")?.replaceChildren(...Object.values(views).map(({ node }) => node));

  const route = () => {
    const [asked = "", query] = location.hash.slice(1).split("?");
    const name = Object.hasOwn(views, asked) ? asked : "gallery";
    for (const [other, { node }] of Object.entries(views)) node.hidden = other !== name;
    for (const tab of document.querySelectorAll("[data-views]")) {
      tab.ariaCurrent = tab.matches(`[data-views~=${name}]`) ? "page" : null;
    }
    // From Tune or Report, the Play tab leads back to the game.
    const isAside = name === "tune" || name === "report";
    document
      .querySelector("[data-views~=play]")
      ?.setAttribute("href", (isAside && notes.address) || "#gallery");
    scrollTo(0, 0);
    views[name]?.open?.(new URLSearchParams(query));
  };
  addEventListener("hashchange", route);
  route();
}

start();
