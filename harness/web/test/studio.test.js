import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";
import axe from "axe-core";
import { launchChromium, startStudio, visitAfresh, watchedPage } from "./browser.js";
import { Player } from "./player.js";

/** @import { Page } from "playwright-core" */

const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
const { page, faults } = await watchedPage(browser, studio.url);
const player = new Player(page);

afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser.close();
  studio.stop();
});

/** @param {string} hash */
function visit(hash) {
  return visitAfresh(page, `${studio.url}#${hash}`);
}

/** @param {string} name */
function click(name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/**
 * Whatever reaches past the window's sides, or holds more than it shows.
 * @param {Page} on
 */
function cutOff(on) {
  return on
    .locator("body *:visible:not(svg *, input, .unseen, .map, .map *)")
    .evaluateAll((nodes) =>
      nodes
        .filter((node) => {
          const { left, right } = node.getBoundingClientRect();
          const clips = getComputedStyle(node).overflowX !== "visible";
          return (
            left < 0 || right > innerWidth || (clips && node.scrollWidth > node.clientWidth + 1)
          );
        })
        .map((node) => node.outerHTML.slice(0, 100)),
    );
}

test("a slider moves its chart, the download and the engine", async () => {
  await visit("tune");
  await page.getByRole("radio", { name: "Intrusion" }).check();
  const curve = page.locator(".charts .line");
  const before = await curve.getAttribute("d");
  await page
    .getByRole("slider", { name: "pressure.intrusion.midpoint" })
    .click({ position: { x: 30, y: 15 } });
  await page.locator(`.charts .line:not([d="${before}"])`).waitFor();

  const midpoint = await page.getByRole("spinbutton", { name: "midpoint" }).inputValue();
  assert.ok(Number(midpoint) < 0);
  const [download] = await Promise.all([page.waitForEvent("download"), click("Download TOML")]);
  const saved = readFileSync(await download.path(), "utf8").match(/^midpoint = (.*)$/m);
  assert.equal(Number(saved?.[1]), Number(midpoint));
  const room = await player.puzzle.evaluate(
    (/** @type {import("../src/element.js").PuzzleElement} */ puzzle) =>
      puzzle.send({ do: "room", number: 10 }),
  );
  assert.ok("intrusion" in room && room.intrusion > 0.3);

  await click("Probe with bots");
  // The bots play thousands of puzzles, which a busy machine takes long over.
  await page.locator(".probed .chart").nth(3).waitFor({ timeout: 180_000 });
  // The bots have just played for the probe. Here it only matters what they are given.
  const json = { page: "<p>A report</p>", note: "simulated sessions" };
  await page.route(/bots/, (route) => route.fulfill({ json }), { times: 1 });
  await page.getByRole("link", { name: "Report" }).click();
  const [request] = await Promise.all([
    page.waitForRequest(/bots/),
    click("Let bots play instead"),
  ]);
  assert.equal(request.postDataJSON().toml, readFileSync(await download.path(), "utf8"));
  await page.getByText("simulated sessions").first().waitFor();

  await page.getByRole("link", { name: "Tune" }).click();
  await click("Reset");
  await page.locator(`.charts .line[d="${before}"]`).waitFor();
  assert.equal(await page.locator(".probed .chart").count(), 0);
  await page.getByRole("link", { name: "Report" }).click();
  await page.getByText("The tuning has changed").waitFor();
  assert.ok(await page.locator("iframe").isHidden());
});

test("a refused value shows its range, and the old one stays", async () => {
  await visit("tune");
  await page.getByRole("radio", { name: "Levels" }).check();
  const field = page.getByRole("spinbutton", { name: "damage step" });
  await field.fill("2");
  await field.press("Enter");
  await page.getByText("must be from 0 to 0.9, not 2").waitFor();
  assert.equal(await field.inputValue(), "0.5");
});

test("a dungeon is walked by its map, which is legible at 40 rooms, and played to its end", async () => {
  await visit("play?rooms=40&seed=1&theme=pirate");
  await player.view();
  await page.locator(".map .not-entered").first().click();
  await page.getByText("Finish this room first.").waitFor();
  for (let rooms = 1; rooms < 6; ) {
    await player.send({ do: "skip" });
    const { dungeon } = await player.view();
    const isStage = dungeon && dungeon.stage < dungeon.stages;
    await page
      .locator(isStage ? ".onward button" : ".map .open")
      .first()
      .click();
    rooms = (await player.view()).dungeon?.room ?? assert.fail();
  }
  const cramped = await page.locator(".map button").evaluateAll((rooms) =>
    rooms.filter((it) => {
      const isSmall = Number.parseFloat(getComputedStyle(it).fontSize) < 12 || it.clientHeight < 24;
      return isSmall || it.scrollHeight > it.clientHeight + 1;
    }),
  );
  assert.deepEqual(cramped, []);
  const [map, here] = await Promise.all(
    [".map", ".map .here"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(map && here && here.y >= map.y && here.y + here.height <= map.y + map.height);

  await visit("play?rooms=4&seed=1&theme=pirate");
  await page.getByRole("switch", { name: "Free hints" }).check();
  while (!(await player.solve()).dungeon?.finished)
    await page.locator(".onward button").first().click();
  await player.puzzle.getByText("You have escaped.").waitFor();
});

test("what a failed room cost stays on the screen, and clues go in the journal", async () => {
  await visit("play?rooms=20&seed=1&theme=ruins");
  let view = await player.view();
  while (view.dungeon?.journal.length === 0) {
    await player.send({ do: "skip" });
    await player.send({ do: "enter" });
    view = await player.view();
  }
  await page.getByText("Journal", { exact: true }).waitFor();
  while (typeof view.seconds_left !== "number") {
    await player.send({ do: "skip" });
    await player.send({ do: "enter" });
    view = await player.view();
  }
  await player.send({ do: "wait", seconds: 100_000 });
  assert.equal((await player.view()).status, "failed");
  assert.match(await player.puzzle.locator(".messages").innerText(), /It costs you \d+/);
});

test("the level is chosen before play, and a dealt puzzle says why and leads to the next", async () => {
  await visit("gallery");
  await page.getByText("It takes effect at the next").first().waitFor();
  await page.getByRole("radio", { name: "hard" }).check();
  await page.getByRole("link", { name: "Deal me a puzzle" }).click();
  const { tier, code } = await player.view();
  await page.getByText(`Tier ${tier} was dealt for the hard level`).waitFor();
  await player.send({ do: "skip" });
  await page.locator(".onward button").first().click();
  await player.puzzle.locator('.card[data-status="playing"]').waitFor();
  assert.notEqual((await player.view()).code, code);
  assert.match(page.url(), /deal=/);
});

test("a dungeon's link opens the same one, whatever level and theme are set", async () => {
  const opened = async () => {
    const { code, template, tier, dungeon } = await player.view();
    return { code, template, tier, quest: dungeon?.quest };
  };
  await visit("gallery");
  await page.getByRole("radio", { name: "hard" }).check();
  await page.goto(`${studio.url}#play?rooms=8&seed=5&theme=pirate`);
  await player.view();
  await page.getByRole("radio", { name: "lab" }).check();
  const [shared, link] = [await opened(), await page.getByLabel("Share link").inputValue()];

  await visit("gallery");
  await page.getByRole("radio", { name: "relaxed" }).check();
  await click("Lock");
  await click("Lock it");
  await page.goto(link);
  assert.deepEqual(await opened(), shared);
  assert.ok(await page.getByRole("radio", { name: "relaxed" }).isChecked());
  await visit("play?rooms=8&seed=5&theme=pirate");
  assert.notEqual((await opened()).tier, shared.tier);
});

test("hints highlight, typing fills a cell, and undo takes it back", async () => {
  await visit("play?template=sudoku&tier=2&seed=1");
  const { scene } = await player.view();
  await click("hint");
  await player.puzzle.locator("g.highlights > *").first().waitFor();

  const cell = scene.elements.find(({ actions }) => actions.length > 0)?.id;
  const shown = async () => (await player.view()).scene.elements.find(({ id }) => id === cell);
  await player.puzzle.locator(`[data-piece="${cell}"]`).focus();
  await page.keyboard.press("Alt+Digit3");
  assert.equal((await shown())?.marks, "3");
  await page.keyboard.press("2");
  assert.equal((await shown())?.glyph, "2");
  await page.keyboard.press("Control+z");
  assert.equal((await shown())?.glyph, undefined);
});

test("a share link opens the same puzzle, and a broken one says why", async () => {
  await visit("play?template=gears&tier=4&theme=lab");
  const { scene } = await player.view();
  await visit(new URL(await page.getByLabel("Share link").inputValue()).hash.slice(1));
  assert.deepEqual((await player.view()).scene, scene);

  await visit("play?template=<img src=x>");
  await player.puzzle.getByText('there is no template "<img src=x>"').waitFor();
});

test("the pickers and assists reach the engine", async () => {
  await visit("play?template=mirrors&tier=7&seed=1");
  assert.ok((await player.view()).seconds_left);
  await page.getByRole("switch", { name: "No timer" }).check();
  assert.equal((await player.view()).seconds_left, undefined);

  await page.getByRole("radio", { name: "relaxed" }).check();
  await click("Lock");
  await click("Lock it");
  await page.getByRole("button", { name: "Locked" }).waitFor();
  await click("Next preset");
  await page.locator(".tag", { hasText: "HARD" }).waitFor();

  const paper = () => player.puzzle.locator(".card").evaluate((card) => card.getAttribute("style"));
  const plain = await paper();
  await page.getByRole("radio", { name: "tower" }).check();
  await player.view();
  assert.notEqual(await paper(), plain);
});

test("a dropped file of events becomes the report", async () => {
  await visit("report");
  const drop = async (/** @type {string} */ text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "play.jsonl"));
      return transfer;
    }, text);
    await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  };
  const solve = {
    v: 1,
    at: 9,
    event: "solve",
    puzzle: 1,
    template: "gears",
    genre: "mechanical",
    tier: 2,
    seconds: 9,
    moves: 2,
    wrong: 0,
    hints: 0,
  };
  await drop(`${JSON.stringify(solve)}\r\n`);
  await page.frameLocator("iframe").getByText("gears").first().waitFor();
  await drop("no,events\n");
  await page.getByText("holds no events").waitFor();
});

test("no view is cut off at any width, or breaks a rule of accessibility", async () => {
  for (const [hash, ready] of /** @type {const} */ ([
    ["gallery", ".templates[aria-busy=false]"],
    ["play?template=balance&tier=10&seed=1", ".target"],
    ["play?rooms=8&seed=1&theme=tower", ".map svg"],
    ["tune", ".chart"],
    ["report", ".drop"],
  ])) {
    await visit(hash);
    await page.locator(ready).first().waitFor();
    for (const width of [390, 985, 1204, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      assert.deepEqual(await cutOff(page), [], `${hash} at ${width}`);
    }
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate(`${axe.source}; axe.run({ exclude: [".thumb"] })`);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${hash}: ${id} in ${nodes[0]?.html}`),
      [],
    );
  }
});
