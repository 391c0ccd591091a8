// A mouse, a finger or a keyboard at the puzzle element. A selector names a node inside it.

import assert from "node:assert/strict";

/** @import { CDPSession, Page } from "playwright-core" */
/** @import { PuzzleElement } from "../src/element.js" */
/** @import { Point, PuzzleView, Request } from "#protocol" */
/** @typedef {"mouse" | "touch" | "keys"} Kind */

const HOST = `(${hostOnShow})()`;
const MOST_KEY_PRESSES = 200;

export class Hands {
  /** @type {CDPSession | undefined} */
  #screen;

  /**
   * @param {Page} page with a mouse, Puppeteer's will do too
   * @param {Kind} kind
   */
  constructor(page, kind = "mouse") {
    this.page = page;
    this.kind = kind;
    this.puzzle = page.locator("puzzlewright-puzzle");
  }

  /**
   * Calls a function in the page, in one trip where a locator would make several.
   * @template Result
   * @param {string} selector or none, for the element itself
   * @param {(node: any, argument: any) => Result} work
   * @param {unknown} [argument]
   * @returns {Promise<Awaited<Result>>}
   */
  on(selector, work, argument) {
    const node = selector ? `${HOST}.shadowRoot.querySelector(${JSON.stringify(selector)})` : HOST;
    return this.page.evaluate(`(${work})(${node}, ${JSON.stringify(argument)})`);
  }

  /**
   * The puzzle, once every move has its reply and is kept.
   * @param {string} [template] the one to wait for
   * @returns {Promise<PuzzleView>}
   */
  async view(template) {
    return JSON.parse(
      await this.page.evaluate(`(${settledView})(${hostOnShow}, ${JSON.stringify(template)})`),
    );
  }

  /**
   * Reaches past the screen, to set a test up.
   * @param {Request} request
   */
  send(request) {
    return this.on("", (/** @type {PuzzleElement} */ it, asked) => it.send(asked), request);
  }

  /**
   * The middle of an element on the screen.
   * @param {string} id
   */
  pointOf(id) {
    return this.on(`[data-id="${id}"]`, (/** @type {Element} */ node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /**
   * A point where nothing covers a node.
   * @param {string} selector
   */
  exposed(selector) {
    return this.on(selector, exposedPoint, selector);
  }

  /** @param {Point} point */
  touch({ x, y }) {
    return this.kind === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** @param {string} selector */
  async press(selector) {
    if (this.kind !== "keys") return this.touch(await this.exposed(selector));
    await this.tabTo(selector);
    if (!selector.endsWith("input")) await this.page.keyboard.press("Enter");
  }

  /** @param {string} id */
  async pressPiece(id) {
    if (this.kind !== "keys") return this.press(target(id));
    await this.reach(id);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Brings the keyboard's cursor to a piece.
   * @param {string} id
   */
  async reach(id, modifier = "") {
    await this.tabTo('[data-piece][tabindex="0"]');
    const steps = await this.on("", stepsInReadingOrder, id);
    const key = `${modifier}${steps < 0 ? "ArrowLeft" : "ArrowRight"}`;
    // All at once, which saves a trip for each. Keys that are held cannot overlap like this.
    const hurried = Array.from({ length: modifier ? 0 : Math.abs(steps) });
    await Promise.all(hurried.map(() => this.page.keyboard.press(key)));
    await this.#pressUntilFocused(key, target(id));
  }

  /** @param {string} selector */
  async tabTo(selector) {
    const key = await this.on(selector, (/** @type {Element} */ node) => {
      const root = /** @type {ShadowRoot} */ (node.getRootNode());
      const [from, to] = root.activeElement
        ? [root.activeElement, node]
        : [document.activeElement, root.host];
      const isBehind = (from?.compareDocumentPosition(to) ?? 0) & Node.DOCUMENT_POSITION_PRECEDING;
      return from !== to && (isBehind ? "Shift+Tab" : "Tab");
    });
    if (key) await this.#pressUntilFocused(key, selector);
  }

  /** @param {string} direction */
  arrow(direction) {
    return this.page.keyboard.press(`Arrow${direction[0]?.toUpperCase()}${direction.slice(1)}`);
  }

  /**
   * A phone's keyboard sends text, and no keys.
   * @param {string} letters
   */
  async type(letters) {
    for (const letter of letters) {
      await this.page.keyboard[this.kind === "touch" ? "insertText" : "type"](letter);
    }
  }

  /**
   * From one point to another in a single leap, as the quickest hand would.
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    if (this.kind === "touch") return this.fingers([from], [to]);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await mouse.up();
  }

  /**
   * Puts fingers down, moves them through each set of points, and lifts them.
   * @param {...Point[]} steps
   */
  async fingers(...steps) {
    this.#screen ??= await this.page.context().newCDPSession(this.page);
    // They rest before lifting, or Chromium would take the next tap for the end of a fling.
    const began = Date.now() / 1000 - 0.3;
    for (const [at, touchPoints] of [...steps, []].entries()) {
      const type = at === 0 ? "touchStart" : at < steps.length ? "touchMove" : "touchEnd";
      const timestamp = type === "touchEnd" ? began + 0.3 : began + at / 100;
      await this.#screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }

  /**
   * @param {string} key
   * @param {string} selector
   */
  async #pressUntilFocused(key, selector) {
    const isFocused = (/** @type {Element | null} */ node) => node?.matches(":focus");
    for (let presses = 0; !(await this.on(selector, isFocused)); presses++) {
      assert.ok(presses < MOST_KEY_PRESSES, `${key} never reaches ${selector}`);
      await this.page.keyboard.press(key);
    }
  }
}

/** @param {string} id */
export function target(id) {
  return `[data-piece="${id}"]`;
}

/** In the page: the puzzle of the view that is on show, or else the first. */
function hostOnShow() {
  const onShow = document.querySelector("puzzlewright-puzzle:not([hidden] *)");
  return /** @type {PuzzleElement | null} */ (
    onShow ?? document.querySelector("puzzlewright-puzzle")
  );
}

/**
 * In the page.
 * @param {typeof hostOnShow} host
 * @param {string | undefined} template
 */
async function settledView(host, template) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; ) {
    const puzzle = host();
    await puzzle?.settled?.();
    await new Promise((resume) => setTimeout(resume));
    const isOpen = puzzle?.view && puzzle.view.template === (template ?? puzzle.view.template);
    if (isOpen && puzzle.shadowRoot?.querySelector(".card:not([hidden]) [aria-busy=false]")) {
      return JSON.stringify({ ...puzzle.view, picture: undefined, description: undefined });
    }
  }
  throw new Error("no puzzle came");
}

/**
 * In the page: the shorter way round from the cursor to a piece, which is back if it is negative.
 * @param {PuzzleElement} puzzle
 * @param {string} id
 */
function stepsInReadingOrder({ shadowRoot }, id) {
  const targets = [...(shadowRoot?.querySelectorAll("[data-piece]") ?? [])].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const row = node.matches(".prose") ? Number.MAX_SAFE_INTEGER : Math.round(y + height / 2);
    return { node, row, column: node.matches(".prose") ? y : x + width / 2 };
  });
  targets.sort((a, b) => a.row - b.row || a.column - b.column);
  const position = (/** @type {string} */ it) => targets.findIndex(({ node }) => node.matches(it));
  const steps = position(`[data-piece="${id}"]`) - position('[tabindex="0"]');
  return steps - targets.length * Math.round(steps / targets.length);
}

/**
 * In the page.
 * @param {Element | null} node
 * @param {string} selector
 */
function exposedPoint(node, selector) {
  if (!node) throw new Error(`there is no ${selector}`);
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const root = /** @type {ShadowRoot} */ (node.getRootNode());
  const { x, y, width, height } = node.getBoundingClientRect();
  const shares = [0.5, 0.03, 0.06, 0.12, 0.25, 0.35, 0.65, 0.75, 0.88];
  for (const down of shares) {
    for (const across of shares) {
      const point = { x: x + width * across, y: y + height * down };
      const hit = root.elementFromPoint(point.x, point.y);
      const owner = hit?.closest(".part")?.getAttribute("data-for");
      if (node.contains(hit) || (owner && owner === node.getAttribute("data-piece"))) return point;
    }
  }
  throw new Error(`${selector} cannot be pressed`);
}
