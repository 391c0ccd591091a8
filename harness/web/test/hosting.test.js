// The element in other people's pages, and in other people's languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import { ENGLISH } from "../src/element/words.js";
import { launchChromium, PHONE, startStudio, visitBareElement, watchedPage } from "./browser.js";
import { Player } from "./player.js";

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
const { page, faults } = await watchedPage(browser, studio.url, PHONE);
const player = new Player(page, "touch");

afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  studio.stop();
});

test("right to left, its own words are the page's, and the board is not mirrored", async () => {
  const fixed = Object.entries(ENGLISH).filter(([, words]) => typeof words === "string");
  const words = Object.fromEntries(fixed.map(([key], at) => [key, `كلمة ${at}`]));
  await visitBareElement(page, studio.url, { direction: "rtl", words });
  await player.send({ do: "start", template: "sudoku", tier: 1, seed: 1 });
  await player.view();
  const own = player.puzzle.locator(".toolbar button, .tools button:visible, summary, .how");
  for (const shown of await own.allInnerTexts()) assert.match(shown, /^كلمة \d+$/);

  const left = async (/** @type {string} */ selector) =>
    (await player.puzzle.locator(selector).boundingBox())?.x ?? assert.fail(selector);
  assert.ok((await left('[value="hint"]')) > (await left('[value="skip"]')));
  assert.ok((await left('[data-id="r1c1"]')) < (await left('[data-id="r1c2"]')));
  assert.equal((await player.solve()).status, "solved");
  await player.puzzle.getByText(words.solved ?? "", { exact: true }).waitFor();
});

for (const [language, pack, letter] of /** @type {const} */ ([
  ["German", "packs/german.pack", /[äöüß]/],
  ["Spanish", "packs/spanish.pack", /ñ/],
  ["Russian", "../../../puzzle-gen/tests/packs/russian.pack", /[а-я]/],
])) {
  test(`a game's words in ${language} are typed in their own letters`, async () => {
    await visitBareElement(page, studio.url);
    const text = readFileSync(new URL(pack, import.meta.url), "utf8");
    assert.ok("words" in (await player.send({ do: "words", pack: text })));
    for (const template of ["crossword", "anagram"]) {
      for (let seed = 1; ; seed++) {
        assert.ok(seed < 20, `no ${template} has ${letter}`);
        const opened = await player.send({ do: "start", template, tier: 2, seed });
        assert.ok("counters" in opened, JSON.stringify(opened));
        if (letter.test((await player.plan()).join())) break;
      }
      const { status, counters } = await player.solve();
      assert.deepEqual([template, status, counters.wrong], [template, "solved", 0]);
    }
  });
}

test("an engine that cannot start is not a blank", async () => {
  await visitBareElement(page, studio.url);
  await player.on("", (puzzle) => {
    puzzle.constructor.connect = () => Promise.reject(new Error("cannot load the engine"));
    puzzle.setAttribute("template", "sudoku");
  });
  await player.puzzle.getByText("cannot load the engine").waitFor();
});

test("the clock runs inside a fixed overlay, and stops when that is hidden", async () => {
  await page.clock.install();
  await visitBareElement(page, studio.url);
  await player.send({ do: "start", template: "sudoku", tier: 1, seed: 2 });
  await page.clock.pauseAt(Date.now() + 60_000);
  const secondsAfter = async (/** @type {string} */ style) => {
    await player.puzzle.evaluate((puzzle, style) => {
      const overlay = document.body.appendChild(document.createElement("div"));
      overlay.style.cssText = style;
      overlay.append(puzzle);
    }, style);
    await page.clock.runFor(1000);
    const reply = await player.send({ do: "look" });
    return ("counters" in reply && reply.elapsed_seconds) || 0;
  };
  const shown = await secondsAfter("position: fixed; inset: 0");
  assert.equal(await secondsAfter("position: fixed; inset: 0; display: none"), shown);
  assert.equal(await secondsAfter("position: fixed; inset: 0"), shown + 1);
});
