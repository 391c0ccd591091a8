// Parts a scene into prose and a picture, and closes the gaps that the prose leaves.

import { centre, least, meets, spanning } from "./geometry.js";

/** @import { Element as Piece, Point, Rect, Scene } from "#protocol" */

/** Things that are no further apart than this, in scene units, lie side by side. */
const GAP = 20;
const TALLEST_FIGURE = 140;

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
 * The row of small figures that a card lay beside, such as its speaker, on whichever side is nearer.
 * @param {Piece} card
 * @param {Scene} scene as the engine laid it out
 */
export function figuresBeside({ area }, { elements }) {
  // A card that lies on a backdrop is part of a view, and no caption.
  const isBackdrop = (/** @type {Piece} */ it) =>
    it.area !== area && !("points" in it.shape) && meets(it.area, centre(area));
  if (elements.some(isBackdrop)) return [];
  const isFigure = (/** @type {Piece} */ { glyph, icon, shape, area: it }) => {
    const shared = Math.min(it.y + it.height, area.y + area.height) - Math.max(it.y, area.y);
    const isLevel = shared > Math.min(it.height, area.height) / 2;
    return (
      (glyph || icon) &&
      !["none", "cell"].includes(shape.kind) &&
      isLevel &&
      it.height <= TALLEST_FIGURE
    );
  };
  /** @type {(from: Rect, to: Rect, way: number) => number} */
  const gap = (from, to, way) => (way > 0 ? to.x - from.x - from.width : from.x - to.x - to.width);
  const figures = elements.filter(isFigure).filter((it) => it.area !== area && it.area.width > 0);
  /** @type {(from: Rect, way: number) => Piece[]} */
  const row = (from, way) => {
    const next = figures.find(
      (it) => gap(from, it.area, way) >= 0 && gap(from, it.area, way) <= GAP,
    );
    return next ? [next, ...row(next.area, way)] : [];
  };
  const rows = [-1, 1].map((way) => ({ way, pieces: row(area, way) }));
  const nearer = least(rows, ({ way, pieces: [first] }) =>
    first ? gap(area, first.area, way) : 2 * GAP,
  );
  return nearer?.pieces ?? [];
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
