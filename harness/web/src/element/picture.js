// Takes the board out of the engine's picture, which also has the title and the notes in it.

import { svg } from "./dom.js";

/** @import { Element as Piece, Scene } from "#protocol" */

/** Room for outlines and highlights at the board's edge, in scene units. */
const MARGIN = 10;

/**
 * The board, in the scene's own coordinates.
 * @param {{ scene: Scene, picture?: string }} reply
 * @param {number} left where to crop it
 */
export function boardOf({ scene, picture }, left = 0) {
  if (!picture) throw new Error("this engine sends no pictures; start it with `pictures: true`");
  const page = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const [width, height] = [scene.width - left + 2 * MARGIN, scene.height + 2 * MARGIN];
  const board = svg("svg", { viewBox: `${left - MARGIN} ${-MARGIN} ${width} ${height}` });
  for (const name of ["font-family", "stroke-linecap", "stroke-linejoin"]) {
    board.setAttribute(name, page.getAttribute(name) ?? "");
  }
  const drawn = page.querySelector("[data-id]")?.parentElement?.children ?? [];
  board.append(svg("g", { "aria-hidden": "true" }, ...page.querySelectorAll("pattern"), ...drawn));
  return { board, width, height };
}

/**
 * Narrows a board to some of its pieces.
 * @param {SVGSVGElement} board
 * @param {Piece[]} pieces
 */
export function crop(board, pieces) {
  const width = Math.max(...pieces.map(({ area }) => area.x + area.width)) + 2 * MARGIN;
  const height = Math.max(...pieces.map(({ area }) => area.y + area.height)) + 2 * MARGIN;
  board.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  board.style.setProperty("--natural-width", `${width}px`);
  board.style.setProperty("--aspect", String(width / height));
}

/**
 * Gives a node the scene's colours as --paper, --ink and --banner, if it has colours of its own.
 * @param {HTMLElement} node
 * @param {Scene} scene
 */
export function tint(node, { palette }) {
  const colours = { paper: palette?.page, ink: palette?.tones.paper?.ink, banner: palette?.banner };
  for (const [name, colour] of Object.entries(colours)) {
    node.style.setProperty(`--${name}`, colour ?? null);
  }
}
