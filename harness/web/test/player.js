// Plays the puzzle element as a person does. Only the plan comes from the engine, as a last hint.

import assert from "node:assert/strict";
import { distance, heading } from "../src/element/geometry.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { PuzzleElement } from "../src/element.js" */
/** @import { Blank, Drag, Point, Request, Scene, Stop } from "#protocol" */
/** @typedef {"mouse" | "touch" | "keys"} Hands */

const MOST_KEY_PRESSES = 200;

export class Player {
  /** @type {import("playwright-core").CDPSession | undefined} */
  #screen;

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
        await new Promise((resume) => setTimeout(resume));
        await puzzle.settled?.();
        const isOpen = puzzle.view && puzzle.view.template === (wanted ?? puzzle.view.template);
        if (isOpen && root?.querySelector(".card:not([hidden]) [aria-busy=false]")) {
          return JSON.stringify({ ...puzzle.view, picture: undefined });
        }
      }
      throw new Error(`no puzzle came: ${root?.querySelector(".messages")?.textContent}`);
    }, template);
    return /** @type {import("#protocol").PuzzleView} */ (JSON.parse(json));
  }

  /**
   * Reaches past the screen, to set a test up.
   * @param {Request} request
   */
  send(request) {
    return this.puzzle.evaluate(
      (/** @type {PuzzleElement} */ it, asked) => it.send(asked),
      request,
    );
  }

  /** The actions that win from here. */
  async plan() {
    const reply = await this.send({ do: "hint", rung: 4 });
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
    const words = action.split(" ");
    const arrows = Object.entries(gesture.kind === "move" ? gesture.arrows : {});
    const [direction] = arrows.find(([, it]) => it === action) ?? [];
    if (direction && this.hands === "keys") return this.arrow(direction);
    if (direction && this.hands === "touch") return this.swipe(direction);
    if (direction && !piece) return this.press(this.puzzle.locator(`.pad [data-key=${direction}]`));
    if (scene.actions.includes(action)) return this.press(this.button(action));

    const blanks = gesture.kind === "write" ? gesture.blanks : [];
    const lettered = blanks.find(({ squares }) => squares.includes(piece?.id ?? ""));
    if (piece && lettered) return this.writeLetter(action, piece.id, lettered);
    if (!piece && blanks.length > 0) return this.writeWord(action, blanks, scene);
    if (!piece) return this.answer(action, scene);

    const loose = Object.entries(gesture.kind === "place" ? gesture.pieces : {});
    const [carried] = loose.find(([id, word]) => id !== piece.id && words.includes(word)) ?? [];
    const handles = gesture.kind === "adjust" ? gesture.handles : [];
    const handle = handles.find(({ drag }) => JSON.stringify(drag).includes(`"${action}"`));
    if (carried) return this.place(carried, piece.id);
    if (handle) return this.adjust(action, handle.element, handle.drag);
    if (gesture.kind === "cycle") {
      for (let turn = 0; turn <= piece.actions.indexOf(action); turn++) {
        await this.pressPiece(piece.id);
        await this.view();
      }
    } else if (gesture.kind === "paint") {
      const brush = gesture.brushes.find((it) => words.includes(it));
      const tool = this.puzzle.locator(`.tools [value="${brush}"][aria-pressed=false]`);
      if (await tool.isVisible()) await this.press(tool);
      await this.pressPiece(piece.id);
    } else {
      await this.pressPiece(piece.id);
      const key = this.puzzle.locator(`button.key:not(.taken)[data-action="${action}"]`);
      if (piece.actions.length > 1 || (await key.count())) await this.press(this.button(action));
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
   * @param {string} piece
   * @param {string} place
   */
  async place(piece, place) {
    if (
      this.hands === "mouse" &&
      (await this.puzzle.locator(`svg [data-piece="${piece}"]`).count())
    ) {
      const [from, to] = [piece, place].map((id) => this.target(id).evaluate(exposedPoint));
      return this.drag(await (from ?? assert.fail()), await (to ?? assert.fail()));
    }
    await this.pressPiece(piece);
    await this.pressPiece(place);
  }

  /**
   * @param {string} action
   * @param {string} id
   * @param {Drag} drag
   */
  async adjust(action, id, drag) {
    if (this.hands === "keys") return this.step(action, id, drag);
    const from = await this.target(id).evaluate(exposedPoint);
    const middle = await this.pointOf(id);
    if (drag.kind === "turn") {
      const angle = ((action === drag.clockwise ? 2 : -2) * Math.PI) / drag.notches;
      const [x, y, cos, sin] = [
        from.x - middle.x,
        from.y - middle.y,
        Math.cos(angle),
        Math.sin(angle),
      ];
      return this.drag(from, { x: middle.x + x * cos - y * sin, y: middle.y + x * sin + y * cos });
    }
    // A stop is placed by how far it lies from the handle, since the picture may have been closed up.
    const { area } = (await this.view()).scene.elements.find((it) => it.id === id) ?? assert.fail();
    const scale = await this.puzzle
      .locator(".stage > svg")
      .evaluate((/** @type {SVGSVGElement} */ it) => it.getScreenCTM()?.a ?? 1);
    const wanted = (/** @type {Stop[]} */ stops) =>
      (stops.find((it) => it.action === action) ?? stops.find((it) => !it.action))?.at;
    const { x, y } =
      drag.kind === "slide" ? (wanted(drag.stops) ?? assert.fail()) : aimed(drag, wanted);
    const origin = drag.kind === "slide" ? from : middle;
    await this.drag(from, {
      x: origin.x + scale * (x - area.x - area.width / 2),
      y: origin.y + scale * (y - area.y - area.height / 2),
    });
  }

  /**
   * Takes a handle to a setting by the arrow keys.
   * @param {string} action
   * @param {string} id
   * @param {Drag} drag
   */
  async step(action, id, drag) {
    await this.reach(id);
    if (drag.kind === "turn") return this.arrow(action === drag.clockwise ? "right" : "left");
    const scales = drag.kind === "aim" ? [drag.angles, drag.powers] : [drag.stops];
    const stops = scales.find((it) => it.some((stop) => stop.action === action)) ?? [];
    const [now, wanted] = [null, action].map((it) => stops.findIndex((stop) => stop.action === it));
    const steps = (wanted ?? 0) - (now ?? 0);
    const [first, last] = [stops[0]?.at ?? assert.fail(), stops.at(-1)?.at ?? assert.fail()];
    const onward =
      drag.kind === "slide" ? heading(first, last) : stops === drag.angles ? "up" : "right";
    const back = { up: "down", down: "up", left: "right", right: "left" }[onward];
    for (let left = Math.abs(steps); left > 0; left--) await this.arrow(steps > 0 ? onward : back);
  }

  /**
   * @param {string} action
   * @param {Blank[]} blanks
   * @param {Scene} scene
   */
  async writeWord(action, blanks, scene) {
    const word = action.split(" ").at(-1) ?? "";
    const isDone = (/** @type {string} */ id) =>
      scene.elements.find((it) => it.id === id)?.flags.includes("done");
    const fits = (/** @type {Blank} */ { action: verb, squares }) =>
      action === `${verb} ${word}` && squares.length === [...word].length && !squares.every(isDone);
    await this.goToSquare(blanks.find(fits) ?? assert.fail(action), 0);
    await this.type(word);
    await this.page.keyboard.press("Enter");
  }

  /**
   * @param {string} action
   * @param {string} square
   * @param {Blank} blank
   */
  async writeLetter(action, square, blank) {
    await this.goToSquare(blank, blank.squares.indexOf(square));
    if (action.startsWith("clear")) await this.page.keyboard.press("Backspace");
    else await this.type(action.split(" ").at(-1) ?? "");
  }

  /**
   * @param {Blank} blank
   * @param {number} at
   */
  async goToSquare({ clue, squares }, at) {
    const field = this.puzzle.locator(".prompt input");
    const { label } =
      (await this.view()).scene.elements.find(({ id }) => id === clue) ?? assert.fail();
    const isThere = async () => {
      const { scene } = await this.view();
      const now = scene.elements.find(({ id }) => id === clue)?.label ?? label;
      return (await field.getAttribute("aria-label")) === now;
    };
    if (this.hands === "keys") await this.tabTo(field);
    for (let tries = 0; tries === 0 || !(await isThere()); tries++) {
      assert.ok(tries < MOST_KEY_PRESSES, `the cursor never reaches ${clue}`);
      if (this.hands === "keys") await this.page.keyboard.press("Enter");
      else await this.touch(await this.pointOf(squares[at] ?? ""));
    }
    for (let left = this.hands === "keys" ? at : 0; left > 0; left--) await this.arrow("right");
  }

  /**
   * A phone's keyboard sends text, and no keys.
   * @param {string} letters
   */
  async type(letters) {
    for (const letter of letters) {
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
    const from = await this.puzzle.locator(".stage").evaluate(exposedPoint);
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
    await this.fingers([from], [to]);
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
  target(id) {
    return this.puzzle.locator(`[data-piece="${id}"]`);
  }

  /** @param {string} id */
  async pressPiece(id) {
    if (this.hands !== "keys") return this.press(this.target(id));
    await this.reach(id);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Brings the keyboard's cursor to a piece.
   * @param {string} id
   */
  async reach(id) {
    await this.tabTo(this.puzzle.locator('[data-piece][tabindex="0"]'));
    await this.pressUntilFocused("Shift+ArrowRight", this.target(id));
  }

  /** @param {Point} point */
  touch({ x, y }) {
    return this.hands === "touch" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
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
    await this.touch(await control.evaluate(exposedPoint));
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
 * In the page: a point where nothing covers a node.
 * @param {Element} node
 */
function exposedPoint(node) {
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const root = /** @type {ShadowRoot} */ (node.getRootNode());
  const { x, y, width, height } = node.getBoundingClientRect();
  const shares = [0.5, 0.03, 0.06, 0.12, 0.25, 0.35, 0.65, 0.75, 0.88];
  for (const [across, down] of shares.flatMap((down) => shares.map((across) => [across, down]))) {
    const point = { x: x + width * (across ?? 0), y: y + height * (down ?? 0) };
    const hit = root.elementFromPoint(point.x, point.y);
    const owner = hit?.closest(".part")?.getAttribute("data-for");
    if (node.contains(hit) || (owner && owner === node.getAttribute("data-piece"))) return point;
  }
  throw new Error(`${node.outerHTML} cannot be pressed`);
}

/**
 * The point at the wanted angle's bearing and the wanted power's distance.
 * @param {Extract<Drag, { kind: "aim" }>} drag
 * @param {(stops: Stop[]) => Point | undefined} wanted
 */
function aimed({ from, angles, powers }, wanted) {
  const [angle, power] = [wanted(angles), wanted(powers)];
  const [toward, far] = [angle ?? power ?? from, power ?? angle ?? from];
  const share = distance(from, far) / distance(from, toward);
  return { x: from.x + share * (toward.x - from.x), y: from.y + share * (toward.y - from.y) };
}

function capital(word = "") {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
