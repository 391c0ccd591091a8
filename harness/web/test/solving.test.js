// Every template is solved by its own gesture, with each kind of hands.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { templates } from "../tools/native.js";
import {
  DESK,
  launchChromium,
  PHONE,
  startStudio,
  visitBareElement,
  watchedPage,
} from "./browser.js";
import { Player } from "./player.js";

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);

after(async () => {
  await browser.close();
  studio.stop();
});

test("every template is solved", { concurrency: true }, async (context) => {
  const ways = /** @type {const} */ ([
    ["mouse", DESK, 2],
    ["keys", DESK, 1],
    ["touch", PHONE, 1],
  ]);
  const solveAll = (/** @type {typeof ways[number]} */ [hands, screen, tier]) =>
    context.test(`by ${hands}`, { concurrency: false }, async (context) => {
      const { page, faults } = await watchedPage(browser, studio.url, screen);
      const player = new Player(page, hands);
      await visitBareElement(page, studio.url);
      for (const { id } of templates()) {
        await context.test(id, async () => {
          await player.send({ do: "start", template: id, tier, seed: 1 });
          assert.equal((await player.view(id)).tier, tier);
          const { status, counters } = await player.solve();
          assert.deepEqual([status, counters.wrong, faults.splice(0)], ["solved", 0, []]);
          assert.ok(await player.puzzle.locator(".result").getByText("Solved").isVisible());
        });
      }
    });
  await Promise.all(ways.map(solveAll));
});
