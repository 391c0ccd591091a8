// Takes the board out of the engine's picture, which also has the title and the notes in it.

import { svg } from "./dom.js";

/** @import { Scene } from "#protocol" */

/** Room for outlines and highlights at the board's edge, in scene units. */
const MARGIN = 10;

/**
 * The board in the scene's own coordinates, and the colours of the page that it was drawn on.
 * @param {{ scene: Scene, picture?: string }} reply
 */
export function boardOf({ scene, picture }) {
  if (!picture) throw new Error("this engine sends no pictures; start it with `pictures: true`");
  const page = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const paper = page.querySelector(":scope > rect")?.getAttribute("fill") ?? "white";
  const ink = page.querySelector(":scope > text")?.getAttribute("fill") ?? "black";

  const [width, height] = [scene.width + 2 * MARGIN, scene.height + 2 * MARGIN];
  const board = svg("svg", { viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}` });
  for (const name of ["font-family", "stroke-linecap", "stroke-linejoin"]) {
    board.setAttribute(name, page.getAttribute(name) ?? "");
  }
  const drawn = page.querySelector("[data-id]")?.parentElement?.children ?? [];
  board.append(svg("g", { "aria-hidden": "true" }, ...page.querySelectorAll("defs"), ...drawn));
  return { board, width, height, paper, ink };
}
