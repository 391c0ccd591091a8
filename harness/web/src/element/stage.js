// The picture, fitted to its room. Two fingers, or Ctrl and the wheel, zoom it, and a drag pans it.

import { html, svg } from "./dom.js";
import { distance, spanning } from "./geometry.js";
import { crop, drawingOf } from "./picture.js";

/** @import { Point, Rect, Scene } from "#protocol" */
/** @import { Arrangement } from "./arrangement.js" */

/** A pointer that travels less than this many pixels has only pressed. */
export const SHORTEST_DRAG = 10;
/** Zoom enlarges the finest piece to at least this many pixels, and the picture by at least half. */
const COMFORTABLE = 32;
const MOST_SCALE = 3;

export class Stage {
  picture = svg("svg", { role: "group" });
  node = html("div", { class: "stage" }, this.picture);

  #zoom = 1;
  /** @type {Rect | undefined} */
  #frame;
  /** @type {Map<string, SVGElement>} */
  #drawn = new Map();
  /** @type {Map<number, Point>} by pointer that is down, where it last was on the screen */
  #pointers = new Map();
  #travelled = 0;

  constructor() {
    const onwheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomBy(Math.exp(-event.deltaY / 300), event);
    };
    this.node.addEventListener("wheel", onwheel, { passive: false });
  }

  /**
   * @param {{ scene: Scene, picture?: string }} reply
   * @param {Arrangement} arrangement
   * @param {boolean} isNewPuzzle
   */
  draw(reply, { prose, frame, place }, isNewPuzzle) {
    if (isNewPuzzle) this.#zoomBy(0);
    // The frame only grows, so that the picture keeps still as things come and go.
    const frames = [frame, isNewPuzzle ? undefined : this.#frame].flatMap((it) => it ?? []);
    this.#frame = frames.length > 0 ? spanning(frames) : undefined;
    this.node.hidden = !this.#frame;
    if (this.#frame) crop(this.picture, this.#frame);

    const drawing = drawingOf(reply);
    const nodes = /** @type {NodeListOf<SVGElement>} */ (drawing.querySelectorAll("[data-id]"));
    this.#drawn = new Map([...nodes].map((node) => [node.dataset.id ?? "", node]));
    for (const { id, area } of reply.scene.elements) {
      const [node, { x, y }] = [this.drawn(id), place(area)];
      if (x === area.x && y === area.y) continue;
      const transform = `translate(${x - area.x} ${y - area.y})`;
      node?.append(svg("g", { transform }, ...node.childNodes));
    }
    for (const { id } of prose) this.drawn(id)?.remove();
    this.picture.replaceChildren(drawing);
  }

  /**
   * A piece as the engine drew it.
   * @param {string} id
   */
  drawn(id) {
    return this.#drawn.get(id);
  }

  /** The pixels that a scene unit takes. */
  get scale() {
    return this.picture.getScreenCTM()?.a ?? 1;
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** @param {number} finest how many pixels wide the finest piece is */
  toggleZoom(finest) {
    this.#zoomBy(this.isZoomed ? 0 : Math.max(1.5, COMFORTABLE / finest));
  }

  /** @param {{ clientX: number, clientY: number }} event */
  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
  }

  /**
   * Says whether this pointer begins a pinch.
   * @param {PointerEvent} event
   */
  down({ isPrimary, pointerId, x, y }) {
    if (isPrimary) [this.#pointers, this.#travelled] = [new Map(), 0];
    this.#pointers.set(pointerId, { x, y });
    return !isPrimary;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} pans as it does unless a gesture is following it
   */
  drag({ pointerId, buttons, x, y }, pans) {
    const [from, to] = [this.#pointers.get(pointerId), { x, y }];
    if (!from || buttons === 0) return;
    const [, other] = [...this.#pointers].find(([id]) => id !== pointerId) ?? [];
    this.#pointers.set(pointerId, to);
    if (!pans) return;
    if (other) this.#zoomBy(distance(other, to) / (distance(other, from) || 1), other);
    const share = other ? 0.5 : 1;
    this.node.scrollBy(share * (from.x - x), share * (from.y - y));
    if (this.isZoomed) this.#travelled += distance(from, to);
  }

  /** @param {PointerEvent} event */
  up({ pointerId }) {
    this.#pointers.delete(pointerId);
  }

  /** Whether the latest pointer moved the picture, and so pressed nothing. */
  get hasPanned() {
    return this.#travelled >= SHORTEST_DRAG;
  }

  /**
   * @param {number} factor which stops where the whole picture is in view
   * @param {Point} [about] the place on the screen that keeps still; by default the middle
   */
  #zoomBy(factor, about) {
    if (factor <= 1 && !this.isZoomed) return;
    const before = this.picture.getBoundingClientRect();
    const room = this.node.getBoundingClientRect();
    const { x, y } = about ?? { x: room.x + room.width / 2, y: room.y + room.height / 2 };
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, MOST_SCALE / this.scale));
    this.node.style.setProperty("--zoom", String(this.#zoom));
    const after = this.picture.getBoundingClientRect();
    const grown = after.width / (before.width || 1);
    this.node.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
    this.node.dispatchEvent(new Event("zoom"));
  }
}
