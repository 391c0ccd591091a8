// Paint: a stroke keeps to its row or column, leaves no gaps, and is undone as one.

import { CLEAR, caption, withWord } from "../choices.js";
import { button, html } from "../dom.js";
import { centre, heading, meets, STEPS } from "../geometry.js";

/** @import { Element as Piece, Point } from "#protocol" */
/** @import { Board, Hand } from "../board.js" */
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
  #midway;

  /** @param {Board} board */
  constructor(board) {
    const { scene, words } = board;
    this.#board = board;
    this.howTo = words.howToPaint;
    board.memory.midway ??= new Set();
    this.#midway = board.memory.midway;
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
    this.#cross(this.#begin(piece, isOther), piece);
  }

  /**
   * @param {PointerEvent} event
   * @returns {Hand | undefined}
   */
  grasp({ target, button, pointerType }) {
    const first = this.#board.pieceOf(target);
    if (!first) return undefined;
    const stroke = this.#begin(first, button === 2);
    this.#board.moveTo(first);
    // A finger may yet turn out to be half of a pinch.
    if (pointerType !== "touch") this.#cross(stroke, first);
    return { drag: (_, at) => this.#extend(stroke, at), lift: () => this.#cross(stroke, first) };
  }

  isMidway() {
    return this.#midway.has(this.#state());
  }

  forget() {
    this.#midway.clear();
  }

  /**
   * @param {Piece} first
   * @param {boolean} isOther
   * @returns {Stroke}
   */
  #begin(first, isOther) {
    const brush = isOther ? this.#otherThan(this.#brush) : this.#brush;
    return { first, brush, crossed: new Set() };
  }

  /**
   * @param {Stroke} stroke
   * @param {Point} at
   */
  #extend(stroke, at) {
    if (meets(stroke.first.area, at)) return;
    const start = centre(stroke.first.area);
    stroke.isAcross ??= STEPS[heading(start, at)].y === 0;
    const end = stroke.isAcross ? { x: at.x, y: start.y } : { x: start.x, y: at.y };
    const passed = this.#board.pieces.filter(({ area }) => meets(area, start, end));
    if (end.x < start.x || end.y < start.y) passed.reverse();
    for (const piece of passed) this.#cross(stroke, piece);
  }

  /**
   * @param {Stroke} stroke
   * @param {Piece} piece
   */
  #cross(stroke, { id }) {
    if (stroke.crossed.has(id)) return;
    stroke.crossed.add(id);
    let before = 0;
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
      this.#board.host.remember();
    });
  }

  /** @param {string} brush */
  #otherThan(brush) {
    return this.#brushes.find((it) => it !== brush) ?? brush;
  }

  /** A hash of what is on offer, which tells what has been painted. */
  #state() {
    const offered = this.#board.pieces.flatMap(({ actions }) => actions).join();
    return [...offered].reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 0x01000193), 1);
  }
}
