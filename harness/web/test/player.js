// Plays the puzzle element as a person does. Only the plan comes from the engine, as a last hint.

import assert from "node:assert/strict";

/** @import { Locator, Page } from "playwright-core" */
/** @import { PuzzleElement } from "../src/element.js" */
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

  /** Plays to the end, and returns the last view. */
  async solve() {
    let view = await this.view();
    const reply = await this.puzzle.evaluate((/** @type {PuzzleElement} */ puzzle) =>
      puzzle.send({ do: "hint", rung: 4 }),
    );
    assert.ok("hint" in reply, JSON.stringify(reply));
    for (const action of reply.hint.actions) {
      if (view.status !== "playing") break;
      await this.play(action, view.scene);
      view = await this.view();
    }
    return view;
  }

  /**
   * @param {string} action
   * @param {import("#protocol").Scene} scene
   */
  async play(action, scene) {
    const [verb, subject, ...rest] = action.split(" ");
    const piece = scene.elements.find(({ actions }) => actions.includes(action));
    if (scene.actions.includes(action)) return this.press(this.button(action));
    if (!piece) {
      // Words that are not on offer go in the answer box, after picking their clue.
      const pick = `pick ${subject}`;
      if (scene.elements.some(({ actions }) => actions.includes(pick))) {
        await this.play(pick, scene);
        await this.view();
      }
      await this.press(this.puzzle.getByLabel("Your answer"));
      await this.page.keyboard.type(
        verb === "answer" ? action.slice("answer ".length) : rest.join(" "),
      );
      return this.page.keyboard.press("Enter");
    }

    const tool = this.puzzle.locator(`.tools [value="${verb}"][aria-pressed=false]`);
    if (await tool.isVisible()) await this.press(tool);
    const target = this.puzzle.locator(`[data-piece="${piece.id}"]`);
    if (this.hands !== "keys") await this.press(target);
    else {
      await this.tabTo(this.puzzle.locator('[data-piece][tabindex="0"]'));
      if (verb === "go") return this.page.keyboard.press(`Arrow${capital(subject)}`);
      await this.pressUntilFocused("ArrowRight", target);
      await this.page.keyboard.press("Enter");
    }
    if (!(await this.puzzle.getByRole("menu").isVisible())) return;
    if (this.hands === "keys") await this.pressUntilFocused("ArrowRight", this.button(action));
    await this.press(this.button(action));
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
  node.scrollIntoView({ block: "nearest" });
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
