// Move: arrow keys and swipes take a step, and a press on a far square walks straight there.

import { isOffered } from "../choices.js";
import { arrowOf, centre, distance, heading, meets } from "../geometry.js";
import { arrowPad } from "./pad.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board, Hand } from "../board.js" */
/** @import { Direction } from "../geometry.js" */

/** A pointer that travels less than this many pixels has only pressed. */
const SHORTEST_SWIPE = 24;
/** @type {Direction[]} */
const WAYS = ["left", "up", "down", "right"];

export class Move {
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const { gesture } = board.scene;
    const ways = WAYS.filter((way) => "arrows" in gesture && gesture.arrows[way]);
    this.panel = arrowPad(ways, board.words, (way) => this.#go(way));
  }

  get howTo() {
    return this.#board.words[this.#walks ? "howToWalk" : "howToMove"];
  }

  get #walks() {
    const { gesture } = this.#board.scene;
    return "walks" in gesture && gesture.walks;
  }

  /** @param {Piece} piece */
  press({ id }) {
    this.#board.play(() => this.#board.piece(id)?.actions[0]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const direction = arrowOf(event);
    if (direction) this.#go(direction);
    return Boolean(direction);
  }

  /**
   * @param {PointerEvent} from
   * @returns {Hand | undefined}
   */
  grasp(from) {
    if (from.button !== 0) return undefined;
    const piece = this.#board.pieceOf(from.target);
    return {
      lift: (event, at) => {
        this.#board.focus();
        if (distance(from, event) >= SHORTEST_SWIPE) this.#go(heading(from, event));
        else if (piece) this.press(piece);
        else this.#walk(at);
      },
    };
  }

  /** @param {Direction} direction */
  async #go(direction) {
    if (!(await this.#board.play(() => this.#step(direction)))) this.#sayBlocked();
  }

  #sayBlocked() {
    const { scene, host, words } = this.#board;
    const isOver = [scene, ...scene.elements].every(({ actions }) => actions.length === 0);
    if (!isOver) host.say(words.blocked);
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
    let [left, hasArrived] = [Number.POSITIVE_INFINITY, !this.#walks];
    const onward = () => {
      for (const { area, actions } of this.#board.pieces) {
        const from = centre(area);
        const isInLine = meets(area, { x: from.x, y: to.y }) || meets(area, { x: to.x, y: from.y });
        const action = meets(area, to) ? actions[0] : this.#step(heading(from, to));
        const away = distance(from, to);
        if (!isInLine || !action || !actions.includes(action) || away >= left) continue;
        [left, hasArrived] = [away, meets(area, to)];
        return action;
      }
      return undefined;
    };
    while (!hasArrived && (await this.#board.play(onward)));
    if (left === Number.POSITIVE_INFINITY) this.#board.host.say(this.howTo);
  }
}
