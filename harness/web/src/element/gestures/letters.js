// The letters in a puzzle's squares: those that the engine has, and drafts that it has not yet.

import { svg } from "../dom.js";
import { centre } from "../geometry.js";

/** @import { Blank } from "#protocol" */
/** @import { Board } from "../board.js" */

export class Letters {
  #board;
  #drafts;
  /** @type {Map<string, string>} by square, what the engine had in the last scene */
  #written = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.memory.drafts ??= new Map();
    this.#drafts = board.memory.drafts;
  }

  /**
   * Takes in a new scene.
   * @param {Blank[]} blanks
   * @param {boolean} overrules whether it comes of an undo or a hint, whose letters replace drafts
   */
  read(blanks, overrules) {
    for (const id of blanks.flatMap(({ squares }) => squares)) {
      const letter = this.#board.piece(id)?.glyph ?? "";
      const hasChanged = letter !== (this.#written.get(id) ?? letter);
      if ((overrules && hasChanged) || this.isFixed(id)) this.#drafts.delete(id);
      this.#written.set(id, letter);
    }
  }

  /** @param {string} id */
  in(id) {
    return this.#drafts.get(id) ?? this.#board.piece(id)?.glyph ?? "";
  }

  /** @param {string} id */
  isDraft(id) {
    return Boolean(this.#drafts.get(id));
  }

  /** @param {string} id */
  isFixed(id) {
    return this.#board.piece(id)?.flags.some((flag) => flag === "given" || flag === "done");
  }

  /**
   * The other squares that hold the same letter as this one.
   * @param {string} id
   */
  twins(id) {
    const { owner } = this.#board.piece(id) ?? {};
    const isTwin = (/** @type {string} */ it) =>
      it !== id && this.#board.piece(it)?.owner === owner;
    return owner ? [...this.#written.keys()].filter(isTwin) : [];
  }

  /**
   * @param {string} id
   * @param {string} letter or none, for a gap
   */
  draft(id, letter) {
    if (this.isFixed(id)) return;
    const open = [id, ...this.twins(id)].filter((it) => !this.isFixed(it));
    for (const it of open) this.#drafts.set(it, capital(letter));
    this.#board.host.remember();
  }

  /**
   * Gives up the drafts that have been played, unless they have been typed over since.
   * @param {string[]} ids
   * @param {string[]} letters
   */
  drop(ids, letters) {
    for (const [at, id] of ids.entries()) {
      const isPlayed = (/** @type {string} */ it) => this.in(it) === capital(letters[at] ?? "");
      for (const it of [id, ...this.twins(id)].filter(isPlayed)) this.#drafts.delete(it);
    }
    this.#board.host.remember();
  }

  forget() {
    this.#drafts.clear();
  }

  /**
   * A blank's letter tiles, each with whether it has been typed.
   * @param {Blank} blank
   */
  tilesOf({ clue, squares }) {
    const typed = squares.map((id) => this.in(id));
    const tiles = this.#board.scene.elements.filter(
      ({ id, owner, glyph }) => owner === clue && glyph && !this.#written.has(id),
    );
    return tiles.map((tile) => {
      const at = typed.indexOf(capital(tile.glyph ?? ""));
      if (at >= 0) typed.splice(at, 1);
      return { tile, isUsed: at >= 0 };
    });
  }

  /** Hides the engine's letter wherever there is a draft, and returns the drafts' own. */
  draw() {
    const { stage } = this.#board;
    for (const id of this.#written.keys()) {
      stage.drawn(id)?.classList.toggle("drafted", this.#drafts.has(id));
    }
    return [...this.#drafts].map(([id, letter]) => {
      const area = this.#board.piece(id)?.area;
      const size = area && 0.6 * Math.min(area.width, area.height);
      return area && letter && svg("text", { ...centre(area), "font-size": size }, letter);
    });
  }
}

/**
 * A letter's capital, which must be one letter too.
 * @param {string} letter
 */
function capital(letter) {
  const upper = letter === "ß" ? "ẞ" : letter.toUpperCase();
  return upper.length === letter.length ? upper : letter;
}
