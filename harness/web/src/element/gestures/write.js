// Write: letters are typed into the squares, and a word is played once it is whole.

import { button, fill, html, svg } from "../dom.js";
import { arrowOf, centre, meets, outline, STEPS } from "../geometry.js";
import { crop } from "../picture.js";

/** @import { Blank, Point } from "#protocol" */
/** @import { Board } from "../board.js" */
/** @import { Direction } from "../geometry.js" */

/** The field always holds this, since a phone reports Backspace only if it deletes something. */
const FILLER = " ";

export class Write {
  #field = html("input", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  #prompt = html("p", { "aria-hidden": "true" });
  #clues = html("div", { class: "clues" });
  panel = html("div", { class: "writing" });

  #board;
  /** @type {Blank[]} */
  #blanks;
  /** @type {Blank} */
  #blank;
  #at = 0;
  /** @type {Map<string, string>} by square, a letter or a gap that the engine has not taken yet */
  #drafts = new Map();
  /** @type {Map<string, string>} by square, what the engine has */
  #written = new Map();
  #waiting = 0;
  #layer = svg("g", { class: "squares" });
  /** @type {SVGSVGElement | undefined} */
  #picture;

  /** @param {Board} board */
  constructor(board) {
    const { scene, words } = board;
    this.#board = board;
    this.#blanks = "blanks" in scene.gesture ? scene.gesture.blanks : [];
    this.#blank = this.#blanks[0] ?? { clue: "", squares: [], action: "" };
    const skip = (/** @type {number} */ step) => {
      this.#skip(step);
      this.focus();
    };
    const bar = html(
      "div",
      { class: "prompt" },
      button("‹", () => skip(-1), { "aria-label": words.lastClue, tabindex: -1 }),
      html("label", {}, this.#prompt, this.#field),
      button("›", () => skip(1), { "aria-label": words.nextClue, tabindex: -1 }),
    );
    this.panel.append(bar, this.#clues);
    this.#field.value = FILLER;
    this.#field.addEventListener("keydown", (event) => this.#steer(event));
    this.#field.addEventListener(
      "input",
      (event) => /** @type {InputEvent} */ (event).isComposing || this.#read(),
    );
    this.#field.addEventListener("compositionend", () => this.#read());
  }

  /**
   * The clues leave the picture, to be text that wraps.
   * @param {SVGSVGElement} picture
   */
  show(picture) {
    const board = this.#board;
    this.#picture = picture;
    for (const target of picture.querySelectorAll(".target")) target.remove();
    for (const { clue } of this.#blanks) this.#drawn(clue)?.remove();
    crop(
      picture,
      board.scene.elements.filter(({ id }) => !this.#blanks.some(({ clue }) => clue === id)),
    );
    picture.append(this.#layer);

    for (const id of this.#blanks.flatMap(({ squares }) => squares)) {
      const letter = board.piece(id)?.glyph ?? "";
      const isStale = this.#waiting === 0 && letter !== this.#written.get(id);
      if (isStale || this.#drafts.get(id) === letter) this.#drafts.delete(id);
      this.#written.set(id, letter);
    }
    this.#field.disabled = !board.scene.input;
    if (this.#field.disabled) this.#drafts.clear();
    const selected = this.#blanks.find(({ clue }) => board.piece(clue)?.flags.includes("selected"));
    if (selected && selected !== this.#blank && this.#waiting === 0) this.#turnTo(selected);
    fill(this.#clues, ...this.#blanks.map((blank) => this.#clue(blank)));
    this.#draw();
  }

  focus() {
    this.#field.focus({ preventScroll: true });
    return !this.#field.disabled;
  }

  /**
   * A second press on a square turns to the word that crosses it.
   * @param {PointerEvent} _event
   * @param {Point} at
   */
  up(_event, at) {
    const id = this.#squareAt(at);
    const isAgain = id === this.#square && this.#field.matches(":focus");
    if (id) this.#goTo(id, (blank) => (blank === this.#blank) !== isAgain);
    this.focus();
  }

  /**
   * A letter typed anywhere on the puzzle comes here.
   * @param {KeyboardEvent} event
   */
  key({ key }) {
    if (!/^\p{L}$/u.test(key) || !this.focus()) return false;
    this.#type(key);
    return true;
  }

  get #square() {
    return this.#blank.squares[this.#at] ?? "";
  }

  /** @param {string} id */
  #letter(id) {
    return this.#drafts.get(id) ?? this.#written.get(id) ?? "";
  }

  /** @param {string} id */
  #drawn(id) {
    return this.#picture?.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  /** @param {Point} point */
  #squareAt(point) {
    return this.#board.scene.elements.find(
      ({ id, area }) => this.#written.has(id) && meets(area, point),
    )?.id;
  }

  #read() {
    const typed = this.#field.value;
    this.#field.value = FILLER;
    if (typed === "") this.#rubOut();
    for (const letter of typed.match(/\p{L}/gu) ?? []) this.#type(letter);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const [arrow, step] = [arrowOf(event), event.shiftKey ? -1 : 1];
    // Past the last clue, Tab leaves the puzzle.
    const hasNext = Boolean(this.#blanks[this.#blanks.indexOf(this.#blank) + step]);
    if (arrow) this.#arrow(arrow);
    else if (event.key === "Enter" || (event.key === "Tab" && hasNext)) this.#skip(step);
    else if (event.key === " ") this.#goTo(this.#square, (blank) => blank !== this.#blank);
    else if (event.key === "Backspace" || event.key === "Delete") this.#rubOut();
    else return;
    event.preventDefault();
  }

  /** @param {Direction} direction */
  #arrow(direction) {
    const [area, { x, y }] = [this.#board.piece(this.#square)?.area, STEPS[direction]];
    if (!area) return;
    const [from, here] = [centre(area), this.#square];
    const id = this.#squareAt({ x: from.x + x * area.width, y: from.y + y * area.height });
    if (id) this.#goTo(id, ({ squares }) => squares.includes(here));
  }

  /** @param {string} letter */
  #type(letter) {
    const [id, blank] = [this.#square, this.#blank];
    this.#draft(id, letter.toUpperCase());
    const through = this.#blanks.filter(({ squares }) => squares.includes(id));
    for (const { squares, action } of through) {
      if (!squares.every((it) => this.#letter(it))) continue;
      const word = squares.map((it) => this.#letter(it)).join("");
      const isNews = () => squares.map((it) => this.#written.get(it)).join("") !== word;
      this.#play(() => (isNews() ? `${action} ${word.toLowerCase()}` : undefined));
    }
    const from = this.#blanks.indexOf(blank);
    const onward = [...this.#blanks.slice(from), ...this.#blanks.slice(0, from)];
    const open = onward.find(({ squares }) => squares.some((it) => !this.#letter(it)));
    if (this.#at + 1 < blank.squares.length) this.#at += 1;
    else if (open) this.#turnTo(open);
    this.#settle();
  }

  #rubOut() {
    const isBare = !this.#letter(this.#square) || this.#isGiven(this.#square);
    if (isBare) this.#at = Math.max(0, this.#at - 1);
    this.#draft(this.#square, "");
    this.#draw();
  }

  /** @param {string} id */
  #isGiven(id) {
    return this.#board.piece(id)?.flags.includes("given");
  }

  /**
   * @param {string} id
   * @param {string} letter
   */
  #draft(id, letter) {
    if (!this.#isGiven(id)) this.#drafts.set(id, letter);
  }

  /** @param {number} step */
  #skip(step) {
    const at = (this.#blanks.indexOf(this.#blank) + step) % this.#blanks.length;
    this.#turnTo(this.#blanks.at(at) ?? this.#blank);
    this.#settle();
  }

  /**
   * @param {string} id of a square
   * @param {(blank: Blank) => boolean} isPreferred among the words through it
   */
  #goTo(id, isPreferred) {
    const through = this.#blanks.filter(({ squares }) => squares.includes(id));
    this.#blank = through.find(isPreferred) ?? through[0] ?? this.#blank;
    this.#at = this.#blank.squares.indexOf(id);
    this.#settle();
  }

  /**
   * The cursor goes to its first square, so that a whole word can be typed over its crossings.
   * @param {Blank} blank
   */
  #turnTo(blank) {
    [this.#blank, this.#at] = [blank, 0];
  }

  /** Shows the cursor, and has the engine select its word. */
  #settle() {
    this.#draw();
    this.#play(() => {
      const clue = this.#board.piece(this.#blank.clue);
      return clue?.flags.includes("selected") ? undefined : clue?.actions[0];
    });
  }

  /** @param {() => string | undefined} choose */
  async #play(choose) {
    this.#waiting += 1;
    await this.#board.play(() => (this.#board.scene.input ? choose() : undefined));
    this.#waiting -= 1;
  }

  /** @param {Blank} blank */
  #clue(blank) {
    const turn = () => {
      this.#turnTo(blank);
      this.#settle();
      this.focus();
    };
    const isFull = blank.squares.every((id) => this.#written.get(id));
    const attributes = { "data-clue": blank.clue, class: isFull && "full", tabindex: -1 };
    return button(this.#board.piece(blank.clue)?.text, turn, attributes);
  }

  #draw() {
    const board = this.#board;
    const [clue, cursor] = [board.piece(this.#blank.clue), board.piece(this.#square)];
    this.#prompt.textContent = clue?.text ?? "";
    this.#field.ariaLabel = clue?.label ?? "";
    for (const it of this.#clues.children) {
      it.ariaCurrent = String(it.getAttribute("data-clue") === clue?.id);
    }
    const letters = [...this.#drafts].map(([id, letter]) => {
      this.#drawn(id)?.querySelector("text")?.remove();
      const area = board.piece(id)?.area;
      return area && svg("text", { ...centre(area), "font-size": area.height / 2 }, letter);
    });
    fill(this.#layer, cursor && !this.#field.disabled && outline(cursor), ...letters);
  }
}
