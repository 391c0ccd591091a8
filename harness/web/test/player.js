// Plays the puzzle element as a person does. Only the plan comes from the engine, as a last hint.

import assert from "node:assert/strict";

/** @import { Locator, Page } from "playwright-core" */
/** @import { PuzzleElement } from "../src/element.js" */
/** @import { Point, Scene } from "#protocol" */
/** @typedef {"mouse" | "touch" | "keys"} Hands */

const MOST_KEY_PRESSES = 200;

export class Player {
  /**
   * @param {Page} page
   * @param {Hands} hands
   */
  constructor(page, hands = "mouse") {
    this.page = page;
    this.hands = hands;
    this.puzzle = page.locator("puzzlewright-puzzle");
  }

  /**
   * The puzzle, once every request has its reply.
   * @param {string} [template] the one to wait for
   */
  async view(template) {
    const json = await this.puzzle.evaluate(async (/** @type {PuzzleElement} */ puzzle, wanted) => {
      const [root, deadline] = [puzzle.shadowRoot, Date.now() + 30_000];
      while (Date.now() < deadline) {
        await new Promise((resume) => setTimeout(resume, 2));
        const isOpen = puzzle.view && puzzle.view.template === (wanted ?? puzzle.view.template);
        if (isOpen && root?.querySelector(".card:not([hidden]) [aria-busy=false]")) {
          return JSON.stringify({ ...puzzle.view, picture: undefined });
        }
      }
      throw new Error(`no puzzle came: ${root?.querySelector(".messages")?.textContent}`);
    }, template);
    return /** @type {import("#protocol").PuzzleView} */ (JSON.parse(json));
  }

  /** The actions that win from here. */
  async plan() {
    const reply = await this.puzzle.evaluate((/** @type {PuzzleElement} */ puzzle) =>
      puzzle.send({ do: "hint", rung: 4 }),
    );
    assert.ok("hint" in reply, JSON.stringify(reply));
    return reply.hint.actions;
  }

  /** Plays to the end, and returns the last view. */
  async solve() {
    let view = await this.view();
    for (const action of await this.plan()) {
      if (view.status !== "playing") break;
      await this.play(action, view.scene);
      view = await this.view();
    }
    return view;
  }

  /**
   * Makes an action by the scene's gesture.
   * @param {string} action
   * @param {Scene} scene
   */
  async play(action, scene) {
    const { gesture } = scene;
    const piece = scene.elements.find(({ actions }) => actions.includes(action));
    const arrows = Object.entries(gesture.kind === "move" ? gesture.arrows : {});
    const [direction] = arrows.find(([, it]) => it === action) ?? [];
    if (direction && this.hands === "keys") return this.arrow(direction);
    if (direction && this.hands === "touch") return this.swipe(direction);
    if (scene.actions.includes(action)) return this.press(this.button(action));
    if (gesture.kind === "write") return this.write(action, gesture.blanks);
    if (!piece) return this.answer(action, scene);
    if (gesture.kind === "cycle") {
      for (let turn = 0; turn <= piece.actions.indexOf(action); turn++) {
        await this.pressPiece(piece.id);
        await this.view();
      }
    } else if (gesture.kind === "paint") {
      const brush = gesture.brushes.find((it) => action.split(" ").includes(it));
      const tool = this.puzzle.locator(`.tools [value="${brush}"][aria-pressed=false]`);
      if (await tool.isVisible()) await this.press(tool);
      await this.pressPiece(piece.id);
    } else {
      await this.pressPiece(piece.id);
      if (piece.actions.length > 1) await this.press(this.button(action));
    }
  }

  /**
   * Words that are not on offer go in the answer box, after picking their place.
   * @param {string} action
   * @param {Scene} scene
   */
  async answer(action, scene) {
    const [verb, subject, ...rest] = action.split(" ");
    const pick = `pick ${subject}`;
    if (scene.elements.some(({ actions }) => actions.includes(pick))) {
      await this.play(pick, scene);
      await this.view();
    }
    await this.press(this.puzzle.getByLabel("Your answer"));
    await this.page.keyboard.type((verb === "answer" ? [subject, ...rest] : rest).join(" "));
    await this.page.keyboard.press("Enter");
  }

  /**
   * @param {string} action
   * @param {import("#protocol").Blank[]} blanks
   */
  async write(action, blanks) {
    const blank = blanks.find((it) => action.startsWith(`${it.action} `));
    assert.ok(blank, action);
    const clue = this.puzzle.locator(`[data-clue="${blank.clue}"]`);
    if (this.hands !== "keys") await this.press(clue);
    else {
      await this.tabTo(this.puzzle.locator(".prompt input"));
      do {
        await this.page.keyboard.press("Enter");
        await this.view();
      } while ((await clue.getAttribute("aria-current")) !== "true");
    }
    // A phone's keyboard sends text, and no keys.
    for (const letter of action.slice(blank.action.length + 1)) {
      await this.page.keyboard[this.hands === "touch" ? "insertText" : "type"](letter);
    }
  }

  /** @param {string} direction */
  async arrow(direction) {
    if (!(await this.puzzle.evaluate((it) => it.matches(":focus-within")))) {
      await this.tabTo(this.puzzle.locator('.toolbar [value="hint"]'));
    }
    await this.page.keyboard.press(`Arrow${capital(direction)}`);
  }

  /** @param {string} direction */
  async swipe(direction) {
    const from = await this.puzzle.locator(".stage > svg").evaluate(exposedPoint);
    const [x, y] = [
      { left: -50, right: 50 }[direction] ?? 0,
      { up: -50, down: 50 }[direction] ?? 0,
    ];
    await this.drag(from, { x: from.x + x, y: from.y + y });
  }

  /**
   * From one point to another in a single leap, as the quickest hand would.
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    const { mouse } = this.page;
    if (this.hands === "mouse") {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      return mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    // The finger rests first, or Chromium would take the next tap for the end of a fling.
    await this.page.waitForTimeout(100);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await screen.detach();
  }

  /**
   * The middle of an element on the screen.
   * @param {string} id
   */
  pointOf(id) {
    return this.puzzle.locator(`[data-id="${id}"]`).evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** @param {string} id */
  async pressPiece(id) {
    const target = this.puzzle.locator(`[data-piece="${id}"]`);
    if (this.hands !== "keys") return this.press(target);
    await this.tabTo(this.puzzle.locator('[data-piece][tabindex="0"]'));
    await this.pressUntilFocused("ArrowRight", target);
    await this.page.keyboard.press("Enter");
  }

  /** @param {string} action */
  button(action) {
    return this.puzzle.locator(`button[data-action="${action}"]`);
  }

  /** @param {Locator} control */
  async press(control) {
    if (this.hands === "keys") {
      await this.tabTo(control);
      if (await control.evaluate((node) => node.matches("button")))
        await this.page.keyboard.press("Enter");
      return;
    }
    const { x, y } = await control.evaluate(exposedPoint);
    await (this.hands === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {Locator} control */
  async tabTo(control) {
    const isBehind = await control.evaluate((node) => {
      const root = /** @type {ShadowRoot} */ (node.getRootNode());
      const [from, to] = root.activeElement
        ? [root.activeElement, node]
        : [document.activeElement, root.host];
      return Boolean((from?.compareDocumentPosition(to) ?? 0) & Node.DOCUMENT_POSITION_PRECEDING);
    });
    await this.pressUntilFocused(isBehind ? "Shift+Tab" : "Tab", control);
  }

  /**
   * @param {string} key
   * @param {Locator} control
   */
  async pressUntilFocused(key, control) {
    const node = await control.elementHandle();
    for (let presses = 0; !(await node?.evaluate((it) => it.matches(":focus"))); presses++) {
      assert.ok(presses < MOST_KEY_PRESSES, `${key} never reaches ${control}`);
      await this.page.keyboard.press(key);
    }
  }
}

/**
 * In the page: a point where nothing covers a node, nor lies within a fingertip of it.
 * @param {Element} node
 */
function exposedPoint(node) {
  node.scrollIntoView({ block: "center" });
  const root = /** @type {ShadowRoot} */ (node.getRootNode());
  const { x, y, width, height } = node.getBoundingClientRect();
  for (const across of [0.5, 0.06, 0.12, 0.25, 0.75, 0.88]) {
    const point = { x: x + width * across, y: y + height / 2 };
    if (node.contains(root.elementFromPoint(point.x, point.y))) return point;
  }
  throw new Error(`${node.outerHTML} cannot be pressed`);
}

function capital(word = "") {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
