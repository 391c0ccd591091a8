// In Firefox, a template of each gesture is solved.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { COMMAND, exchange, templates } from "../tools/native.js";
import { DESK, program, startStudio } from "./browser.js";
import { Player } from "./player.js";

// Playwright drives only its own build of Firefox.
const [studio, browser] = await Promise.all([
  startStudio(),
  puppeteer.launch({
    browser: "firefox",
    executablePath: program(process.env.FIREFOX, "firefox-esr"),
    defaultViewport: DESK.viewport,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  }),
]);
const page = /** @type {import("playwright-core").Page} */ (
  /** @type {unknown} */ (await browser.newPage())
);

after(async () => {
  await browser.close();
  studio.stop();
});

const starts = templates().map(({ id }) => ({ do: "start", template: id, tier: 1, seed: 1 }));
/** @type {import("#protocol").PuzzleView[]} */
const views = exchange([...COMMAND, "serve"], starts);
const byGesture = new Map(views.reverse().map((it) => [it.scene.gesture.kind, it.template]));

for (const [gesture, template] of byGesture) {
  test(`${gesture}: ${template}`, async () => {
    const player = new Player(page, gesture === "move" ? "keys" : "mouse");
    await page.goto(`${studio.url}#play?template=${template}&tier=1&seed=1`);
    await player.view(template);
    const { status, counters } = await player.solve();
    assert.deepEqual([status, counters.wrong], ["solved", 0]);
  });
}
