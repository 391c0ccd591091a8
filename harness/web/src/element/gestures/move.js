// Move: arrow keys and swipes take a step, and a press on a far square walks straight there.

import { isOffered } from "../choices.js";
import { arrowOf, centre, heading, meets } from "../geometry.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board } from "../board.js" */
/** @import { Direction } from "../geometry.js" */

/** A pointer that travels less than this many pixels has only pressed. */
const SHORTEST_SWIPE = 24;

export class Move {
  #board;
  /** @type {{ from: Point, piece?: Piece } | undefined} */
  #touch;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Piece} piece */
  press({ id }) {
    this.#board.play(() => this.#board.piece(id)?.actions[0]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const direction = arrowOf(event);
    if (direction) this.#board.play(() => this.#step(direction));
    return Boolean(direction);
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0) return;
    this.#touch = { from: { x: event.x, y: event.y }, piece: this.#board.pieceAt(event) };
    this.#board.capture(event);
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} at
   */
  up(event, at) {
    if (!this.#touch) return;
    const { from, piece } = this.#touch;
    this.#touch = undefined;
    this.#board.focus();
    if (Math.hypot(event.x - from.x, event.y - from.y) >= SHORTEST_SWIPE) {
      this.#board.play(() => this.#step(heading(from, event)));
    } else if (piece) this.press(piece);
    else this.#walk(at);
  }

  /** @param {Direction} direction */
  #step(direction) {
    const { scene } = this.#board;
    const action = "arrows" in scene.gesture ? scene.gesture.arrows[direction] : undefined;
    return isOffered(scene, action) ? action : undefined;
  }

  /**
   * It stops once a step would not bring it nearer, as when a square has sent it elsewhere.
   * @param {Point} to
   */
  async #walk(to) {
    const { gesture } = this.#board.scene;
    let [left, hasArrived] = [Number.POSITIVE_INFINITY, !("walks" in gesture && gesture.walks)];
    const onward = () => {
      for (const { area, actions } of this.#board.pieces) {
        const from = centre(area);
        const isInLine = meets(area, { x: from.x, y: to.y }) || meets(area, { x: to.x, y: from.y });
        const action = meets(area, to) ? actions[0] : this.#step(heading(from, to));
        const away = Math.hypot(to.x - from.x, to.y - from.y);
        if (!isInLine || !action || !actions.includes(action) || away >= left) continue;
        [left, hasArrived] = [away, meets(area, to)];
        return action;
      }
      return undefined;
    };
    while (!hasArrived && (await this.#board.play(onward)));
  }
}
