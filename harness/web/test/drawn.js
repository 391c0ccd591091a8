// Scenes that are written by hand, as a game's own template might make them.

/** @import { Effect, Element as Piece, Gesture, Shape } from "#protocol" */
/** @import { PuzzleElement } from "../src/element.js" */
/** @import { Hands } from "./hands.js" */

/**
 * @param {string} id
 * @param {number[]} area its left, top, width and height
 * @param {Shape} shape
 * @param {Partial<Piece>} rest
 * @returns {Piece}
 */
export function piece(id, [x = 0, y = 0, width = 40, height = 40], shape, rest = {}) {
  const area = { x, y, width, height };
  return { id, role: id, area, shape, tone: "paper", label: id, flags: [], actions: [], ...rest };
}

/**
 * Shows a scene that never changes, and returns a way to collect the actions that are played on it.
 * @param {Hands} hands
 * @param {Piece[]} elements
 * @param {Gesture} gesture
 * @param {Effect[]} effects of every action
 */
export async function stage(hands, elements, gesture, effects = []) {
  const input = gesture.kind === "write" ? { alphabet: "abc", length: 9 } : undefined;
  const scene = { title: "Own", goal: "Play.", notes: [], actions: [], elements, gesture, input };
  const drawn = elements.map(
    ({ id, area: { x, y, width, height } }) =>
      `<g data-id="${id}"><rect x="${x}" y="${y}" width="${width}" height="${height}"/></g>`,
  );
  const picture = `<svg xmlns="http://www.w3.org/2000/svg"><g>${drawn.join("")}</g></svg>`;
  const counters = { moves: 0 };
  const view = {
    puzzle: 1,
    code: crypto.randomUUID(),
    status: "playing",
    counters,
    scene,
    picture,
  };
  await hands.on("", serve, { ...view, effects, events: [], elapsed_seconds: 0 });
  await hands.view();
  return async () => {
    await hands.view();
    return hands.on("", (puzzle) => puzzle.engine.played.splice(0));
  };
}

/**
 * In the page.
 * @param {PuzzleElement} puzzle
 * @param {object} view
 */
function serve(puzzle, view) {
  /** @type {string[]} */
  const played = [];
  const ask = (/** @type {import("#protocol").Request} */ request) => {
    if (request.do === "act") played.push(request.action);
    if (request.do === "wait") return { zone: "green", events: [] };
    return request.do === "act" ? { ...view } : { ...view, effects: [] };
  };
  puzzle.engine = /** @type {never} */ (Object.assign(puzzle.engine ?? {}, { ask, played }));
  return puzzle.send({ do: "look" });
}
