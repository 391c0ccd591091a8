import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launchChromium, PHONE, startStudio, watchedPage } from "./browser.js";
import { target } from "./hands.js";
import { Player } from "./player.js";

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
const { page, faults } = await watchedPage(browser, studio.url, PHONE);
const { keyboard, mouse } = page;

await page.goto(`${studio.url}#play?template=sudoku&tier=1`);
await new Player(page).view();

afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  studio.stop();
});

/**
 * @param {string} template
 * @param {import("./hands.js").Kind} hands
 */
async function open(template, hands = "mouse", tier = 4) {
  const player = new Player(page, hands);
  await player.send({ do: "start", template, tier, seed: 7 });
  const { scene } = await player.view(template);
  const now = async (/** @type {string} */ id) =>
    (await player.view()).scene.elements.find((it) => it.id === id) ?? assert.fail(id);
  const named = (/** @type {string} */ name) =>
    player.puzzle.getByRole("button", { name, exact: true });
  return { player, scene, now, named };
}

test("select: the keypad covers nothing, keeps its keys in place, and has a pencil", async () => {
  const { player, scene, now, named } = await open("sudoku", "touch");
  const { id } = scene.elements.findLast(({ actions }) => actions.length > 0) ?? assert.fail();
  const layout = () =>
    player.puzzle.locator(".keypad:not([inert]) button").evaluateAll((keys) =>
      keys.map((it) => {
        const stage = it.closest(".card")?.querySelector(".stage")?.getBoundingClientRect();
        const { x, y } = it.getBoundingClientRect();
        return { x, below: Math.round(y - (stage?.bottom ?? Number.NaN)) };
      }),
    );
  const before = await layout();
  assert.ok(before.length > 4 && before.every(({ below }) => below >= 0));

  await player.pressPiece(id);
  for (const name of ["Pencil", "3"]) await named(name).tap();
  assert.equal((await now(id)).marks, "3");
  for (const name of ["Pencil", "2"]) await named(name).tap();
  assert.equal((await now(id)).glyph, "2");
  assert.deepEqual(await layout(), before);
  await keyboard.press("Alt+Digit1");
  assert.equal((await now(id)).glyph, "2");
  await named("Erase").tap();
  assert.equal((await now(id)).glyph, undefined);
});

test("cycle: a press turns a pipe clockwise, and the other button turns it back", async () => {
  const { player, scene, now } = await open("pipes");
  const { id, label } = scene.elements.find(({ actions }) => actions.length === 3) ?? assert.fail();
  const compass = ["north", "east", "south", "west"];
  const sides = (/** @type {string} */ words) => compass.map((it) => words.includes(it));
  const [north, east, south, west] = sides(label);
  await player.pressPiece(id);
  assert.deepEqual(sides((await now(id)).label), [west, north, east, south]);
  const { x, y } = await player.pointOf(id);
  for (const expected of [
    [north, east, south, west],
    [east, south, west, north],
  ]) {
    await mouse.click(x, y, { button: "right" });
    assert.deepEqual(sides((await now(id)).label), expected);
  }
});

for (const template of ["gears", "balance", "circuit"]) {
  test(`place: a piece of ${template} is dragged to a place, or either is pressed first`, async () => {
    const { player, scene, named } = await open(template, "touch");
    const loose = Object.entries(scene.gesture.kind === "place" ? scene.gesture.pieces : {});
    const [id, word] = loose[0] ?? assert.fail();
    const takes = (/** @type {string} */ action) => action.split(" ").includes(word);
    const place = scene.elements.find(({ actions }) => actions.some(takes)) ?? assert.fail();
    await player.drag(await player.pointOf(id), await player.pointOf(place.id));
    const dragged = await player.view();
    assert.equal(dragged.counters.moves, 1);

    for (const order of [
      [id, place.id],
      [place.id, id],
    ]) {
      await named("undo").tap();
      assert.deepEqual((await player.view()).scene, scene);
      for (const it of order) await player.pressPiece(it);
      assert.deepEqual((await player.view()).scene, dragged.scene);
    }
  });
}

test("a press that can do nothing says why", async () => {
  const { player, scene } = await open("sudoku");
  const given = scene.elements.find(({ flags }) => flags.includes("given")) ?? assert.fail();
  await player.touch(await player.pointOf(given.id));
  await player.puzzle.getByText("That is given").waitFor();
});

test("two fingers zoom a large grid and pan it, and paint nothing", async () => {
  const { player, named } = await open("nonogram", "touch", 9);
  const box = async () =>
    (await player.puzzle.locator(target("r9c9")).boundingBox()) ?? assert.fail();
  const [before, { x, y }] = [await box(), await player.pointOf("r9c9")];
  const pair = (/** @type {number} */ gap, down = 0) =>
    [-gap, gap].map((it) => ({ x: x + it, y: y + down }));
  await player.fingers(pair(20), pair(40), pair(60));
  const zoomed = await box();
  assert.ok(before.width < 24 && zoomed.width >= 24);
  await player.fingers(pair(60), pair(60, -20), pair(60, -40));
  assert.ok((await box()).y < zoomed.y - 30);
  assert.equal((await player.view()).counters.moves, 0);
  const [clues, stage] = await Promise.all(
    [".headings > :last-child", ".stage"].map((it) => player.puzzle.locator(it).boundingBox()),
  );
  assert.ok(clues && stage && clues.y > stage.y - 2, "the columns' clues stay in view");
  await named("zoom").tap();
  assert.deepEqual(await box(), before);
});

for (const hands of /** @type {const} */ (["mouse", "touch"])) {
  test(`paint: a leap by ${hands} fills its line, is undone as one, and erases`, async () => {
    const { player, named } = await open("nonogram", hands);
    const painted = async () =>
      (await player.view()).scene.elements.flatMap((it) =>
        it.flags.includes("entered") ? it.id : [],
      );
    const stroke = async (/** @type {string} */ from, /** @type {string} */ to) => {
      await player.drag(await player.pointOf(from), await player.pointOf(to));
    };
    const row = ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"];
    await stroke("r1c1", "r2c5");
    assert.deepEqual(await painted(), row);
    await stroke("r1c4", "r1c2");
    assert.deepEqual(await painted(), ["r1c1", "r1c5"]);
    for (const [name, expected] of /** @type {const} */ ([
      ["undo", row],
      ["undo", []],
      ["redo", row],
    ])) {
      await named(name).tap();
      assert.deepEqual(await painted(), expected);
    }
  });
}

test("move: arrows work at once, after a button, and faster than the engine answers", async () => {
  const { player, scene, named } = await open("sliding");
  const arrows = scene.gesture.kind === "move" ? scene.gesture.arrows : assert.fail();
  const [there, back] = arrows.left ? ["ArrowLeft", "ArrowRight"] : ["ArrowRight", "ArrowLeft"];
  await keyboard.press(there);
  assert.equal((await player.view()).counters.moves, 1);
  await named("hint").click();
  await Promise.all([back, there, back].map((key) => keyboard.press(key)));
  const { counters, scene: last } = await player.view();
  assert.deepEqual([counters.moves, last.gesture], [4, scene.gesture]);
});

test("move: a press on a far square walks there", async () => {
  const { player } = await open("maze");
  const walker = async () =>
    (await player.view()).scene.elements.find(({ role }) => role === "player") ?? assert.fail();
  const plan = await player.plan();
  const straight = plan.findIndex((step, at) => step === plan[at + 1]);
  for (const step of plan.slice(0, straight)) await player.play(step, (await player.view()).scene);
  const start = await walker();
  const from = await player.pointOf(start.id);
  for (const step of plan.slice(straight, straight + 2))
    await player.play(step, (await player.view()).scene);
  assert.notDeepEqual((await walker()).area, start.area);
  const [here, there] = [await player.pointOf(start.id), from];
  assert.ok(here.x === there.x || here.y === there.y);
  await mouse.click(there.x, there.y);
  assert.deepEqual((await walker()).area, start.area);
});

test("write: the cursor advances, Backspace takes one letter, and Tab goes to a clue", async () => {
  const { player, scene, now } = await open("crossword", "touch");
  const blanks = scene.gesture.kind === "write" ? scene.gesture.blanks : assert.fail();
  const { clue, squares } = blanks[0] ?? assert.fail();
  const isOpen = (/** @type {string} */ id) => !scene.elements.find((it) => it.id === id)?.glyph;
  const drafts = () => player.puzzle.locator(".drafts text").allTextContents();
  await player.pressPiece(clue);
  assert.ok(await player.puzzle.locator(".prompt input").evaluate((it) => it.matches(":focus")));

  const upTo = squares.findLastIndex(isOpen);
  await keyboard.type("q".repeat(upTo));
  const typed = squares
    .slice(0, upTo)
    .filter(isOpen)
    .map(() => "Q");
  assert.deepEqual(await drafts(), typed);
  await keyboard.type("z");
  assert.equal((await now(squares[upTo] ?? "")).glyph, "Z");

  const { x, y } = await player.pointOf(squares[upTo] ?? "");
  await page.touchscreen.tap(x, y);
  await keyboard.press("Backspace");
  const shown = (/** @type {string} */ id) =>
    player.puzzle.locator(`[data-id="${id}"] text:visible`).allTextContents();
  assert.deepEqual(
    [await shown(squares[upTo] ?? ""), await shown(squares.find(isOpen) ?? "")],
    [[], ["Q"]],
  );

  await player.pressPiece(clue);
  await keyboard.press("Tab");
  assert.ok((await now(blanks[1]?.clue ?? "")).flags.includes("selected"));
});
