// What the element shows, sounds and says of what has happened.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launchChromium, PHONE, startStudio, watchedPage } from "./browser.js";
import { Player } from "./player.js";

/** @import { PuzzleElement } from "../src/element.js" */

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
const { page, faults } = await watchedPage(browser, studio.url, PHONE);
const player = new Player(page);

await page.addInitScript(() => {
  /** @type {number[]} */
  const pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    pitches.push(this.frequency.value);
    start.call(this, when);
  };
  Object.assign(window, { pitches });
});
await page.goto(`${studio.url}#play?template=sudoku&tier=1`);
await player.view();

afterEach(async () => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual(faults.splice(0), []);
});
after(async () => {
  await browser.close();
  studio.stop();
});

/** @returns {Promise<number[]>} the notes that have been played since it was last asked */
const heard = () => page.evaluate("pitches.splice(0)");
const named = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
const oneSlideFromSolved = () =>
  player.send({ do: "start", template: "sliding", text: "2x2:1,2,0,3" });

/**
 * Plays an action, and tells what was moving when each frame was drawn, until it had its reply.
 * @param {string} action
 */
function watch(action) {
  return player.puzzle.evaluate(async (/** @type {PuzzleElement} */ puzzle, action) => {
    const before = puzzle.view;
    /** @type {{ moving: unknown[], isShown: boolean }[]} */
    const frames = [];
    let isAnswered = false;
    puzzle.send({ do: "act", action }).then(() => {
      isAnswered = true;
    });
    do {
      await new Promise(requestAnimationFrame);
      const moving = puzzle.shadowRoot?.getAnimations().map(({ effect }) => {
        const { target } = /** @type {KeyframeEffect} */ (effect);
        return (
          target?.closest("[data-id]")?.getAttribute("data-id") ?? target?.parentElement?.className
        );
      });
      frames.push({ moving: moving ?? [], isShown: puzzle.view !== before });
    } while (!isAnswered);
    return frames;
  }, action);
}

test("a win is celebrated with a rising tune and confetti, unless motion is reduced", async () => {
  await oneSlideFromSolved();
  await heard();
  assert.deepEqual(
    (await watch("slide 3")).flatMap(({ moving }) => moving),
    [],
  );
  const tune = (await heard()).filter((pitch) => [523, 659, 784, 1047].includes(pitch));
  assert.deepEqual(tune.slice(0, 4), [523, 659, 784, 1047]);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await oneSlideFromSolved();
  const { moving = [] } = (await watch("slide 3")).at(-1) ?? {};
  assert.ok(moving.includes("tile3") && moving.includes("confetti"));
});

test("audio cues say where a piece went, and Sound turns it all off", async () => {
  await page.getByRole("switch", { name: "Audio cues" }).check();
  await player.send({ do: "start", template: "sliding", text: "2x2:1,0,3,2" });
  await heard();
  const reply = await player.send({ do: "act", action: "slide 1" });
  const cues =
    "effects" in reply
      ? (reply.effects ?? []).flatMap((it) => ("pitch_hz" in it ? it.pitch_hz : []))
      : [];
  assert.ok(cues.length > 0);
  assert.deepEqual((await heard()).slice(-cues.length), cues);

  await named("sound").click();
  await player.send({ do: "act", action: "slide 1" });
  assert.deepEqual(await heard(), []);
  await named("sound").click();
  await page.getByRole("switch", { name: "Audio cues" }).uncheck();
});

test("a shot flies before its result is shown", async () => {
  await player.send({ do: "start", template: "trajectory", tier: 2, seed: 1 });
  const [shot = ""] = await player.plan();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const frames = await watch(shot);
  const isBall = (/** @type {unknown} */ id) => String(id).startsWith("ball");
  assert.ok(frames.some(({ moving, isShown }) => moving.some(isBall) && !isShown));
});

test("water flows to its new level", async () => {
  await player.send({ do: "start", template: "fluids", tier: 2, seed: 1 });
  const [action = ""] = await player.plan();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const { moving = [] } = (await watch(action)).at(-1) ?? {};
  assert.ok(moving.some((id) => String(id).startsWith("water")));
});

test("an answer that cannot be read is refused in a player's words", async () => {
  // Only a game's own template asks for the answer box, so this lends one to a sequence.
  await player.on("", ({ engine }) => {
    const { ask } = engine;
    engine.ask = async (/** @type {{ do: string }} */ request) => {
      engine.ask = ask;
      const reply = await ask(request);
      return { ...reply, scene: { ...reply.scene, input: { alphabet: "0123456789" } } };
    };
  });
  await player.send({ do: "start", template: "sequence", tier: 2, seed: 1 });
  await player.press(".answer input");
  await page.keyboard.insertText("??");
  await page.keyboard.press("Enter");
  assert.doesNotMatch(await player.puzzle.locator(".fault").innerText(), /`|action/);
});

test("an idle player is shown one place to start, and told how to play", async () => {
  await player.send({ do: "start", template: "sudoku", tier: 5, seed: 1 });
  await player.send({ do: "wait", seconds: 31 });
  assert.equal(await player.puzzle.locator("g.highlights > *").count(), 1);
  await player.puzzle.locator(".messages").getByText("Press a place, and then a key").waitFor();
});
