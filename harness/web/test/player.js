// Plays the puzzle element as a person does. Only the plan comes from the engine, as a last hint.

import assert from "node:assert/strict";
import { centre, distance, heading, STEPS } from "../src/element/geometry.js";
import { Hands, target } from "./hands.js";

/** @import { Blank, Drag, Element as Piece, Point, Scene, Stop } from "#protocol" */
/** @import { Direction } from "../src/element/geometry.js" */

const FIELD = ".prompt input";
const SWIPE = 50;
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };

export class Player extends Hands {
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
    const [{ gesture }, words] = [scene, action.split(" ")];
    const piece = scene.elements.find(({ actions }) => actions.includes(action));
    const arrows = Object.entries(gesture.kind === "move" ? gesture.arrows : {});
    const [direction] = arrows.find(([, it]) => it === action) ?? [];
    if (direction) return this.#go(/** @type {Direction} */ (direction), piece);
    if (scene.actions.includes(action)) return this.press(button(action));

    const blanks = gesture.kind === "write" ? gesture.blanks : [];
    const lettered = blanks.find(({ squares }) => squares.includes(piece?.id ?? ""));
    if (piece && lettered) return this.#writeLetter(action, piece.id, lettered);
    if (!piece && blanks.length > 0) return this.#writeWord(action, blanks, scene);
    const digits = [...(words[2] ?? "")].map((digit) => `type ${words[1]} ${digit}`);
    if (!piece && scene.elements.some(({ actions }) => actions.includes(digits[0] ?? ""))) {
      for (const digit of digits) await this.play(digit, (await this.view()).scene);
      return;
    }
    // A board that does the copying has made this move already.
    if (!piece && !scene.input) return;
    if (!piece) return this.#answer(action, scene);

    const loose = Object.entries(gesture.kind === "place" ? gesture.pieces : {});
    const [carried] = loose.find(([id, word]) => id !== piece.id && words.includes(word)) ?? [];
    const handles = gesture.kind === "adjust" ? gesture.handles : [];
    const handle = handles.find(({ drag }) => JSON.stringify(drag).includes(`"${action}"`));
    const held = scene.elements.find(({ id }) => id === handle?.element);
    if (carried) return this.#place(carried, piece.id);
    if (handle && held) return this.#adjust(action, held, handle.drag);
    if (gesture.kind === "cycle") return this.#cycle(action, piece);
    if (gesture.kind === "paint") {
      const brush = `.tools [value="${gesture.brushes.find((it) => words.includes(it))}"]`;
      if (await this.#has(`${brush}[aria-pressed=false]`)) await this.press(brush);
      return this.pressPiece(piece.id);
    }
    const hasKeypad = piece.actions.length > 1;
    await this.pressPiece(piece.id);
    if ("pencil" in gesture && words[0] === gesture.pencil) return this.#pencil(action, piece);
    if (hasKeypad || (await this.#has(`${button(action)}.key:not(.taken)`))) {
      await this.press(button(action));
    }
  }

  /**
   * A pencil mark has no key of its own: it is its entry's key, with the pencil on.
   * @param {string} mark
   * @param {Piece} piece
   */
  async #pencil(mark, { actions }) {
    const rest = mark.slice(mark.indexOf(" "));
    const entry = actions.find((it) => it !== mark && it.endsWith(rest)) ?? assert.fail(mark);
    const pencil = ".keypad:not([inert]) [aria-pressed]";
    for (const selector of [pencil, button(entry), pencil]) await this.press(selector);
  }

  /** @param {string} selector */
  #has(selector) {
    return this.on(selector, (node) => node !== null);
  }

  /**
   * @param {Direction} direction
   * @param {Piece | undefined} square that offers the step
   */
  async #go(direction, square) {
    if (this.kind === "keys") return this.arrow(direction);
    if (this.kind === "mouse")
      return this.press(square ? target(square.id) : `.pad [data-key=${direction}]`);
    const [from, { x, y }] = [await this.exposed(".stage"), STEPS[direction]];
    await this.drag(from, { x: from.x + SWIPE * x, y: from.y + SWIPE * y });
  }

  /**
   * @param {string} action
   * @param {Piece} piece
   */
  async #cycle(action, { id, actions }) {
    for (let turns = actions.indexOf(action); turns >= 0; turns--) {
      await this.pressPiece(id);
      if (turns > 0) await this.view();
    }
  }

  /**
   * @param {string} piece
   * @param {string} place
   */
  async #place(piece, place) {
    if (this.kind === "mouse" && (await this.#has(`svg ${target(piece)}`))) {
      return this.drag(await this.exposed(target(piece)), await this.exposed(target(place)));
    }
    await this.pressPiece(piece);
    await this.pressPiece(place);
  }

  /**
   * @param {string} action
   * @param {Piece} handle
   * @param {Drag} drag
   */
  async #adjust(action, { id, area }, drag) {
    if (this.kind === "keys") return this.#step(action, id, drag);
    const [from, middle] = [await this.exposed(target(id)), await this.pointOf(id)];
    if (drag.kind === "turn") {
      return this.drag(
        from,
        turned(from, middle, (action === drag.clockwise ? 1 : -1) / drag.notches),
      );
    }
    const wanted = (/** @type {Stop[]} */ stops) =>
      (stops.find((it) => it.action === action) ?? stops.find((it) => !it.action))?.at;
    const to = (drag.kind === "slide" ? wanted(drag.stops) : aimed(drag, wanted)) ?? assert.fail();
    const scale = await this.on(".stage > svg", (picture) => picture.getScreenCTM().a);
    const [origin, home] = [drag.kind === "slide" ? from : middle, centre(area)];
    const [x, y] = [origin.x + scale * (to.x - home.x), origin.y + scale * (to.y - home.y)];
    await this.drag(from, { x, y });
  }

  /**
   * Takes a handle to a setting by the arrow keys.
   * @param {string} action
   * @param {string} id
   * @param {Drag} drag
   */
  async #step(action, id, drag) {
    await this.reach(id, "Shift+");
    if (drag.kind === "turn") return this.arrow(action === drag.clockwise ? "right" : "left");
    const scales = drag.kind === "aim" ? [drag.angles, drag.powers] : [drag.stops];
    const stops = scales.find((it) => it.some((stop) => stop.action === action)) ?? [];
    const position = (/** @type {string | null} */ it) =>
      stops.findIndex((stop) => stop.action === it);
    const steps = position(action) - position(null);
    const [first, last] = [stops[0]?.at ?? assert.fail(), stops.at(-1)?.at ?? assert.fail()];
    const ofAim = stops === scales[0] ? "up" : "right";
    const onward = drag.kind === "slide" ? heading(first, last) : ofAim;
    for (let left = Math.abs(steps); left > 0; left--) {
      await this.arrow(steps > 0 ? onward : OPPOSITE[onward]);
    }
  }

  /**
   * Words that are not on offer go in the answer box, after picking their place.
   * @param {string} action
   * @param {Scene} scene
   */
  async #answer(action, scene) {
    const [verb, subject, ...rest] = action.split(" ");
    const pick = `pick ${subject}`;
    if (scene.elements.some(({ actions }) => actions.includes(pick))) {
      await this.play(pick, scene);
      await this.view();
    }
    await this.press(".answer input");
    await this.type((verb === "answer" ? [subject, ...rest] : rest).join(" "));
    await this.page.keyboard.press("Enter");
  }

  /**
   * @param {string} action
   * @param {Blank[]} blanks
   * @param {Scene} scene
   */
  async #writeWord(action, blanks, scene) {
    const word = action.split(" ").at(-1) ?? "";
    const square = (/** @type {string} */ id) => scene.elements.find((it) => it.id === id);
    const isDone = (/** @type {string} */ id) => square(id)?.flags.includes("done");
    const agrees = (/** @type {string} */ id, /** @type {number} */ at) =>
      ["", [...word][at]].includes(square(id)?.glyph?.toLowerCase() ?? "");
    const fits = (/** @type {Blank} */ { action: verb, squares }) =>
      (verb ? action === `${verb} ${word}` : squares.every(agrees)) &&
      squares.length === [...word].length &&
      !squares.every(isDone);
    const blank = blanks.find(fits);
    // Letters that are shared may have spelt the word already.
    if (!blank && blanks.every(({ action: verb }) => !verb)) return;
    await this.#goToSquare(blank ?? assert.fail(action), 0);
    await this.type(word);
    await this.page.keyboard.press("Enter");
  }

  /**
   * @param {string} action
   * @param {string} square
   * @param {Blank} blank
   */
  async #writeLetter(action, square, blank) {
    await this.#goToSquare(blank, blank.squares.indexOf(square));
    if (action.startsWith("clear")) await this.page.keyboard.press("Backspace");
    else await this.type(action.split(" ").at(-1) ?? "");
  }

  /**
   * @param {Blank} blank
   * @param {number} at
   */
  async #goToSquare({ clue, squares }, at) {
    const isThere = async () => {
      const { label } = (await this.view()).scene.elements.find(({ id }) => id === clue) ?? {};
      return (await this.on(FIELD, (field) => field.ariaLabel)) === label;
    };
    if (this.kind === "keys") await this.tabTo(FIELD);
    for (let tries = 0; tries === 0 || !(await isThere()); tries++) {
      assert.ok(tries < 50, `the cursor never reaches ${clue}`);
      if (this.kind === "keys") await this.page.keyboard.press("Enter");
      else await this.touch(await this.pointOf(squares[at] ?? ""));
    }
    for (let left = this.kind === "keys" ? at : 0; left > 0; left--) await this.arrow("right");
  }
}

/** @param {string} action */
function button(action) {
  return `button[data-action="${action}"]`;
}

/**
 * @param {Point} point
 * @param {Point} middle
 * @param {number} turns clockwise
 */
function turned(point, middle, turns) {
  const [x, y] = [point.x - middle.x, point.y - middle.y];
  const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
  return { x: middle.x + x * cos - y * sin, y: middle.y + x * sin + y * cos };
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
