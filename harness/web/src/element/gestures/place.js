// Place: a loose piece is dragged to its place, or pressed and then its place is. The keypad stays.

import { withWord } from "../choices.js";
import { fill, svg } from "../dom.js";
import { centre, meets, outline } from "../geometry.js";
import { Select } from "./select.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board } from "../board.js" */

/** A place takes a piece that is dropped this near to it, in scene units. */
const REACH = 30;

export class Place extends Select {
  #board;
  /** @type {Map<string, string | undefined>} by loose piece, its word */
  #words = new Map();
  /** @type {Piece | undefined} */
  #held;
  /** @type {SVGGElement | undefined} the held piece's likeness, while it follows the pointer */
  #ghost;
  #marks = svg("g", { class: "holding" });
  /** @type {SVGSVGElement | undefined} */
  #picture;

  /** @param {Board} board */
  constructor(board) {
    super(board);
    this.#board = board;
  }

  /** @param {SVGSVGElement} picture */
  show(picture) {
    const { scene, pieces } = this.#board;
    super.show(picture);
    this.#picture = picture;
    this.#words = new Map(Object.entries("pieces" in scene.gesture ? scene.gesture.pieces : {}));
    const loose = scene.elements.filter(({ id }) => pieces.length > 0 && this.#words.has(id));
    const grips = loose.map((it) => svg("g", { class: "grip", "data-grip": it.id }, outline(it)));
    picture.append(...grips, this.#marks);
    this.#hold(undefined);
  }

  /** @param {PointerEvent} event */
  down(event) {
    const grip = /** @type {Element} */ (event.target).closest("[data-grip]");
    const piece = this.#board.piece(grip?.getAttribute("data-grip") ?? undefined);
    if (!piece) return;
    this.#hold(piece === this.#held ? undefined : piece);
    if (!this.#held) return;
    const drawn = this.#picture?.querySelector(`[data-id="${CSS.escape(piece.id)}"]`);
    this.#ghost = svg("g", { class: "ghost" }, drawn?.cloneNode(true));
    this.#marks.append(this.#ghost);
    this.#board.capture(event);
  }

  /**
   * @param {PointerEvent} _event
   * @param {Point} at
   */
  drag(_event, at) {
    const from = this.#held ? centre(this.#held.area) : at;
    this.#ghost?.setAttribute("transform", `translate(${at.x - from.x} ${at.y - from.y})`);
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} at
   */
  up(event, at) {
    this.#ghost?.remove();
    this.#ghost = undefined;
    if (this.#held && meets(this.#held.area, at)) return;
    const place = this.#placeNear(at);
    const action = this.#actionAt(place);
    const piece = place ?? this.#board.pieceAt(event);
    this.#hold(undefined);
    this.#board.moveTo(piece);
    if (action) this.#board.play(() => action);
    else if (piece) this.press(piece);
  }

  /** @param {Piece | undefined} place */
  #actionAt(place) {
    return withWord(place, this.#words.get(this.#held?.id ?? ""));
  }

  #places() {
    return this.#board.pieces.filter((it) => this.#actionAt(it));
  }

  /** @param {Point} point */
  #placeNear({ x, y }) {
    const within = (/** @type {number} */ reach) =>
      this.#places().find(({ area }) =>
        meets(area, { x: x - reach, y: y - reach }, { x: x + reach, y: y + reach }),
      );
    const isOnOther = this.#board.pieces.some(({ area }) => meets(area, { x, y }));
    return within(0) ?? (isOnOther ? undefined : within(REACH));
  }

  /**
   * Marks the piece, and every place that would take it.
   * @param {Piece | undefined} piece
   */
  #hold(piece) {
    this.#held = piece;
    fill(this.#marks, ...(piece ? [piece, ...this.#places()].map(outline) : []));
  }
}
