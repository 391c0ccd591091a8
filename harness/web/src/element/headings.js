// The clues that head a grid's rows and columns. They stay in view while it is zoomed and panned.

import { fill, svg } from "./dom.js";
import { spanning } from "./geometry.js";

/** @import { Element as Piece, Rect } from "#protocol" */
/** @import { Stage } from "./stage.js" */

export class Headings {
  #rows = svg("g", { "aria-hidden": "true" });
  #columns = svg("g", { "aria-hidden": "true" });
  node = svg("g", { class: "headings" }, this.#rows, this.#columns);

  #stage;
  /** @type {Piece[]} */
  #drawn = [];
  /** @type {Rect | undefined} */
  #grid;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    for (const type of ["scroll", "zoom"]) stage.node.addEventListener(type, () => this.#follow());
  }

  /**
   * @param {Piece[]} drawn every piece of the picture
   * @param {Piece[]} playable
   */
  show(drawn, playable) {
    this.#drawn = drawn;
    this.#grid = playable.length > 0 ? spanning(playable.map(({ area }) => area)) : undefined;
    fill(this.#rows);
    fill(this.#columns);
    this.#follow();
  }

  #follow() {
    if (!this.#grid || !this.#stage.isZoomed) return this.node.remove();
    const { x, y } = this.#stage.node.getBoundingClientRect();
    const corner = this.#stage.pointOf({ clientX: x, clientY: y });
    this.#pin(this.#rows, "x", "width", corner.x);
    this.#pin(this.#columns, "y", "height", corner.y);
    if (!this.node.isConnected) this.#stage.picture.append(this.node);
  }

  /**
   * Moves a copy of the clues that lie before the grid, along one axis, to the edge of the view.
   * @param {SVGGElement} layer
   * @param {"x" | "y"} axis
   * @param {"width" | "height"} extent
   * @param {number} edge
   */
  #pin(layer, axis, extent, edge) {
    const isBefore = (/** @type {Rect} */ it) => it[axis] + it[extent] <= (this.#grid?.[axis] ?? 0);
    const clues = this.#drawn.filter(({ role, area }) => role === "clue" && isBefore(area));
    if (clues.length === 0) return;
    if (!layer.hasChildNodes()) {
      const ids = new Set(clues.map(({ id }) => id));
      const parts = this.#drawn.filter(({ id, owner }) => ids.has(owner ?? id));
      const shapes = parts.flatMap(({ id }) => [...(this.#stage.drawn(id)?.children ?? [])]);
      fill(layer, ...shapes.map((it) => /** @type {Element} */ (it.cloneNode(true))));
    }
    const shift = Math.max(0, edge - Math.min(...clues.map(({ area }) => area[axis])));
    layer.setAttribute("transform", `translate(${axis === "x" ? `${shift} 0` : `0 ${shift}`})`);
  }
}
