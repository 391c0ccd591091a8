// Cycle: a press takes a piece to its next state, and the other button takes it back.

/** @import { Element as Piece } from "#protocol" */
/** @import { Board } from "../board.js" */

export class Cycle {
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.howTo = board.words.howToCycle;
  }

  /**
   * @param {Piece} piece
   * @param {boolean} goesBack
   */
  press({ id }, goesBack) {
    this.#board.play(() => this.#board.piece(id)?.actions.at(goesBack ? -1 : 0));
  }
}
