// Takes the drawing out of the engine's picture, which also has the title and the notes in it.

import { svg } from "./dom.js";

/** @import { Rect, Scene } from "#protocol" */

/** Room for outlines and highlights at the picture's edge, in scene units. */
const MARGIN = 8;

/**
 * A group in the scene's own coordinates, with a child for each piece that has its `data-id`.
 * @param {{ picture?: string }} reply
 */
export function drawingOf({ picture }) {
  if (!picture) throw new Error("this engine sends no pictures; start it with `pictures: true`");
  const page = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  const drawn = page.querySelector("[data-id]")?.parentElement?.children ?? [];
  const drawing = svg(
    "g",
    { "aria-hidden": "true" },
    ...page.querySelectorAll("pattern"),
    ...drawn,
  );
  for (const name of ["font-family", "stroke-linecap", "stroke-linejoin"]) {
    drawing.setAttribute(name, page.getAttribute(name) ?? "");
  }
  return drawing;
}

/**
 * Makes a picture show an area, and gives its size to the styles of its holder.
 * @param {SVGSVGElement} picture
 * @param {Rect} area
 */
export function crop(picture, area) {
  const [width, height] = [area.width + 2 * MARGIN, area.height + 2 * MARGIN];
  picture.setAttribute("viewBox", `${area.x - MARGIN} ${area.y - MARGIN} ${width} ${height}`);
  picture.parentElement?.style.setProperty("--natural-width", `${width}px`);
  picture.parentElement?.style.setProperty("--aspect", String(width / height));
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
