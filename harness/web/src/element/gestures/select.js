// Select and enter: a cursor on the board, and under it a keypad of what its piece can take.

import { CLEAR, caption, distinction, withWord } from "../choices.js";
import { button, fill, html, svg } from "../dom.js";

/** @import { Element as Piece } from "#protocol" */
/** @import { Board } from "../board.js" */
/** @typedef {{ action: string, label: string }} Key */

const labelOf = (/** @type {Key} */ { label }) => label;

export class Select {
  keypads = html("div", { class: "keypads" });
  panel = this.keypads;
  cursor = svg("g", { class: "cursor" });

  #board;
  /** @type {string | undefined} the verb of a pencil mark */
  #pencil;
  #isPencilling = false;
  /**
   * By piece that has had a choice, every entry that it has offered. One that is entered is off
   * offer, but keeps its key.
   * @type {Map<string, string[]>}
   */
  #entries = new Map();
  /** @type {Map<string, Piece>} a piece for each set of keys that there has been */
  #kinds = new Map();

  /** @param {Board} board */
  constructor(board) {
    const { gesture } = board.scene;
    this.#board = board;
    this.#pencil = ("pencil" in gesture && gesture.pencil) || undefined;
  }

  /** @returns {string} */
  get howTo() {
    return this.#entries.size > 0 ? this.#board.words.howToSelect : "";
  }

  /**
   * Whether a piece that has a choice of actions needs a keypad for them.
   * @param {Piece} _piece
   */
  needsKeypad(_piece) {
    return true;
  }

  /**
   * Whether an entry needs a key, as it does unless a gesture has a better way to make it.
   * @param {string} _entry
   */
  needsKey(_entry) {
    return true;
  }

  show() {
    for (const { id, actions } of this.#board.pieces.filter((it) => this.needsKeypad(it))) {
      if (actions.length <= 1 && !this.#entries.has(id)) continue;
      const entries = actions.filter((it) => ![CLEAR, this.#pencil].includes(it.split(" ")[0]));
      const known = this.#entries.get(id) ?? [];
      // An entry that comes back on offer goes where the piece lists it.
      for (const [at, entry] of entries.entries()) {
        if (!known.includes(entry))
          known.splice(known.indexOf(entries[at - 1] ?? "") + 1, 0, entry);
      }
      this.#entries.set(id, known);
    }
    this.#board.stage.picture.append(this.cursor);
    this.moved();
  }

  /** Every keypad is laid in the same place, so that the room for the largest is always kept. */
  moved() {
    const { pieces, current } = this.#board;
    const keyed = pieces.filter((piece) => this.#hasKeypad(piece));
    for (const piece of keyed) this.#kinds.set(this.#keys(piece).map(labelOf).join(), piece);
    const spacers = [...this.#kinds.values()].map((piece) => this.#keypad(piece, false));
    const shown = current && this.#hasKeypad(current) ? this.#keypad(current, true) : undefined;
    // The cursor says what the keys are for, so with none to press it would only puzzle.
    const hasKeys = shown?.querySelector("button:enabled");
    this.#board.mark(current && hasKeys ? [current] : [], this.cursor);
    fill(this.keypads, ...spacers, shown);
  }

  /** @param {Piece} piece */
  press(piece) {
    if (!this.#hasKeypad(piece)) this.#board.play(() => this.#board.piece(piece.id)?.actions[0]);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { current } = this.#board;
    if (!current || !this.#hasKeypad(current)) return false;
    const first = /** @type {HTMLElement | null} */ (
      this.keypads.querySelector(".key[data-action]")
    );
    if (event.key === "Enter" && first && this.#board.pieceOf(event.target)) {
      first.focus();
      return true;
    }
    // Alt changes the character that some keyboards type.
    const typed = event.altKey ? event.code.replace(/^(Digit|Key)/, "") : event.key;
    const key = this.#keys(current).find(
      ({ label }) => label.toLowerCase() === typed.toLowerCase(),
    );
    if (key) this.#enter(current, key.action, this.#isPencilling !== event.altKey);
    return Boolean(key);
  }

  /** @param {Piece} piece */
  #hasKeypad({ id }) {
    return this.#entries.has(id);
  }

  /**
   * @param {Piece} piece
   * @returns {Key[]}
   */
  #keys({ id }) {
    const entries = this.#entries.get(id) ?? [];
    return entries.map((action) => ({ action, label: distinction(action, entries) }));
  }

  /**
   * @param {Piece} piece
   * @param {string} entry
   * @param {boolean} isMark
   */
  #enter({ id }, entry, isMark) {
    const action = isMark && this.#pencil ? entry.replace(/^\S+/, this.#pencil) : entry;
    this.#board.play(() => this.#board.piece(id)?.actions.find((it) => it === action));
    this.#board.focus();
  }

  /**
   * @param {Piece} piece
   * @param {boolean} isShown or else it only takes up room
   */
  #keypad(piece, isShown) {
    const { scene, words } = this.#board;
    const keys = this.#keys(piece).filter(({ action }) => this.needsKey(action));
    const key = (/** @type {Key} */ { action, label }) =>
      button(caption(label, scene), () => this.#enter(piece, action, this.#isPencilling), {
        class: piece.actions.includes(action) ? "key" : "key taken",
        "data-word": keys.some((it) => it.label.length > 2),
        "data-action": isShown && action,
      });
    const flip = () => {
      this.#isPencilling = !this.#isPencilling;
      this.moved();
      this.#board.focus();
    };
    const clear = withWord(piece, CLEAR);
    const erase = button("⌫", () => this.#enter(piece, clear ?? "", false), {
      class: "erase",
      "aria-label": words.erase,
      disabled: !clear,
      "data-action": isShown && clear,
    });
    const state = { "aria-pressed": String(this.#isPencilling) };
    const pencil = this.#pencil && button(words.pencil, flip, state);
    return html(
      "div",
      {
        class: this.#isPencilling ? "keypad pencilling" : "keypad",
        role: "group",
        "aria-label": piece.label,
        inert: !isShown,
      },
      ...keys.map(key),
      html("div", { class: "tools" }, pencil, erase),
    );
  }
}
