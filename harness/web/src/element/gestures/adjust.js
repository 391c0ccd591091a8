// Adjust: a length, an aim or a ring is dragged, or stepped by the arrows.

import { isOffered } from "../choices.js";
import { fill, html, svg } from "../dom.js";
import { arrowOf, centre, distance, heading, least, neighbour, STEPS } from "../geometry.js";
import { arrowPad } from "./pad.js";
import { Select } from "./select.js";

/** @import { Drag, Element as Piece, Point, Stop } from "#protocol" */
/** @import { Board, Hand } from "../board.js" */
/** @import { Direction } from "../geometry.js" */
/** @typedef {Partial<Record<Direction, string | null | undefined>>} Steps by each arrow that has a use */

/** A press this near to a stop, in scene units, goes to it. */
const REACH = 16;

export class Adjust extends Select {
  #board;
  /** @type {Set<string | null | undefined>} every action that a drag has stood for */
  #dragged = new Set();
  #pad = html("div");
  #stops = svg("g", { class: "stops" });

  /** @param {Board} board */
  constructor(board) {
    super(board);
    this.#board = board;
    this.panel = html("div", { class: "tools" }, this.#pad, this.keypads);
  }

  get howTo() {
    return this.#board.words.howToAdjust;
  }

  /** @param {Piece} piece */
  takes(piece) {
    const isLive = (/** @type {string | null | undefined} */ it) =>
      isOffered(this.#board.scene, it);
    return piece.actions.length > 0 || actionsOf(this.#dragOf(piece)).some(isLive);
  }

  /** @param {Piece} piece */
  needsKeypad({ actions }) {
    return actions.some((action) => this.needsKey(action));
  }

  /** @param {string} entry */
  needsKey(entry) {
    return !this.#dragged.has(entry);
  }

  show() {
    const dragged = this.#board.pieces.flatMap((it) => actionsOf(this.#dragOf(it)));
    for (const action of dragged) this.#dragged.add(action);
    const handle = this.#board.pieces.find((it) => this.#dragOf(it));
    this.#board.stage.picture.append(this.#stops);
    if (!this.#pad.hasChildNodes()) this.#board.point(handle);
    super.show();
  }

  moved() {
    super.moved();
    const { current, words } = this.#board;
    const drag = this.#dragOf(current);
    const dot = (/** @type {Stop} */ { at }) => {
      const { x: cx, y: cy } = this.#board.place(at);
      return svg("circle", { cx, cy, r: 2.5 });
    };
    const stops = drag?.kind === "slide" ? drag.stops.filter(({ action }) => action) : [];
    fill(this.#stops, ...stops.map(dot));
    if (!current || !drag) return;
    if (drag.kind !== "aim") this.#board.mark([current], this.cursor);
    const ways = /** @type {Direction[]} */ (Object.keys(stepsOf(drag)));
    const what = drag.kind === "turn" ? turnedBy(drag) : [];
    /** @type {(sign: string, name: string) => [string, string]} */
    const face = (sign, name) => [[sign, ...what].join(" "), [name, ...what].join(": ")];
    const turning = { left: face("↺", words.anticlockwise), right: face("↻", words.clockwise) };
    const step = (/** @type {Direction} */ way) => this.#step(current, way);
    fill(this.#pad, arrowPad(ways, words, step, drag.kind === "turn" ? turning : {}));
  }

  /** @param {Piece} piece */
  press(piece) {
    if (!this.#dragOf(piece)) super.press(piece);
  }

  /** @param {Point} at */
  tap(at) {
    const drag = this.#dragOf(this.#board.current);
    const stop = drag?.kind === "slide" ? this.#nearest(drag.stops, at) : undefined;
    if (!stop?.action || distance(this.#board.place(stop.at), at) > REACH) return false;
    this.#play(() => stop.action);
    return true;
  }

  /**
   * An arrow that has no use for a handle, or any with Shift, goes to the next piece.
   * @param {KeyboardEvent} event
   */
  key(event) {
    const [{ current, pieces }, way] = [this.#board, arrowOf(event)];
    const drag = this.#dragOf(current);
    if (!current || !drag || !way) return super.key(event);
    if (way in stepsOf(drag) && !event.shiftKey) this.#step(current, way);
    else this.#board.moveTo(neighbour(pieces, current, way, true));
    return true;
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} at
   * @returns {Hand | undefined}
   */
  grasp({ target, button }, at) {
    const piece = this.#board.pieceOf(target);
    const drag = this.#dragOf(piece);
    if (!piece || !drag || button !== 0) return undefined;
    this.#board.moveTo(piece);
    if (drag.kind === "slide") return this.#slide(piece, drag.stops, at);
    return drag.kind === "turn" ? this.#turn(piece, drag, at) : this.#aim(piece);
  }

  /** @param {Piece | undefined} piece */
  #dragOf(piece) {
    const { gesture } = this.#board.scene;
    const handles = "handles" in gesture ? gesture.handles : [];
    return handles.find(({ element }) => element === piece?.id)?.drag;
  }

  /** @param {() => string | null | undefined} choose */
  #play(choose) {
    this.#board.play(() => [choose()].find((it) => isOffered(this.#board.scene, it)));
  }

  /**
   * @param {Piece} piece
   * @param {Direction} way
   */
  #step(piece, way) {
    this.#play(() => stepsOf(this.#dragOf(piece))[way]);
  }

  /**
   * @param {Stop[]} stops
   * @param {Point} to
   */
  #nearest(stops, to) {
    return least(stops, ({ at }) => distance(this.#board.place(at), to));
  }

  /**
   * @param {Piece} piece
   * @param {Stop[]} stops
   * @param {Point} start
   * @returns {Hand}
   */
  #slide(piece, stops, start) {
    const [board, home] = [this.#board, centre(piece.area)];
    const ghost = board.likeness([piece]);
    const stopFor = (/** @type {Point} */ { x, y }) =>
      this.#nearest(stops, { x: home.x + x - start.x, y: home.y + y - start.y });
    return {
      drag(_, at) {
        const { x, y } = board.place(stopFor(at)?.at ?? home);
        ghost.setAttribute("transform", `translate(${x - home.x} ${y - home.y})`);
        board.stage.picture.append(ghost);
      },
      lift: (_, at) => this.#play(() => stopFor(at)?.action),
      end: () => ghost.remove(),
    };
  }

  /**
   * @param {Piece} piece
   * @param {Extract<Drag, { kind: "turn" }>} drag
   * @param {Point} start
   * @returns {Hand}
   */
  #turn({ area }, { notches, clockwise, anticlockwise }, start) {
    let [last, turns, played] = [start, 0, 0];
    return {
      drag: (_, at) => {
        turns += turnsBetween(centre(area), last, at);
        last = at;
        // Past the halfway mark, so that a trembling hand does not play a notch to and fro.
        while (Math.abs(turns * notches - played) > 0.6) {
          const step = Math.sign(turns * notches - played);
          played += step;
          this.#play(() => (step > 0 ? clockwise : anticlockwise));
        }
      },
    };
  }

  /**
   * @param {Piece} piece
   * @returns {Hand}
   */
  #aim(piece) {
    const place = (/** @type {Point} */ it) => this.#board.place(it);
    /** @type {Point} */
    let to;
    /** @type {(scale: "angles" | "powers", miss: (from: Point, stop: Point) => number) => void} */
    const set = (scale, miss) =>
      this.#play(() => {
        const drag = this.#dragOf(piece);
        if (drag?.kind !== "aim") return undefined;
        return least(drag[scale], ({ at }) => Math.abs(miss(place(drag.from), place(at))))?.action;
      });
    /** @type {Hand["drag"]} */
    const follow = (_, at) => {
      to = at;
      set("angles", (from, stop) => turnsBetween(from, stop, to));
      set("powers", (from, stop) => distance(from, stop) - distance(from, to));
    };
    return { drag: follow, lift: follow };
  }
}

/**
 * The share of a turn, clockwise, from one point to another as seen from a third.
 * @param {Point} middle
 * @param {Point} from
 * @param {Point} to
 */
function turnsBetween(middle, from, to) {
  const bearing = (/** @type {Point} */ { x, y }) => Math.atan2(y - middle.y, x - middle.x);
  const turns = (bearing(to) - bearing(from)) / (2 * Math.PI);
  return turns - Math.round(turns);
}

/**
 * The words that name what a drag turns: those that both its actions have after the verb.
 * @param {Extract<Drag, { kind: "turn" }>} drag
 */
function turnedBy({ clockwise, anticlockwise }) {
  const back = anticlockwise.split(" ");
  return clockwise.split(" ").filter((word, at) => at > 0 && word === back[at]);
}

/** @param {Drag | undefined} drag */
function actionsOf(drag) {
  if (!drag) return [];
  if (drag.kind === "turn") return [drag.anticlockwise, drag.clockwise];
  const stops = drag.kind === "aim" ? [...drag.angles, ...drag.powers] : drag.stops;
  return stops.map(({ action }) => action);
}

/**
 * @param {Drag | undefined} drag
 * @returns {Steps}
 */
function stepsOf(drag) {
  /** @type {(stops: Stop[], back: Direction, on: Direction) => Steps} */
  const along = (stops, back, on) => {
    const now = stops.findIndex(({ action }) => !action);
    return stops.length > 1 ? { [back]: stops[now - 1]?.action, [on]: stops[now + 1]?.action } : {};
  };
  if (!drag) return {};
  if (drag.kind === "turn") return { left: drag.anticlockwise, right: drag.clockwise };
  if (drag.kind === "aim") {
    return { ...along(drag.angles, "down", "up"), ...along(drag.powers, "left", "right") };
  }
  const [first, last] = [drag.stops[0], drag.stops.at(-1)];
  if (!first || !last) return {};
  const { x, y } = STEPS[heading(first.at, last.at)];
  const stops = x + y > 0 ? drag.stops : drag.stops.toReversed();
  return x === 0 ? along(stops, "up", "down") : along(stops, "left", "right");
}
