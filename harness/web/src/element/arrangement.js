// Parts a scene into prose and a picture, and closes the gaps that the prose leaves.

import { meets, spanning } from "./geometry.js";

/** @import { Element as Piece, Point, Rect, Scene } from "#protocol" */

/** What is left of a gap, in scene units. */
const GAP = 16;

/**
 * @typedef {object} Arrangement
 * @property {Scene} scene with each drawn piece where it is shown
 * @property {Piece[]} prose
 * @property {Rect | undefined} frame holds the picture, if there is one
 * @property {(point: Point) => Point} place where a point of the engine's scene is shown
 */

/**
 * @param {Scene} scene
 * @returns {Arrangement}
 */
export function arrange(scene) {
  const prose = scene.elements.filter(isProse);
  const drawn = scene.elements.filter((piece) => !prose.includes(piece));
  const across = closing(drawn, prose, ({ x, width }) => [x, x + width]);
  const down = closing(drawn, prose, ({ y, height }) => [y, y + height]);
  const place = (/** @type {Point} */ { x, y }) => ({ x: across(x), y: down(y) });
  const moved = (/** @type {Piece} */ piece) => {
    const { area, shape } = piece;
    const outline = "points" in shape ? { ...shape, points: shape.points.map(place) } : shape;
    return { ...piece, area: { ...area, ...place(area) }, shape: outline };
  };
  const elements = scene.elements.map((piece) => (prose.includes(piece) ? piece : moved(piece)));
  const areas = elements.filter((piece) => !prose.includes(piece)).map(({ area }) => area);
  const frame = areas.length > 0 ? spanning(areas) : undefined;
  return { scene: { ...scene, elements }, prose, frame, place };
}

/**
 * A card of words is prose, unless something is drawn on it.
 * @param {Piece} piece
 * @param {number} at
 * @param {Piece[]} all from back to front
 */
function isProse({ shape, text, icon, area }, at, all) {
  if (shape.kind !== "card" || !text || icon) return false;
  const [from, to] = [
    { x: area.x + 4, y: area.y + 4 },
    { x: area.x + area.width - 4, y: area.y + area.height - 4 },
  ];
  return !all.slice(at + 1).some((it) => !("points" in it.shape) && meets(it.area, from, to));
}

/**
 * Along one axis, where each position goes once the gaps that held only prose are closed.
 * @param {Piece[]} drawn
 * @param {Piece[]} prose
 * @param {(area: Rect) => [number, number]} span
 */
function closing(drawn, prose, span) {
  const cards = prose.map(({ area }) => span(area));
  const spans = drawn.map(({ area }) => span(area)).sort(([a], [b]) => a - b);
  /** @type {{ end: number, cut: number }[]} */
  const gaps = [];
  let reached = spans[0]?.[0] ?? 0;
  for (const [start, end] of spans) {
    if (cards.some(([from, to]) => from >= reached && to <= start)) {
      gaps.push({ end: start, cut: start - reached - GAP });
    }
    reached = Math.max(reached, end);
  }
  return (/** @type {number} */ position) =>
    gaps.reduce((at, { end, cut }) => (end <= position ? at - cut : at), position);
}
