// The board: the engine's picture under a layer of targets, played by the gesture that it declares.

import { CLEAR, caption, withWord } from "./choices.js";
import { fill, html, svg } from "./dom.js";
import { arrowOf, centre, nearest, neighbour, outline } from "./geometry.js";
import { Cycle } from "./gestures/cycle.js";
import { Move } from "./gestures/move.js";
import { Paint } from "./gestures/paint.js";
import { Place } from "./gestures/place.js";
import { Select } from "./gestures/select.js";
import { Write } from "./gestures/write.js";
import { boardOf } from "./picture.js";

/** @import { Effect, Element as Piece, Point, Scene } from "#protocol" */
/** @import { Words } from "./words.js" */

/**
 * What the board tells a gesture of. One gesture lasts as long as its puzzle.
 * @typedef {object} Gesture
 * @property {HTMLElement} [panel] its own controls, which go under the picture
 * @property {(picture: SVGSVGElement) => void} [show] a new scene has been drawn
 * @property {() => void} [moved] the cursor has moved
 * @property {(piece: Piece, isOther: boolean) => void} [press] by the main button, or the other
 * @property {(event: KeyboardEvent) => boolean} [key] says whether it took the key
 * @property {(event: PointerEvent, at: Point) => void} [down]
 * @property {(event: PointerEvent, at: Point) => void} [drag]
 * @property {(event: PointerEvent, at: Point) => void} [up]
 * @property {() => boolean} [focus] takes the focus in place of the targets, and says if it could
 * @property {() => boolean} [isMidway] whether the scene is one that undo and redo pass through
 */

const GESTURES = {
  select: Select,
  place: Place,
  cycle: Cycle,
  paint: Paint,
  move: Move,
  write: Write,
};

/** A picture up to this wide, in scene units, leaves room beside it for a gesture's controls. */
const WIDEST_BESIDE_PANEL = 720;

export class Board {
  #stage = html("div", { class: "stage" });
  node = html("div", { class: "board" }, this.#stage);

  /** @type {Scene} */
  scene = /** @type {never} */ (undefined);
  /** @type {Piece[]} those that offer an action, in reading order */
  pieces = [];
  /** @type {Piece | undefined} the one under the cursor, which Tab reaches */
  current;

  #act;
  /** @type {Gesture} */
  #gesture = {};
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();
  #highlights = svg("g", { class: "highlights" });

  /**
   * @param {(action: string) => Promise<unknown>} act
   * @param {Words} words
   */
  constructor(act, words) {
    this.#act = act;
    this.words = words;
    const stage = this.#stage;
    stage.addEventListener("click", (event) => this.#press(event, false));
    stage.addEventListener("contextmenu", (event) => this.#press(event, true));
    // Such a gesture places the focus itself, and a phone's keyboard would close if it were taken.
    stage.addEventListener("mousedown", (event) => this.#followsPointer && event.preventDefault());
    for (const [type, step] of /** @type {const} */ ([
      ["pointerdown", "down"],
      ["pointermove", "drag"],
      ["pointerup", "up"],
    ])) {
      stage.addEventListener(type, (event) => this.#gesture[step]?.(event, this.#pointOf(event)));
    }
  }

  /**
   * @param {{ scene: Scene, picture?: string }} reply
   * @param {boolean} isNewPuzzle
   */
  show(reply, isNewPuzzle) {
    const { scene } = reply;
    const { board, width, height } = boardOf(reply);
    const isNewGesture = isNewPuzzle || scene.gesture.kind !== this.scene.gesture.kind;
    this.scene = scene;
    this.pieces = scene.elements
      .filter((piece) => piece.actions.length > 0)
      .sort((a, b) => centre(a.area).y - centre(b.area).y || centre(a.area).x - centre(b.area).x);
    const before = isNewPuzzle ? undefined : this.current;
    this.current =
      this.pieces.find((piece) => piece.id === before?.id) ??
      (before ? nearest(this.pieces, centre(before.area)) : this.pieces[0]);
    if (isNewGesture) {
      this.#gesture = new GESTURES[scene.gesture.kind](this);
      this.node.dataset.gesture = scene.gesture.kind;
      this.node.classList.toggle("slim", width <= WIDEST_BESIDE_PANEL);
      fill(this.node, this.#stage, this.#gesture.panel);
    }

    // The smallest lie on top, so that a ring does not cover the rings inside it.
    const size = (/** @type {Piece} */ { area }) => area.width * area.height;
    const layered = [...this.pieces].sort((a, b) => size(b) - size(a));
    this.#highlights.replaceChildren();
    board.append(this.#highlights, ...layered.map((piece) => this.#target(piece)));
    board.setAttribute("role", "group");
    board.setAttribute("aria-label", this.words.board);
    board.style.setProperty("--natural-width", `${width}px`);
    board.style.setProperty("--aspect", String(width / height));
    this.#stage.replaceChildren(board);
    this.#gesture.show?.(board);
  }

  /**
   * Plays what `choose` gives, if anything. It is asked once the moves before it have been answered,
   * so quick hands never act on a stale scene.
   * @param {() => string | undefined} choose
   * @returns {Promise<boolean>} whether it gave an action
   */
  play(choose) {
    const gesture = this.#gesture;
    const turn = this.#turns.then(async () => {
      const action = gesture === this.#gesture ? choose() : undefined;
      if (action) await this.#act(action);
      return Boolean(action);
    });
    this.#turns = turn;
    return turn;
  }

  /** @param {string | undefined} id */
  piece(id) {
    return this.scene.elements.find((piece) => piece.id === id);
  }

  /** Says whether there was anything to focus. */
  focus() {
    if (this.#gesture.focus) return this.#gesture.focus();
    this.#targetOf(this.current)?.focus({ preventScroll: true });
    return Boolean(this.current);
  }

  /** @param {Piece | undefined} piece */
  moveTo(piece) {
    if (!piece) return;
    this.#targetOf(this.current)?.setAttribute("tabindex", "-1");
    this.current = piece;
    this.#targetOf(piece)?.setAttribute("tabindex", "0");
    this.#gesture.moved?.();
    this.focus();
  }

  /**
   * Follows a pointer until it is lifted, though the picture under it is replaced.
   * @param {PointerEvent} event
   */
  capture({ pointerId }) {
    this.#stage.setPointerCapture(pointerId);
  }

  /** Whether undo and redo should go on, past the scene on show. */
  isMidway() {
    return this.#gesture.isMidway?.() ?? false;
  }

  /**
   * Takes a key that was pressed anywhere but in a form.
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (this.#gesture.key?.(event) || this.#keyOnPiece(event)) event.preventDefault();
  }

  /** @param {string[]} ids */
  highlight(ids) {
    const pieces = ids.flatMap((id) => (this.scene && this.piece(id)) ?? []);
    this.#highlights.replaceChildren(...pieces.map(outline));
    for (const node of this.node.querySelectorAll("[data-clue]")) {
      node.classList.toggle("hinted", ids.includes(node.getAttribute("data-clue") ?? ""));
    }
  }

  /** @param {Effect} effect */
  animate(effect) {
    if (!("element" in effect) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const piece = this.piece(effect.element);
    const drawn = this.#stage.querySelector(`[data-id="${CSS.escape(effect.element)}"]`);
    if (!piece || !drawn) return;
    const { x, y } = centre(piece.area);
    const steps =
      effect.effect === "motion"
        ? effect.path.map((at) => `translate(${at.x - x}px, ${at.y - y}px)`)
        : [`rotate(${-effect.degrees}deg)`, "rotate(0deg)"];
    const frames = steps.map((transform) => ({ transform, transformOrigin: `${x}px ${y}px` }));
    drawn.animate(frames, Math.min(1400, 70 * frames.length));
  }

  /**
   * The piece whose target an event fell on.
   * @param {Event} event
   */
  pieceAt({ target }) {
    const id = /** @type {Element} */ (target).closest("[data-piece]")?.getAttribute("data-piece");
    return this.pieces.find((piece) => piece.id === id);
  }

  get #followsPointer() {
    return Boolean(this.#gesture.down ?? this.#gesture.up);
  }

  /** @param {Piece} piece */
  #target(piece) {
    const [only = "", ...others] = piece.actions;
    const attributes = {
      class: others.length > 0 ? "target several" : "target",
      role: "button",
      tabindex: piece === this.current ? 0 : -1,
      "aria-label":
        others.length > 0 ? piece.label : `${piece.label}: ${caption(only, this.scene)}`,
      "data-piece": piece.id,
    };
    return svg("g", attributes, outline(piece), svg("title", {}, piece.label));
  }

  /** @param {Piece | undefined} piece */
  #targetOf(piece) {
    const selector = `[data-piece="${CSS.escape(piece?.id ?? "")}"]`;
    return /** @type {SVGElement | null} */ (this.#stage.querySelector(selector));
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const toScreen = this.#stage.querySelector("svg")?.getScreenCTM();
    return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} isOther
   */
  #press(event, isOther) {
    const piece = this.pieceAt(event);
    // A gesture that follows the pointer has had this press already, unless no pointer made it.
    const isFollowed = this.#followsPointer && (isOther || event.detail > 0);
    if (isOther && (piece || isFollowed)) event.preventDefault();
    if (!piece || isFollowed) return;
    this.moveTo(piece);
    this.#gesture.press?.(piece, isOther);
  }

  /** @param {KeyboardEvent} event */
  #keyOnPiece(event) {
    const [piece, arrow, { key }] = [this.pieceAt(event), arrowOf(event), event];
    if (!piece) return false;
    if (arrow) this.moveTo(neighbour(this.pieces, piece, arrow));
    else if (key === "Enter" || key === " ") this.#gesture.press?.(piece, event.shiftKey);
    else if (key !== "Backspace" && key !== "Delete") return false;
    else this.play(() => withWord(this.piece(piece.id), CLEAR));
    return true;
  }
}
