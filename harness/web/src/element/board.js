// The board: a picture and its prose, played by the gesture that the scene declares.

import { arrange, figuresBeside } from "./arrangement.js";
import { CLEAR, withWord } from "./choices.js";
import { fill, html, reveal, svg } from "./dom.js";
import {
  arrowOf,
  centre,
  least,
  meets,
  nearest,
  neighbour,
  outline,
  spanning,
} from "./geometry.js";
import { Adjust } from "./gestures/adjust.js";
import { Cycle } from "./gestures/cycle.js";
import { Move } from "./gestures/move.js";
import { Paint } from "./gestures/paint.js";
import { Place } from "./gestures/place.js";
import { Select } from "./gestures/select.js";
import { Write } from "./gestures/write.js";
import { Headings } from "./headings.js";
import { Motion } from "./motion.js";
import { Stage } from "./stage.js";
import { breadth, proseCard, targets } from "./targets.js";

/** @import { Effect, Element as Piece, Point, Scene } from "#protocol" */
/** @import { Arrangement } from "./arrangement.js" */
/** @import { Words } from "./words.js" */

/**
 * What the board tells a gesture of. One gesture lasts as long as its puzzle.
 * @typedef {object} Gesture
 * @property {HTMLElement} [panel] its own controls, which go under the picture
 * @property {HTMLElement} [prompt] and those which go above it
 * @property {string} [howTo] tells a newcomer how to play
 * @property {(piece: Piece) => boolean} [takes] whether it can be pressed; by default, if it has actions
 * @property {() => void} [show] a new scene has been drawn
 * @property {() => void} [moved] the cursor has moved
 * @property {(piece: Piece, isOther: boolean) => void} [press] by the main button, or the other
 * @property {(at: Point) => boolean} [tap] says whether it took a press on the picture for itself
 * @property {(event: KeyboardEvent) => boolean} [key] says whether it took the key
 * @property {(event: PointerEvent, at: Point) => Hand | undefined} [grasp] may follow a pointer
 * @property {() => boolean} [focus] takes the focus in place of the targets, and says if it could
 * @property {() => boolean} [isMidway] whether the scene is one that undo and redo pass through
 * @property {() => void} [forget] the puzzle has begun again
 */

/**
 * Follows a pointer until it is lifted, or until a second one makes a pinch of it.
 * @typedef {object} Hand
 * @property {(event: PointerEvent, at: Point) => void} [drag]
 * @property {(event: PointerEvent, at: Point) => void} [lift]
 * @property {() => void} [end] however it ends
 */

/**
 * What is kept of a puzzle beside the engine's save.
 * @typedef {object} Memory
 * @property {Map<string, string>} [drafts] by square, a letter or a gap that is not played yet
 * @property {Set<number>} [midway] the states that strokes have passed through
 */

/**
 * @typedef {object} Host
 * @property {Words} words
 * @property {(action: string) => Promise<unknown>} act
 * @property {(words: string) => void} say
 * @property {(beat: number) => void} count
 * @property {() => void} remember the memory has changed
 */

const GESTURES = {
  select: Select,
  place: Place,
  cycle: Cycle,
  paint: Paint,
  move: Move,
  write: Write,
  adjust: Adjust,
};

/** The least that a finger can be asked to hit, in pixels. */
const FINGERTIP = 24;

export class Board {
  stage = new Stage();
  cards = html("div", { class: "cards", role: "group" });
  prompt = html("div", { class: "above" });
  panel = html("div", { class: "panel" });

  /** @type {Piece[]} those that can be pressed, in reading order */
  pieces = [];
  /** @type {Piece | undefined} the one under the cursor, which Tab reaches */
  current;
  /** @type {Memory} */
  memory = {};

  /** @type {Arrangement} */
  #arrangement = /** @type {never} */ (undefined);
  /** @type {Map<string | undefined, Piece>} */
  #byId = new Map();
  /** @type {Set<Piece | undefined>} */
  #taken = new Set();
  /** @type {Gesture} */
  #gesture = {};
  /** @type {Hand | undefined} */
  #hand;
  #wasGrasped = false;
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();
  #headings = new Headings(this.stage);
  #highlights = svg("g", { class: "highlights" });

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.words = host.words;
    this.motion = new Motion(this.stage, host.count);
    this.stage.picture.ariaLabel = host.words.board;
    this.cards.ariaLabel = host.words.cards;
    const stage = this.stage.node;
    for (const node of [stage, this.cards]) {
      node.addEventListener("click", (event) => this.#press(event, false));
      node.addEventListener("contextmenu", (event) => this.#press(event, true));
    }
    // The board places the focus itself, and a phone's keyboard would close if it were taken.
    for (const node of [stage, this.panel]) {
      node.addEventListener("mousedown", (event) => event.preventDefault());
    }
    stage.addEventListener("pointerdown", (event) => this.#down(event));
    stage.addEventListener("pointermove", (event) => {
      this.stage.drag(event, !this.#hand);
      this.#hand?.drag?.(event, this.stage.pointOf(event));
    });
    stage.addEventListener("pointerup", (event) => {
      this.stage.up(event);
      this.#letGo()?.lift?.(event, this.stage.pointOf(event));
    });
    stage.addEventListener("pointercancel", () => this.#letGo());
  }

  /** With each piece where it is shown. */
  get scene() {
    return this.#arrangement.scene;
  }

  /**
   * Where a point of the engine's scene is shown.
   * @param {Point} point
   */
  place(point) {
    return this.#arrangement.place(point);
  }

  /** How many pixels wide the finest piece that can be pressed is. */
  get finest() {
    const drawn = this.pieces.filter((it) => !this.isProse(it) && it.shape.kind !== "line");
    return Math.min(...drawn.map(breadth)) * this.stage.scale;
  }

  /** How to play, for a newcomer. */
  get howTo() {
    const toZoom = this.finest < FINGERTIP && this.words.howToZoom;
    return [this.#gesture.howTo, toZoom].filter(Boolean).join(" ");
  }

  /**
   * Plays whatever must be seen before the next scene is.
   * @param {{ scene: Scene, effects: Effect[] }} reply
   */
  leadUp({ scene, effects }) {
    return this.motion.leadUp(effects, this.#arrangement, arrange(scene));
  }

  /**
   * @param {{ scene: Scene, effects: Effect[], picture?: string }} reply
   * @param {Memory} [memory] if it is a new puzzle
   */
  show(reply, memory) {
    const [before, after] = [memory ? undefined : this.#arrangement, arrange(reply.scene)];
    const { scene, prose } = after;
    [this.#arrangement, this.memory] = [after, memory ?? this.memory];
    this.#byId = new Map(scene.elements.map((piece) => [piece.id, piece]));
    if (scene.gesture.kind !== before?.scene.gesture.kind) {
      this.#letGo();
      this.#gesture = new GESTURES[scene.gesture.kind](this);
      fill(this.prompt, this.#gesture.prompt);
      fill(this.panel, this.#gesture.panel);
    }
    this.#listPieces(before ? this.current : undefined);

    this.stage.draw(reply, after, !before);
    const isTaken = (/** @type {Piece | undefined} */ it) => this.#taken.has(it);
    const isPart = (/** @type {Piece} */ it) => !isTaken(it) && isTaken(this.piece(it.owner));
    const drawn = scene.elements.filter((it) => !this.isProse(it));
    this.#highlights.replaceChildren();
    this.stage.picture.append(
      this.#highlights,
      ...targets(drawn.filter(isTaken), drawn.filter(isPart), scene),
    );
    this.#headings.show(drawn, drawn.filter(isTaken));
    const card = (/** @type {Piece} */ it) => {
      const inset = this.#inset(figuresBeside(it, reply.scene));
      return proseCard(it, this.stage.drawn(it.id), inset, isTaken(it) ? scene : undefined);
    };
    fill(this.cards, ...prose.map(card));
    // A list with nothing to press must still be scrolled by keyboard.
    this.cards.tabIndex = prose.some(isTaken) ? -1 : 0;
    if (!before) this.cards.scrollTop = 0;
    this.point(this.current);
    this.#gesture.show?.();
    if (before) this.motion.arrive(reply.effects, before, after);
  }

  /** @param {HTMLElement} node that confetti falls over */
  celebrate(node) {
    this.motion.celebrate(this.#arrangement, node);
  }

  /**
   * Plays what `choose` gives, if anything. It is asked once the moves before it have been answered,
   * so quick hands never act on a stale scene.
   * @param {() => string | null | undefined} choose
   * @returns {Promise<boolean>} whether it gave an action
   */
  play(choose) {
    const gesture = this.#gesture;
    const turn = this.#turns.then(async () => {
      const action = gesture === this.#gesture ? choose() : undefined;
      if (action) await this.host.act(action);
      return Boolean(action);
    });
    this.#turns = turn;
    return turn;
  }

  /** Resolves once no move is waiting for its turn. */
  async settled() {
    for (let turns; turns !== this.#turns; await turns) turns = this.#turns;
  }

  /** @param {string | null | undefined} id */
  piece(id) {
    return this.#byId.get(id ?? undefined);
  }

  /** @param {Piece} piece */
  isProse(piece) {
    return this.#arrangement.prose.includes(piece);
  }

  /**
   * The piece that a node is the target of.
   * @param {EventTarget | null} node
   */
  pieceOf(node) {
    const target = /** @type {Element | null} */ (node)?.closest("[data-piece], [data-for]");
    return this.piece(target?.getAttribute("data-piece") ?? target?.getAttribute("data-for"));
  }

  /**
   * The card of a piece that is prose.
   * @param {string} id
   */
  cardOf(id) {
    return this.cards.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  /**
   * Marks some pieces, whether drawn or prose, in place of those that had this mark.
   * @param {Piece[]} pieces
   * @param {SVGGElement} layer whose class is the mark's name
   */
  mark(pieces, layer) {
    fill(layer, ...pieces.filter((it) => !this.isProse(it)).map(outline));
    for (const card of this.cards.children) {
      const isMarked = pieces.some(({ id }) => id === card.getAttribute("data-id"));
      card.classList.toggle(layer.classList.value, isMarked);
    }
  }

  /**
   * A copy of some pieces, to follow a pointer.
   * @param {Piece[]} pieces
   */
  likeness(pieces) {
    const shapes = pieces.flatMap(({ id }) => [...(this.stage.drawn(id)?.children ?? [])]);
    return svg("g", { class: "ghost" }, ...shapes.map((it) => it.cloneNode(true)));
  }

  /** @param {string[]} ids */
  highlight(ids) {
    const pieces = ids.flatMap((id) => this.piece(id) ?? []);
    this.mark(pieces, this.#highlights);
    reveal(this.cards, this.cards.querySelector(".highlights"));
    reveal(this.stage.node, this.#highlights);
  }

  /**
   * Highlights one place that could be played, and that has not been if there is one.
   * @param {string[]} ids
   */
  suggest(ids) {
    const isFresh = (/** @type {string} */ id) => !this.piece(id)?.flags.includes("entered");
    const fresh = ids.find(isFresh) ?? ids[0];
    this.highlight(fresh ? [fresh] : []);
    return Boolean(fresh);
  }

  /** Says whether there was anything to focus. */
  focus() {
    return this.#gesture.focus?.() || this.#focusCursor();
  }

  /**
   * Puts the cursor on a piece, and leaves the focus where it is.
   * @param {Piece | undefined} piece
   */
  point(piece) {
    this.#targetOf(this.current)?.setAttribute("tabindex", "-1");
    this.current = piece ?? this.current;
    this.#targetOf(this.current)?.setAttribute("tabindex", "0");
  }

  /** @param {Piece | undefined} piece */
  moveTo(piece) {
    if (!piece) return;
    this.point(piece);
    this.#gesture.moved?.();
    this.#focusCursor();
  }

  /** Whether undo and redo should go on, past the scene on show. */
  isMidway() {
    return this.#gesture.isMidway?.() ?? false;
  }

  /** The puzzle is beginning again. */
  forget() {
    this.#gesture.forget?.();
    this.host.remember();
  }

  /**
   * Takes a key that was pressed anywhere but in a form.
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.isComposing || event.defaultPrevented) return;
    if (this.#gesture.key?.(event) || this.#keyOnPiece(event)) event.preventDefault();
    if (!arrowOf(event) || !this.pieceOf(event.target)) return;
    for (const box of [this.stage.node, this.cards]) reveal(box, this.#targetOf(this.current));
  }

  /**
   * A small picture of some pieces, if there are any.
   * @param {Piece[]} pieces
   */
  #inset(pieces) {
    if (pieces.length === 0) return undefined;
    const { x, y, width, height } = spanning(
      pieces.flatMap(({ id }) => this.piece(id)?.area ?? []),
    );
    const size = { viewBox: `${x - 2} ${y - 2} ${width + 4} ${height + 4}`, width: 0.55 * width };
    const standsFor =
      pieces.length === 1 && this.#taken.has(this.piece(pieces[0]?.id)) && pieces[0]?.id;
    return svg(
      "svg",
      { ...size, "aria-hidden": "true", "data-for": standsFor },
      this.likeness(pieces),
    );
  }

  /** @param {Piece | undefined} cursor as it was */
  #listPieces(cursor) {
    const takes = (/** @type {Piece} */ it) => this.#gesture.takes?.(it) ?? it.actions.length > 0;
    const taken = this.scene.elements.filter(takes);
    const drawn = taken
      .filter((piece) => !this.isProse(piece))
      .sort((a, b) => centre(a.area).y - centre(b.area).y || centre(a.area).x - centre(b.area).x);
    this.pieces = [...drawn, ...taken.filter((piece) => this.isProse(piece))];
    this.#taken = new Set(taken);
    this.current =
      this.pieces.find((piece) => piece.id === cursor?.id) ??
      (cursor ? nearest(this.pieces, centre(cursor.area)) : this.pieces[0]);
  }

  /** @param {Piece | undefined} piece */
  #targetOf(piece) {
    const selector = `[data-piece="${CSS.escape(piece?.id ?? "")}"]`;
    const holder = piece && this.isProse(piece) ? this.cards : this.stage.node;
    return /** @type {SVGElement | HTMLElement | null} */ (holder.querySelector(selector));
  }

  #focusCursor() {
    this.#targetOf(this.current)?.focus({ preventScroll: true });
    return Boolean(this.current);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const isPinch = this.stage.down(event);
    this.#letGo();
    if (!isPinch) this.#hand = this.#gesture.grasp?.(event, this.stage.pointOf(event));
    this.#wasGrasped = isPinch || Boolean(this.#hand);
    // The picture under the pointer is replaced at each move.
    if (this.#wasGrasped) this.stage.node.setPointerCapture(event.pointerId);
  }

  #letGo() {
    const hand = this.#hand;
    this.#hand = undefined;
    hand?.end?.();
    return hand;
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} isOther
   */
  #press(event, isOther) {
    const [piece, at] = [this.pieceOf(event.target), this.stage.pointOf(event)];
    // A screen reader's press has no pointer behind it.
    const isOnPicture = event.currentTarget === this.stage.node && (isOther || event.detail > 0);
    const isSpent = isOnPicture && (this.#wasGrasped || this.stage.hasPanned);
    if (isOther && (piece || isSpent)) event.preventDefault();
    if (isSpent || (isOnPicture && !isOther && this.#gesture.tap?.(at))) return;
    this.moveTo(piece);
    if (piece) this.#gesture.press?.(piece, isOther);
    else if (isOnPicture && !isOther) this.#excuse(at);
  }

  /**
   * Says why a press on something did nothing.
   * @param {Point} at
   */
  #excuse(at) {
    const isThing = (/** @type {Piece} */ it) =>
      it.label && !this.isProse(it) && !("points" in it.shape) && meets(it.area, at);
    const thing = least(this.scene.elements.filter(isThing), breadth);
    if (!thing || this.pieces.length === 0) return;
    this.host.say(this.words[thing.flags.includes("given") ? "given" : "inert"](thing.label));
  }

  /** @param {KeyboardEvent} event */
  #keyOnPiece(event) {
    const [piece, arrow, { key }] = [this.pieceOf(event.target), arrowOf(event), event];
    if (!piece) return false;
    if (arrow) this.moveTo(neighbour(this.pieces, piece, arrow, this.isProse(piece)));
    else if (key === "Enter" || key === " ") this.#gesture.press?.(piece, event.shiftKey);
    else if (key !== "Backspace" && key !== "Delete") return false;
    else this.play(() => withWord(this.piece(piece.id), CLEAR));
    return true;
  }
}
