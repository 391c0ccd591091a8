// What can be pressed: outlines over the picture, and the cards of prose beside it.

import { caption } from "./choices.js";
import { html, svg } from "./dom.js";
import { outline } from "./geometry.js";

/** @import { Element as Piece, Scene } from "#protocol" */

/** Anything narrower than this, in scene units, also takes the presses that just miss it. */
const NARROW = 40;

/**
 * An outline for each piece and each of its parts. The smallest lie on top.
 * @param {Piece[]} pieces those in the picture that can be played
 * @param {Piece[]} parts
 * @param {Scene} scene
 */
export function targets(pieces, parts, scene) {
  const layered = [...pieces, ...parts].sort((a, b) => extent(b) - extent(a));
  const standIn = (/** @type {Piece} */ it, /** @type {string} */ kind) =>
    svg("g", { class: kind, "data-for": parts.includes(it) ? it.owner : it.id }, outline(it));
  const target = (/** @type {Piece} */ it) =>
    svg("g", { class: "target", ...asButton(it, scene) }, outline(it), svg("title", {}, it.label));
  return [
    ...layered.filter((it) => breadth(it) < NARROW).map((it) => standIn(it, "margin")),
    ...layered.map((it) => (parts.includes(it) ? standIn(it, "part") : target(it))),
  ];
}

/**
 * A card as text that reflows, edged in the colour that it was drawn in.
 * @param {Piece} piece
 * @param {Element | undefined} drawn
 * @param {Element | undefined} inset a picture of what it lay beside
 * @param {Scene | undefined} scene if it can be played
 */
export function proseCard(piece, drawn, inset, scene) {
  const { id, flags, tone, glyph, text } = piece;
  const card = html(
    "div",
    { class: ["prose", ...flags].join(" "), "data-id": id, ...(scene && asButton(piece, scene)) },
    inset,
    html("p", {}, text),
    glyph && html("b", {}, glyph),
  );
  const edge = drawn?.querySelector("rect")?.getAttribute("stroke");
  if (edge && tone !== "paper") card.style.setProperty("--mark", edge);
  return card;
}

/**
 * How wide it is at its narrowest, in scene units.
 * @param {Piece} piece
 */
export function breadth({ shape, area }) {
  return shape.kind === "line" ? shape.thickness : Math.min(area.width, area.height);
}

/** @param {Piece} piece */
function extent({ shape, area: { width, height } }) {
  return shape.kind === "line" ? Math.hypot(width, height) * 24 : width * height;
}

/**
 * @param {Piece} piece
 * @param {Scene} scene
 */
function asButton({ id, label, text, glyph, actions }, scene) {
  const [only, other] = actions;
  // A loose piece may be an ornament, which has no label.
  const what = label || text || glyph || id;
  const name = only && !other ? `${what}: ${caption(only, scene)}` : what;
  return { role: "button", tabindex: -1, "aria-label": name, "data-piece": id };
}
