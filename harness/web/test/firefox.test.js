// In Firefox, a template of each gesture is solved.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COMMAND, exchange, templates } from "../tools/native.js";
import { DESK, launchFirefox, startStudio } from "./browser.js";
import { Player } from "./player.js";

const [studio, browser] = await Promise.all([startStudio(), launchFirefox()]);
const page = await browser.newPage(DESK);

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
