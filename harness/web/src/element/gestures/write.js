// Write: letters are typed into the squares, and played one by one or once they make a word.

import { CLEAR, withWord } from "../choices.js";
import { button, fill, html, reveal, svg } from "../dom.js";
import { arrowOf, centre, meets, STEPS } from "../geometry.js";
import { Letters } from "./letters.js";
import { Select } from "./select.js";

/** @import { Blank, Element as Piece, Point } from "#protocol" */
/** @import { Board } from "../board.js" */
/** @import { Direction } from "../geometry.js" */

/** The field always holds this, since a phone reports Backspace only if it deletes something. */
const FILLER = " ";
/** A word that stands alone may be longer than its squares, so it waits this long for more. */
const PAUSE_MS = 900;
const NO_BLANK = { clue: "", squares: [], action: "" };

export class Write extends Select {
  #field = html("input", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  #clue = html("p", { "aria-hidden": "true" });
  #word = svg("g", { class: "word" });
  #cursor = svg("g", { class: "square" });
  #drafts = svg("g", { class: "drafts" });

  #board;
  #letters;
  /** The blank in hand, and the cursor's place in it. */
  #nth = 0;
  #at = 0;
  /** What was typed past the last square. */
  #overflow = "";
  #pause = 0;
  #waiting = 0;

  /** @param {Board} board */
  constructor(board) {
    super(board);
    const { words } = board;
    this.#board = board;
    this.#letters = new Letters(board);
    /** @type {(face: string, name: string, act: () => void) => HTMLElement} */
    const key = (face, name, act) => button(face, act, { "aria-label": name, tabindex: -1 });
    this.prompt = html(
      "div",
      { class: "prompt" },
      key("‹", words.lastClue, () => this.#skip(-1)),
      html("label", {}, this.#clue, this.#field),
      key("›", words.nextClue, () => this.#skip(1)),
      key("⌫", words.erase, () => this.#rubOut()),
    );
    for (const it of this.prompt.querySelectorAll("button")) {
      it.addEventListener("mousedown", (event) => event.preventDefault());
    }
    this.#field.value = FILLER;
    this.#field.addEventListener("keydown", (event) => this.#steer(event));
    this.#field.addEventListener(
      "input",
      (event) => /** @type {InputEvent} */ (event).isComposing || this.#read(),
    );
    this.#field.addEventListener("compositionend", () => this.#read());
    this.#nth = Math.max(0, this.#blanks.findIndex(this.#isOpen));
  }

  get howTo() {
    return this.#board.words.howToWrite;
  }

  /** @param {Piece} piece */
  takes({ id, actions }) {
    if (this.#blanks.some(({ clue }) => clue === id)) return this.#isLive;
    return actions.length > 0 && this.#through(id).length === 0;
  }

  /** @param {Piece} piece */
  needsKeypad({ id }) {
    return !this.#blanks.some(({ clue }) => clue === id);
  }

  show() {
    const board = this.#board;
    super.show();
    board.stage.picture.append(this.#word, this.#cursor, this.#drafts);
    this.#field.disabled = !this.#isLive;
    this.#letters.read(this.#blanks, this.#waiting === 0);
    if (!this.#isLive) this.forget();
    const selected = this.#blanks.findIndex(({ clue }) => this.#isSelected(clue));
    if (selected >= 0 && selected !== this.#nth && this.#waiting === 0) this.#turnTo(selected);
    this.#draw();
  }

  forget() {
    this.#letters.forget();
    this.#overflow = "";
  }

  focus() {
    this.#field.focus({ preventScroll: true });
    return !this.#field.disabled;
  }

  /** @param {Piece} piece */
  press(piece) {
    const nth = this.#blanks.findIndex(({ clue }) => clue === piece.id);
    if (nth < 0) return super.press(piece);
    this.#turnTo(nth);
    this.#settle();
    this.focus();
  }

  /**
   * A tile types its letter. A second press on a square turns to the word that crosses it.
   * @param {Point} at
   */
  tap(at) {
    if (!this.#isLive) return false;
    const tilesAt = (/** @type {Blank} */ it) =>
      this.#letters.tilesOf(it).find(({ tile }) => meets(tile.area, at));
    const [id, blank] = [this.#squareAt(at), this.#blanks.find(tilesAt)];
    if (id) {
      const isAgain = id === this.#square && this.#field.matches(":focus");
      this.#goTo(id, (it) => (it === this.#blank) !== isAgain);
      this.focus();
    } else if (blank) {
      const [{ tile, isUsed } = {}, gap] = [tilesAt(blank), blank.squares.findIndex(this.#isBare)];
      if (isUsed || gap < 0) return true;
      this.#turnTo(this.#blanks.indexOf(blank), gap);
      this.#type(tile?.glyph ?? "");
    }
    return Boolean(id ?? blank);
  }

  /**
   * A letter typed anywhere on the puzzle comes here.
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (!this.#isLetter(event.key) || !this.focus()) return super.key(event);
    this.#type(event.key);
    return true;
  }

  get #blanks() {
    const { gesture } = this.#board.scene;
    return "blanks" in gesture ? gesture.blanks : [];
  }

  /** @returns {Blank} */
  get #blank() {
    return this.#blanks[this.#nth] ?? NO_BLANK;
  }

  get #square() {
    return this.#blank.squares[Math.min(this.#at, this.#blank.squares.length - 1)] ?? "";
  }

  get #isLive() {
    const { input, elements } = this.#board.scene;
    return Boolean(input) || elements.some(({ actions }) => actions.length > 0);
  }

  /** Whether the word in hand is an answer by itself, which shares no letter with another. */
  get #standsAlone() {
    const { action, squares } = this.#blank;
    const isOwn = (/** @type {string} */ id) =>
      this.#through(id).length === 1 && !this.#board.piece(id)?.owner;
    return Boolean(action) && squares.every(isOwn);
  }

  #isBare = (/** @type {string} */ id) => !this.#letters.in(id);

  #isOpen = (/** @type {Blank} */ { squares }) => squares.some(this.#isBare);

  /** @param {string} id */
  #isSelected(id) {
    return this.#board.piece(id)?.flags.includes("selected");
  }

  /** @param {string} typed */
  #isLetter(typed) {
    const isKnown = typed.trim().length === 1 && this.#board.scene.input?.alphabet.includes(typed);
    return /^\p{L}$/u.test(typed) || Boolean(isKnown);
  }

  /** @param {string} id of a square */
  #through(id) {
    return this.#blanks.filter(({ squares }) => squares.includes(id));
  }

  /** @param {Point} point */
  #squareAt(point) {
    const isThere = (/** @type {string} */ id) =>
      [this.#board.piece(id)].some((it) => it && meets(it.area, point));
    return this.#blanks.flatMap(({ squares }) => squares).find(isThere);
  }

  #read() {
    const typed = this.#field.value;
    this.#field.value = FILLER;
    if (typed === "") this.#rubOut();
    for (const letter of typed.normalize()) if (this.#isLetter(letter)) this.#type(letter);
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const [{ key }, arrow, step] = [event, arrowOf(event), event.shiftKey ? -1 : 1];
    const isBegun =
      this.#standsAlone && this.#blank.squares.some((it) => this.#letters.isDraft(it));
    // Past the last clue, Tab leaves the puzzle.
    const hasNext = Boolean(this.#blanks[this.#nth + step]);
    if (arrow) this.#arrow(arrow);
    else if (key === "Enter" && isBegun) this.#answer();
    else if (key === "Enter" || (key === "Tab" && hasNext)) this.#skip(step);
    else if (key === " ") this.#standsAlone || this.#goTo(this.#square, (it) => it !== this.#blank);
    else if (key === "Backspace" || key === "Delete") this.#rubOut();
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
    else if (this.#through(here).length === 1) this.#skip(x + y);
  }

  /** @param {string} letter */
  #type(letter) {
    const [id, blank] = [this.#square, this.#blank];
    clearTimeout(this.#pause);
    if (this.#at === blank.squares.length) this.#overflow += letter;
    else this.#letters.draft(id, letter);
    this.#at = Math.min(this.#at + 1, blank.squares.length);
    if (this.#standsAlone) {
      if (!this.#isOpen(blank) && !this.#overflow) {
        this.#pause = window.setTimeout(() => this.#answer(), PAUSE_MS);
      }
    } else {
      if (blank.action) this.#playWords(id);
      else this.#playLetter(id, letter);
      if (this.#at === blank.squares.length) this.#goOn();
    }
    this.#settle();
  }

  /**
   * @param {string} id
   * @param {string} letter or none, to empty the square
   */
  async #playLetter(id, letter) {
    const ending = ` ${letter.toLowerCase()}`;
    const isWanted = (/** @type {string} */ it) =>
      it.toLowerCase().endsWith(ending) && !it.startsWith(CLEAR);
    const square = () => this.#board.piece(id);
    const choose = () => (letter ? square()?.actions.find(isWanted) : withWord(square(), CLEAR));
    await this.#play(choose);
    this.#letters.drop([id], [letter]);
    this.#draw();
  }

  /**
   * Plays the words that a square has made whole. Words that were filled in from elsewhere wait
   * until every square is, since the player has not yet said that they are right.
   * @param {string} id
   */
  #playWords(id) {
    const whole = this.#blanks.some(this.#isOpen) ? this.#through(id) : this.#blanks;
    for (const blank of whole) if (!this.#isOpen(blank)) this.#playWord(blank);
  }

  /**
   * Says whether the engine took it.
   * @param {Blank} blank
   */
  async #playWord({ action, squares }, overflow = "") {
    const letters = squares.map((it) => this.#letters.in(it));
    const word = (letters.join("") + overflow).toLowerCase();
    const written = () => squares.map((it) => this.#board.piece(it)?.glyph ?? "").join("");
    const before = written();
    await this.#play(() => (written().toLowerCase() === word ? undefined : `${action} ${word}`));
    const isTaken = written() !== before || before.toLowerCase() === word;
    if (isTaken) this.#letters.drop(squares, letters);
    this.#draw();
    return isTaken;
  }

  /** Plays the word in hand as it stands. If it is wrong, its squares are cleared for another try. */
  async #answer() {
    const [nth, blank, overflow] = [this.#nth, this.#blank, this.#overflow];
    const letters = blank.squares.map((it) => this.#letters.in(it));
    clearTimeout(this.#pause);
    this.#overflow = "";
    // The pause may have outlasted its puzzle.
    if (!this.#field.isConnected) return;
    if (!blank.squares.some((it) => this.#letters.isDraft(it))) return;
    await this.#playWord(blank, overflow);
    this.#letters.drop(blank.squares, letters);
    if (nth === this.#nth) this.#goOn();
    this.#settle();
  }

  /** Goes to the next word that has a gap, which may be this one. */
  #goOn() {
    const order = [...this.#blanks.keys()];
    const onward = [...order.slice(this.#nth), ...order.slice(0, this.#nth)];
    const open = onward.find((nth) => this.#isOpen(this.#blanks[nth] ?? NO_BLANK));
    if (open === undefined) this.#at = this.#blank.squares.length - 1;
    else this.#turnTo(open);
  }

  #rubOut() {
    clearTimeout(this.#pause);
    if (this.#overflow) this.#overflow = [...this.#overflow].slice(0, -1).join("");
    else {
      const isPast = this.#at === this.#blank.squares.length;
      const isSpent = this.#isBare(this.#square) || this.#letters.isFixed(this.#square);
      if (isPast || isSpent) this.#at = Math.max(0, this.#at - 1);
      this.#letters.draft(this.#square, "");
      if (!this.#blank.action) this.#playLetter(this.#square, "");
    }
    this.#draw();
  }

  /** @param {number} step */
  #skip(step) {
    const { length } = this.#blanks;
    this.#turnTo((this.#nth + step + length) % length);
    this.#settle();
    this.focus();
  }

  /**
   * @param {string} id of a square
   * @param {(blank: Blank) => boolean} isPreferred among the words through it
   */
  #goTo(id, isPreferred) {
    const through = this.#through(id);
    const blank = through.find(isPreferred) ?? through[0] ?? this.#blank;
    this.#turnTo(this.#blanks.indexOf(blank), blank.squares.indexOf(id));
    this.#settle();
  }

  /**
   * By default the cursor goes to its first square, so that a word can be typed over its crossings.
   * @param {number} nth
   */
  #turnTo(nth, at = 0) {
    if (nth !== this.#nth && this.#standsAlone && !this.#isOpen(this.#blank)) this.#answer();
    [this.#nth, this.#at, this.#overflow] = [nth, at, ""];
  }

  /** Shows the cursor, and has the engine select its word. */
  #settle() {
    const board = this.#board;
    this.#draw();
    reveal(board.stage.node, this.#cursor.firstElementChild);
    reveal(board.cards, board.cardOf(this.#blank.clue));
    this.#play(() => {
      const { clue } = this.#blank;
      const isSquare = this.#through(clue).length > 0;
      return this.#isSelected(clue) || isSquare ? undefined : board.piece(clue)?.actions[0];
    });
  }

  /** @param {() => string | undefined} choose */
  async #play(choose) {
    this.#waiting += 1;
    await this.#board.play(() => (this.#isLive ? choose() : undefined));
    this.#waiting -= 1;
  }

  #draw() {
    const [board, { clue, squares }] = [this.#board, this.#blank];
    const pieces = (/** @type {string[]} */ ids) =>
      this.#isLive ? ids.flatMap((id) => board.piece(id) ?? []) : [];
    const { text, label = "" } = board.piece(clue) ?? {};
    const typed = this.#overflow && squares.map((it) => this.#letters.in(it)).join("");
    this.#clue.textContent = typed
      ? `${(typed + this.#overflow).toUpperCase()} ⏎`
      : (text ?? label);
    this.#field.ariaLabel = label;
    const card = pieces([clue]).filter((it) => board.isProse(it));
    const others = [
      ...squares.filter((id) => id !== this.#square),
      ...this.#letters.twins(this.#square),
    ];
    board.mark([...card, ...pieces(others)], this.#word);
    board.mark(pieces([this.#square]), this.#cursor);
    fill(this.#drafts, ...this.#letters.draw());
    for (const blank of this.#blanks) {
      board.cardOf(blank.clue)?.classList.toggle("full", !this.#isOpen(blank));
      for (const { tile, isUsed } of this.#letters.tilesOf(blank)) {
        board.stage.drawn(tile.id)?.classList.toggle("used", isUsed);
      }
    }
  }
}
