// Where a scene's pieces lie, and their outlines.

import { svg } from "./dom.js";

/** @import { Element as Piece, Point, Rect } from "#protocol" */
/** @typedef {"up" | "down" | "left" | "right"} Direction */

/** @type {Record<Direction, Point>} */
export const STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** @param {KeyboardEvent} event */
export function arrowOf({ key }) {
  const direction = /** @type {Direction} */ (key.slice("Arrow".length).toLowerCase());
  return key.startsWith("Arrow") ? direction : undefined;
}

/**
 * The direction that is closest to the line between two points.
 * @param {Point} from
 * @param {Point} to
 * @returns {Direction}
 */
export function heading(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** @param {Rect} area */
export function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Whether an area meets the rectangle that two points span.
 * @param {Rect} area
 * @param {Point} from
 * @param {Point} to
 */
export function meets({ x, y, width, height }, from, to = from) {
  /** @type {(start: number, length: number, a: number, b: number) => boolean} */
  const overlaps = (start, length, a, b) =>
    Math.max(a, b) >= start && Math.min(a, b) < start + length;
  return overlaps(x, width, from.x, to.x) && overlaps(y, height, from.y, to.y);
}

/**
 * Distance across counts treble, so that up and down keep to their column.
 * @param {Piece[]} pieces
 * @param {Point} to
 */
export function nearest(pieces, to) {
  const away = (/** @type {Piece} */ { area }) =>
    3 * Math.abs(centre(area).x - to.x) + Math.abs(centre(area).y - to.y);
  return [...pieces].sort((a, b) => away(a) - away(b))[0];
}

/**
 * Left and right follow the reading order, which reaches every piece. Up and down go to the nearest.
 * @param {Piece[]} pieces in reading order
 * @param {Piece} from
 * @param {Direction} direction
 */
export function neighbour(pieces, from, direction) {
  const { x, y } = STEPS[direction];
  if (x !== 0) return pieces.at((pieces.indexOf(from) + x) % pieces.length);
  const here = centre(from.area);
  const beyond = pieces.filter(({ area }) => (centre(area).y - here.y) * y > 0);
  return nearest(beyond, here);
}

/** @param {Piece} piece */
export function outline({ shape, area }) {
  if ("points" in shape) {
    const points = shape.points.map(({ x, y }) => `${x},${y}`).join(" ");
    if (shape.kind === "polygon") return svg("polygon", { points });
    return svg("polyline", { points, style: `stroke-width: ${shape.thickness + 10}px` });
  }
  if (shape.kind !== "disc" && shape.kind !== "ring") return svg("rect", { ...area, rx: 5 });
  const { x: cx, y: cy } = centre(area);
  return svg("circle", { cx, cy, r: Math.min(area.width, area.height) / 2 });
}
