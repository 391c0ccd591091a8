// The board: the engine's picture, under a layer of targets for mouse, touch, keys and screen readers.

import { actionForKey, caption, menuFor, toolsFor } from "./choices.js";
import { button, fill, html, svg } from "./dom.js";
import { boardOf } from "./picture.js";

/** @import { Effect, Element as Piece, Point, Rect, Scene } from "#protocol" */

const STEERING = /^(\S+) (?:up|down|left|right)$/;

export class Board {
  #stage = html("div", { class: "stage" });
  #toolbar = html("div", { class: "tools", role: "group", "aria-label": "What a press does" });
  node = html("div", { class: "board" }, this.#toolbar, this.#stage);

  #act;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Piece[]} those that offer an action, in reading order */
  #pieces = [];
  /** @type {Piece | undefined} the one that Tab reaches */
  #current;
  /** @type {string[]} */
  #tools = [];
  #tool = "";
  /** @type {Set<string>} the pieces that the mouse has crossed since it was pressed */
  #stroke = new Set();
  #highlights = svg("g", { class: "highlights" });
  /** @type {HTMLElement | undefined} */
  #menu;

  /** @param {(action: string) => void} act */
  constructor(act) {
    this.#act = act;
    this.#stage.addEventListener("click", (event) => this.#press(this.#pieceAt(event), this.#tool));
    this.#stage.addEventListener("contextmenu", (event) => {
      const [piece, other] = [this.#pieceAt(event), this.#tools.find((it) => it !== this.#tool)];
      if (!piece || !other) return;
      event.preventDefault();
      this.#press(piece, other);
    });
    this.#stage.addEventListener("pointerdown", (event) => {
      this.#stroke.clear();
      this.#drag(event);
    });
    this.#stage.addEventListener("pointermove", (event) => this.#drag(event));
    this.#stage.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {{ scene: Scene, picture?: string }} reply
   * @param {boolean} isNewPuzzle
   */
  show(reply, isNewPuzzle) {
    const { board, width, height } = boardOf(reply);
    this.#scene = reply.scene;
    this.#pieces = reply.scene.elements
      .filter((piece) => piece.actions.length > 0)
      .sort((a, b) => centre(a.area).y - centre(b.area).y || centre(a.area).x - centre(b.area).x);
    const before = isNewPuzzle ? undefined : this.#current;
    this.#current =
      this.#pieces.find((piece) => piece.id === before?.id) ??
      (before ? nearest(this.#pieces, centre(before.area)) : this.#pieces[0]);
    if (isNewPuzzle || this.#tools.length === 0) this.#offerTools();
    this.#toolbar.hidden = this.#tools.length === 0 || this.#pieces.length === 0;

    // The smallest lie on top, so that a ring does not cover the rings inside it.
    const layered = [...this.#pieces].sort((a, b) => size(b.area) - size(a.area));
    this.#highlights.replaceChildren();
    board.append(this.#highlights, ...layered.map((piece) => this.#target(piece)));
    board.setAttribute("role", "group");
    board.setAttribute("aria-label", "The board");
    board.style.setProperty("--natural-width", `${width}px`);
    board.style.setProperty("--aspect", String(width / height));
    this.#stage.replaceChildren(board);
  }

  /** Says whether there was anything to focus. */
  focus() {
    this.#targetOf(this.#current)?.focus({ preventScroll: true });
    return Boolean(this.#current);
  }

  /** @param {string[]} ids */
  highlight(ids) {
    const pieces = this.#scene?.elements.filter((piece) => ids.includes(piece.id)) ?? [];
    this.#highlights.replaceChildren(...pieces.map(outline));
  }

  /** @param {Effect} effect */
  animate(effect) {
    if (!("element" in effect) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const piece = this.#scene?.elements.find(({ id }) => id === effect.element);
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

  #offerTools() {
    this.#tools = toolsFor(this.#pieces);
    const buttons = this.#tools.map((tool) =>
      button(caption(tool, this.#scene), () => take(tool), { value: tool }),
    );
    const take = (/** @type {string} */ tool) => {
      this.#tool = tool;
      for (const it of buttons) it.ariaPressed = String(it.value === tool);
    };
    take(this.#tools[0] ?? "");
    fill(this.#toolbar, ...buttons);
  }

  /** @param {Piece} piece */
  #target(piece) {
    const only = caption(piece.actions[0] ?? "", this.#scene);
    const hasMenu = piece.actions.length > 1 && !this.#tool;
    const attributes = {
      class: "target",
      role: "button",
      tabindex: piece === this.#current ? 0 : -1,
      "aria-label": piece.actions.length > 1 ? piece.label : `${piece.label}: ${only}`,
      "aria-haspopup": hasMenu && "menu",
      "data-piece": piece.id,
    };
    return svg("g", attributes, outline(piece), svg("title", {}, piece.label));
  }

  /** @param {Piece | undefined} piece */
  #targetOf(piece) {
    const selector = `[data-piece="${CSS.escape(piece?.id ?? "")}"]`;
    return /** @type {SVGElement | null} */ (this.#stage.querySelector(selector));
  }

  /** @param {Event} event */
  #pieceAt({ target }) {
    const id = /** @type {Element} */ (target).closest("[data-piece]")?.getAttribute("data-piece");
    return this.#pieces.find((piece) => piece.id === id);
  }

  /** @param {Piece | undefined} piece */
  #moveTo(piece) {
    if (!piece) return;
    this.#targetOf(this.#current)?.setAttribute("tabindex", "-1");
    this.#current = piece;
    this.#targetOf(piece)?.setAttribute("tabindex", "0");
    this.#targetOf(piece)?.focus();
  }

  /**
   * A tool that a piece has had already takes itself off again.
   * @param {Piece | undefined} piece
   * @param {string} tool
   */
  #press(piece, tool) {
    if (!piece) return;
    this.#moveTo(piece);
    const byTool = tool ? (withVerb(piece, tool) ?? withVerb(piece, "clear")) : undefined;
    const action = piece.actions.length === 1 ? piece.actions[0] : byTool;
    if (action) this.#act(action);
    else this.#openMenu(piece);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const piece = this.#pieceAt(event);
    const isDragging = this.#tool && event.pointerType === "mouse" && event.buttons === 1;
    if (!isDragging || !piece || this.#stroke.has(piece.id)) return;
    this.#stroke.add(piece.id);
    // The first piece waits for a second, since alone it is a click.
    const due = [[], [...this.#stroke], [piece.id]][Math.min(this.#stroke.size - 1, 2)] ?? [];
    for (const crossed of this.#pieces.filter(({ id }) => due.includes(id))) {
      const action = withVerb(crossed, this.#tool);
      if (action) this.#act(action);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const piece = this.#pieceAt(event);
    if (!piece || event.ctrlKey || event.metaKey) return;
    const typed = actionForKey(piece.actions, event);
    if (event.key.startsWith("Arrow")) this.#arrow(piece, event.key.slice(5).toLowerCase());
    else if (event.key === "Enter" || event.key === " ") this.#press(piece, this.#tool);
    else if (typed) this.#act(typed);
    else return;
    event.preventDefault();
  }

  /**
   * Steers, where every action is a direction. Otherwise left and right follow the reading order,
   * which reaches every piece, and up and down go to the nearest.
   * @param {Piece} from
   * @param {string} direction
   */
  #arrow(from, direction) {
    const steers = this.#pieces.every(({ actions }) => actions.every((it) => STEERING.test(it)));
    const step = direction === "left" || direction === "up" ? -1 : 1;
    if (steers) {
      this.#act(`${from.actions[0]?.replace(STEERING, "$1")} ${direction}`);
    } else if (direction === "left" || direction === "right") {
      this.#moveTo(this.#pieces.at((this.#pieces.indexOf(from) + step) % this.#pieces.length));
    } else {
      const here = centre(from.area);
      const beyond = this.#pieces.filter(({ area }) => (centre(area).y - here.y) * step > 0);
      this.#moveTo(nearest(beyond, here));
    }
  }

  /** @param {Piece} piece */
  #openMenu(piece) {
    const close = () => {
      const open = this.#menu;
      this.#menu = undefined;
      open?.remove();
    };
    const choose = (/** @type {string | undefined} */ action) => {
      this.focus();
      close();
      if (action) this.#act(action);
    };
    close();
    const menu = menuFor(piece, this.#scene, choose);
    const items = [...menu.querySelectorAll("button")];
    // Some browsers do not focus a pressed button, and the menu would close before the click.
    menu.addEventListener("mousedown", (event) => event.preventDefault());
    menu.addEventListener("focusout", ({ relatedTarget }) => {
      if (this.#menu === menu && !menu.contains(/** @type {Node} */ (relatedTarget))) close();
    });
    menu.addEventListener("keydown", (event) => {
      const typed = event.ctrlKey || event.metaKey ? undefined : actionForKey(piece.actions, event);
      const at = items.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      if (typed || event.key === "Escape") choose(typed);
      else if (/^Arrow(Left|Up)$/.test(event.key)) items.at(at - 1)?.focus();
      else if (event.key.startsWith("Arrow")) items[(at + 1) % items.length]?.focus();
      else return;
      event.preventDefault();
    });
    this.#menu = menu;
    this.node.append(menu);
    placeBeside(menu, this.#targetOf(piece) ?? this.#stage, this.node);
    items[0]?.focus();
  }
}

/**
 * Puts a menu under its anchor, or above it if the window ends there, and inside its frame's width.
 * @param {HTMLElement} menu
 * @param {Element} anchor
 * @param {Element} frame
 */
function placeBeside(menu, anchor, frame) {
  const [beside, within] = [anchor.getBoundingClientRect(), frame.getBoundingClientRect()];
  const [width, height] = [menu.offsetWidth, menu.offsetHeight + 6];
  const centred = beside.x + (beside.width - width) / 2 - within.x;
  const goesAbove = beside.bottom + height > innerHeight && beside.top > height;
  menu.style.left = `${Math.max(0, Math.min(centred, within.width - width))}px`;
  menu.style.top = `${(goesAbove ? beside.top - height : beside.bottom + 6) - within.y}px`;
}

/** @param {Piece} piece */
function outline({ shape, area }) {
  if ("points" in shape) {
    const points = shape.points.map(({ x, y }) => `${x},${y}`).join(" ");
    if (shape.kind === "polygon") return svg("polygon", { points });
    return svg("polyline", { points, style: `stroke-width: ${shape.thickness + 10}px` });
  }
  if (shape.kind !== "disc" && shape.kind !== "ring") return svg("rect", { ...area, rx: 5 });
  const { x: cx, y: cy } = centre(area);
  return svg("circle", { cx, cy, r: Math.min(area.width, area.height) / 2 });
}

/**
 * @param {Piece} piece
 * @param {string} verb
 */
function withVerb({ actions }, verb) {
  return actions.find((action) => action.startsWith(`${verb} `));
}

/**
 * Distance across counts treble, so that up and down keep to their column.
 * @param {Piece[]} pieces
 * @param {Point} to
 */
function nearest(pieces, to) {
  const away = (/** @type {Piece} */ { area }) =>
    3 * Math.abs(centre(area).x - to.x) + Math.abs(centre(area).y - to.y);
  return [...pieces].sort((a, b) => away(a) - away(b))[0];
}

/** @param {Rect} area */
function centre({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Rect} area */
function size({ width, height }) {
  return width * height;
}
