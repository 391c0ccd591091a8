// Place: a loose piece is dragged to its place, or one of the two is pressed and then the other.

import { withWord } from "../choices.js";
import { svg } from "../dom.js";
import { distance, meets } from "../geometry.js";
import { SHORTEST_DRAG } from "../stage.js";
import { Select } from "./select.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board, Hand } from "../board.js" */

/** A place takes a piece that is dropped this near to it, in scene units. */
const REACH = 30;

export class Place extends Select {
  #board;
  /** @type {Set<string | undefined>} the words of the pieces that have been loose */
  #words = new Set();
  /** @type {Piece | undefined} a loose piece that waits for its place, or a place for its piece */
  #held;
  #marks = svg("g", { class: "holding" });

  /** @param {Board} board */
  constructor(board) {
    super(board);
    this.#board = board;
  }

  get howTo() {
    return this.#board.words.howToPlace;
  }

  /** @param {Piece} piece */
  takes(piece) {
    const { elements } = this.#board.scene;
    const isOffering = (/** @type {Piece} */ { actions }) => actions.length > 0;
    return isOffering(piece) || (Boolean(this.#wordOf(piece)) && elements.some(isOffering));
  }

  /** @param {string} entry */
  needsKey(entry) {
    return !entry.split(" ").some((word) => this.#words.has(word));
  }

  show() {
    for (const piece of this.#board.pieces) this.#words.add(this.#wordOf(piece));
    super.show();
    this.#board.stage.picture.append(this.#marks);
    this.#hold(undefined);
  }

  /** @param {Piece} piece */
  press(piece) {
    const action = this.#joining(this.#held, piece);
    const isLoose = Boolean(this.#wordOf(piece));
    this.#hold(action || piece === this.#held ? undefined : piece);
    if (action) this.#board.play(() => action);
    else if (!isLoose) super.press(piece);
    else if (this.#partners(piece).length === 0) this.#board.host.say(this.#board.words.noPlace);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const piece = this.#board.pieceOf(event.target);
    const isPlacing = event.key === "Enter" && piece && this.#joining(this.#held, piece);
    return !isPlacing && super.key(event);
  }

  /**
   * @param {PointerEvent} from
   * @param {Point} start
   * @returns {Hand | undefined}
   */
  grasp(from, start) {
    const board = this.#board;
    const piece = board.pieceOf(from.target);
    if (!piece || !this.#wordOf(piece)) return undefined;
    const parts = board.scene.elements.filter(({ owner }) => owner === piece.id);
    const ghost = board.likeness([piece, ...parts]);
    return {
      drag: (event, { x, y }) => {
        if (!ghost.isConnected && distance(from, event) < SHORTEST_DRAG) return;
        if (!ghost.isConnected) this.#hold(piece);
        board.stage.picture.append(ghost);
        ghost.setAttribute("transform", `translate(${x - start.x} ${y - start.y})`);
      },
      lift: (event, at) => {
        const isPress = distance(from, event) < SHORTEST_DRAG;
        const target = isPress ? piece : this.#placeUnder(piece, event, at);
        board.moveTo(target);
        if (target) this.press(target);
        else this.#hold(undefined);
      },
      end: () => ghost.remove(),
    };
  }

  /** @param {Piece | undefined} piece */
  #wordOf(piece) {
    const { gesture } = this.#board.scene;
    const isLoose = piece && "pieces" in gesture && Object.hasOwn(gesture.pieces, piece.id);
    return isLoose ? gesture.pieces[piece.id] : undefined;
  }

  /**
   * The action that puts either of two pieces in the other.
   * @param {Piece | undefined} one
   * @param {Piece} other
   */
  #joining(one, other) {
    if (one === other) return undefined;
    return withWord(other, this.#wordOf(one)) ?? withWord(one, this.#wordOf(other));
  }

  /** @param {Piece} piece */
  #partners(piece) {
    return this.#board.pieces.filter((it) => this.#joining(piece, it));
  }

  /**
   * @param {Piece} piece
   * @param {PointerEvent} event
   * @param {Point} at
   */
  #placeUnder(piece, event, { x, y }) {
    const board = this.#board;
    const root = /** @type {ShadowRoot} */ (board.cards.getRootNode());
    const [under, places] = [
      board.pieceOf(root.elementFromPoint(event.x, event.y)),
      this.#partners(piece),
    ];
    if (under) return places.find((it) => it === under);
    const [from, to] = [-REACH, REACH].map((by) => ({ x: x + by, y: y + by }));
    return places.find((it) => from && !board.isProse(it) && meets(it.area, from, to));
  }

  /**
   * Marks the piece, and all that it could be joined to.
   * @param {Piece | undefined} piece
   */
  #hold(piece) {
    this.#held = piece;
    this.#board.mark(piece ? [piece, ...this.#partners(piece)] : [], this.#marks);
  }
}
