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

/** A ring with a hole of less than this radius counts as a disc. */
const SMALLEST_HOLE = 30;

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
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * The least area that holds some others.
 * @param {Rect[]} areas
 * @returns {Rect}
 */
export function spanning(areas) {
  const [x, y] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  const right = Math.max(...areas.map((it) => it.x + it.width));
  const bottom = Math.max(...areas.map((it) => it.y + it.height));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} cost
 */
export function least(items, cost) {
  return items.toSorted((a, b) => cost(a) - cost(b))[0];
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
  return least(pieces, away);
}

/**
 * Left and right follow the reading order, which reaches every piece. Up and down go to the nearest.
 * @param {Piece[]} pieces in reading order
 * @param {Piece} from
 * @param {Direction} direction
 * @param {boolean} isList whether up and down follow the reading order too
 */
export function neighbour(pieces, from, direction, isList) {
  const { x, y } = STEPS[direction];
  if (x !== 0 || isList) return pieces.at((pieces.indexOf(from) + x + y) % pieces.length);
  const here = centre(from.area);
  const beyond = pieces.filter(({ area }) => (centre(area).y - here.y) * y > 0);
  return nearest(beyond, here);
}

/** @param {Piece} piece */
export function outline({ shape, area }) {
  if ("points" in shape) {
    const points = shape.points.map(({ x, y }) => `${x},${y}`).join(" ");
    if (shape.kind === "polygon") return svg("polygon", { points });
    return svg("polyline", { points, style: `--band: ${shape.thickness + 10}px` });
  }
  if (shape.kind !== "disc" && shape.kind !== "ring") return svg("rect", { ...area, rx: 5 });
  const [{ x, y }, radius] = [centre(area), Math.min(area.width, area.height) / 2];
  const hole = shape.kind === "ring" ? radius - shape.thickness : 0;
  if (hole < SMALLEST_HOLE) return svg("circle", { cx: x, cy: y, r: radius });
  const circle = (/** @type {number} */ r) =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  return svg("path", { d: circle(radius) + circle(hole), "fill-rule": "evenodd" });
}
