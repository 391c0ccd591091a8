// Paint: a stroke keeps to its row or column, leaves no gaps, and is undone as one.

import { CLEAR, caption, withWord } from "../choices.js";
import { button, html } from "../dom.js";
import { centre, heading, meets, STEPS } from "../geometry.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board } from "../board.js" */
/**
 * @typedef {object} Stroke
 * @property {Piece} first
 * @property {string} brush
 * @property {Set<string>} crossed
 * @property {boolean} [isAcross] known once it leaves its first piece
 * @property {boolean} [erases] as it does if its first piece has had the brush already
 */

export class Paint {
  panel = html("div", { class: "tools", role: "group" });

  #board;
  #brushes;
  #brush = "";
  /** @type {Stroke | undefined} */
  #stroke;
  /** @type {Set<string>} the states that strokes have passed through */
  #midway = new Set();

  /** @param {Board} board */
  constructor(board) {
    const { scene, words } = board;
    this.#board = board;
    this.#brushes = "brushes" in scene.gesture ? scene.gesture.brushes : [];
    const buttons = this.#brushes.map((brush) =>
      button(caption(brush, scene), () => take(brush), { value: brush }),
    );
    const take = (/** @type {string} */ brush) => {
      this.#brush = brush;
      for (const it of buttons) it.ariaPressed = String(it.value === brush);
    };
    take(this.#brushes[0] ?? "");
    this.panel.ariaLabel = words.brushes;
    this.panel.append(...buttons);
  }

  /**
   * @param {Piece} piece
   * @param {boolean} isOther
   */
  press(piece, isOther) {
    const brush = isOther ? this.#otherThan(this.#brush) : this.#brush;
    const stroke = { first: piece, brush, crossed: new Set() };
    this.#cross(stroke, piece);
    return stroke;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const piece = this.#board.pieceAt(event);
    this.#stroke = piece && this.press(piece, event.button === 2);
    if (!piece) return;
    this.#board.capture(event);
    this.#board.moveTo(piece);
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} at
   */
  drag({ buttons }, at) {
    if (buttons === 0) this.#stroke = undefined;
    const stroke = this.#stroke;
    if (!stroke || meets(stroke.first.area, at)) return;
    const start = centre(stroke.first.area);
    stroke.isAcross ??= STEPS[heading(start, at)].y === 0;
    const end = stroke.isAcross ? { x: at.x, y: start.y } : { x: start.x, y: at.y };
    const passed = this.#board.pieces.filter(({ area }) => meets(area, start, end));
    if (end.x < start.x || end.y < start.y) passed.reverse();
    for (const piece of passed) this.#cross(stroke, piece);
  }

  isMidway() {
    return this.#midway.has(this.#state());
  }

  /**
   * @param {Stroke} stroke
   * @param {Piece} piece
   */
  #cross(stroke, { id }) {
    if (stroke.crossed.has(id)) return;
    stroke.crossed.add(id);
    let before = "";
    const choose = () => {
      const piece = this.#board.piece(id);
      const painting = withWord(piece, stroke.brush);
      before = this.#state();
      stroke.erases ??= !painting;
      if (!stroke.erases) return painting;
      if (painting) return undefined;
      return withWord(piece, CLEAR) ?? withWord(piece, this.#otherThan(stroke.brush));
    };
    this.#board.play(choose).then((hasPlayed) => {
      if (!hasPlayed) return;
      if (id !== stroke.first.id) this.#midway.add(before);
      this.#midway.delete(this.#state());
    });
  }

  /** @param {string} brush */
  #otherThan(brush) {
    return this.#brushes.find((it) => it !== brush) ?? brush;
  }

  /** What is on offer tells what has been painted. */
  #state() {
    return this.#board.pieces.flatMap(({ actions }) => actions).join();
  }
}
