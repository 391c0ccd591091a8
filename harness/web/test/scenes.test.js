// What a scene declares is enough: these belong to no template.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launchChromium, PHONE, startStudio, visitBareElement, watchedPage } from "./browser.js";
import { piece, stage } from "./drawn.js";
import { Hands } from "./hands.js";

/** @import { Point, Shape } from "#protocol" */

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
const { page, faults } = await watchedPage(browser, studio.url, PHONE);
const { keyboard } = page;
const hands = new Hands(page, "touch");
await visitBareElement(page, studio.url);

afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  studio.stop();
});

/** @type {Record<"CELL" | "DISC" | "TILE" | "CARD", Shape>} */
const { CELL, DISC, TILE, CARD } = {
  CELL: { kind: "cell" },
  DISC: { kind: "disc" },
  TILE: { kind: "tile" },
  CARD: { kind: "card" },
};
const FIELD = piece("field", [0, 0, 300, 300], { kind: "block" });

/** @type {(x: number, y: number) => Promise<Point>} where a point of the scene is on the screen */
const at = (x, y) =>
  hands
    .on(
      ".stage > svg",
      (picture, { x, y }) => new DOMPoint(x, y).matrixTransform(picture.getScreenCTM()).toJSON(),
      { x, y },
    )
    .then(({ x, y }) => ({ x, y }));
/** @type {(x: number, y: number, action?: string) => import("#protocol").Stop} */
const stop = (x, y, action) => ({ at: { x, y }, action: action ?? null });
const drafts = () => hands.puzzle.locator(".drafts text").allTextContents();
const tap = async (/** @type {string} */ id) => hands.touch(await hands.pointOf(id));

test("adjust: a bob is slid by its cord, sent to a stop by a press, and stepped", async () => {
  const stops = [
    stop(50, 60, "short"),
    stop(50, 120),
    stop(50, 180, "long"),
    stop(50, 240, "longest"),
  ];
  const bob = piece("bob", [30, 100], DISC, { actions: ["short", "long", "longest"] });
  const cord = piece("cord", [45, 0, 10, 40], CELL, { owner: "bob" });
  const handles = [{ element: "bob", drag: { kind: /** @type {const} */ ("slide"), stops } }];
  const played = await stage(hands, [FIELD, cord, bob], { kind: "adjust", handles });
  await hands.drag(await at(50, 20), await at(90, 135));
  await hands.touch(await at(50, 182));
  for (const key of ["ArrowUp", "ArrowDown"]) await keyboard.press(key);
  await hands.press(".pad [data-key=up]");
  assert.deepEqual(await played(), ["longest", "long", "short", "long", "short"]);
  assert.equal(await hands.puzzle.locator(".keypad").count(), 0);
});

test("adjust: an aim takes its angle and its power from one drag", async () => {
  const angles = [stop(100, 300), stop(70, 230, "angle 45"), stop(0, 200, "angle 90")];
  const powers = [stop(50, 300), stop(150, 300, "power 2"), stop(250, 300, "power 3")];
  const field = { ...FIELD, actions: [...angles, ...powers].flatMap(({ action }) => action ?? []) };
  const drag = { kind: /** @type {const} */ ("aim"), from: { x: 0, y: 300 }, angles, powers };
  const played = await stage(hands, [field], {
    kind: "adjust",
    handles: [{ element: "field", drag }],
  });
  await hands.drag(await at(200, 280), await at(180, 130));
  assert.deepEqual(new Set(await played()), new Set(["angle 45", "power 3"]));
  for (const key of ["ArrowRight", "ArrowUp", "ArrowDown"]) await keyboard.press(key);
  assert.deepEqual(await played(), ["power 2", "angle 45"]);
});

test("adjust: a ring plays each notch that it is turned past, either way", async () => {
  const ring = piece(
    "ring",
    [0, 0, 300, 300],
    { kind: "ring", thickness: 40 },
    { actions: ["on", "back"] },
  );
  const drag = {
    kind: /** @type {const} */ ("turn"),
    notches: 8,
    clockwise: "on",
    anticlockwise: "back",
  };
  const played = await stage(hands, [ring], {
    kind: "adjust",
    handles: [{ element: "ring", drag }],
  });
  const path = await Promise.all([at(150, 20), at(280, 150), at(242, 58)]);
  await hands.fingers(...path.map((point) => [point]));
  assert.deepEqual(await played(), ["on", "on", "back"]);
});

test("a line is pressed anywhere along it, for itself or for its owner, and nowhere else", async () => {
  /** @type {(...ends: Point[]) => Shape} */
  const line = (...points) => ({ kind: "line", thickness: 3, points });
  const elements = [
    piece("beam", [0, 0, 300, 300], line({ x: 0, y: 0 }, { x: 300, y: 300 }), {
      actions: ["beam"],
    }),
    piece("cable", [0, 0, 300, 300], line({ x: 0, y: 300 }, { x: 300, y: 0 }), { owner: "tag" }),
    piece("tag", [55, 205], DISC, { actions: ["cable"] }),
  ];
  const played = await stage(hands, elements, { kind: "select" });
  for (const point of [at(30, 38), at(270, 262), at(150, 40), at(270, 22)])
    await hands.touch(await point);
  assert.deepEqual(await played(), ["beam", "beam", "cable"]);
});

test("write: a letter of a cipher appears in every square that has its sign", async () => {
  const squares = [..."xyxz"].map((owner, nth) => piece(`s${nth}`, [40 * nth, 0], CELL, { owner }));
  const blanks = [{ clue: "s0", squares: squares.map(({ id }) => id), action: "answer" }];
  const played = await stage(hands, squares, { kind: "write", blanks });
  await tap("s0");
  await hands.type("e");
  assert.deepEqual([await drafts(), await played()], [["E", "E"], []]);
  await hands.type("ver");
  assert.deepEqual(await played(), ["answer ever"]);
});

test("write: squares that offer their letters play each at once", async () => {
  const square = (/** @type {string} */ id, x = 0) =>
    piece(id, [x, 0], CELL, { glyph: "Z", actions: [`set ${id} A`, `set ${id} B`, `clear ${id}`] });
  const blanks = [{ clue: "one", squares: ["one", "two", "six"], action: "" }];
  const elements = [square("one"), square("two", 40), square("six", 80)];
  const played = await stage(hands, elements, { kind: "write", blanks });
  await tap("one");
  await hands.type("ba");
  await keyboard.press("Backspace");
  assert.deepEqual(await played(), ["set one B", "set two A", "clear six"]);
});

test("write: tiles spell a word, and an answer that outgrows its squares is not cut short", async () => {
  const squares = [0, 1, 2].map((nth) => piece(`s${nth}`, [40 * nth, 60], CELL));
  const tiles = [..."TAC"].map((glyph, nth) =>
    piece(glyph, [40 * nth, 0], TILE, { glyph, owner: "clue" }),
  );
  const clue = piece("clue", [0, 120, 200, 40], CARD, { text: "It purrs" });
  const blanks = [{ clue: "clue", squares: squares.map(({ id }) => id), action: "answer" }];
  const played = await stage(hands, [...tiles, ...squares, clue], { kind: "write", blanks });
  for (const id of "CCA") await tap(id);
  assert.deepEqual(await drafts(), ["C", "A"]);
  await tap("T");
  await page.waitForFunction('document.querySelector("puzzlewright-puzzle").engine.played.length');
  assert.deepEqual(await played(), ["answer cat"]);

  await tap("s0");
  await hands.type("a kitten");
  await keyboard.press("Enter");
  assert.deepEqual([await played(), await drafts()], [["answer akitten"], []]);
});

test("a bob swings with its cord to a counted beat, a beam gives way, and a key skips", async () => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const elements = [
    piece("cord", [45, 0, 10, 100], CELL, { owner: "bob" }),
    piece("bob", [30, 100], DISC, { actions: ["swing"] }),
    piece("beam", [100, 0, 200, 20], CELL),
  ];
  await stage(hands, elements, { kind: "select" }, [
    { effect: "swing", element: "bob", pivot: { x: 50, y: 0 }, degrees: [0, -30, 0], beats: 200 },
    { effect: "snap", element: "beam" },
  ]);
  await tap("bob");
  await hands.puzzle.getByText(/Beat [1-9]/).waitFor();
  const moving = await hands.on(".stage", (stage) =>
    [...stage.querySelectorAll("[data-id]")].flatMap((it) =>
      it.getAnimations()[0] ? it.dataset.id : [],
    ),
  );
  assert.deepEqual(moving, ["cord", "bob", "beam"]);
  await keyboard.press("Shift");
  await hands.puzzle.getByText("Beat 200").waitFor();
});
