// Play is never lost, by accident or by leaving.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium, PHONE, startStudio, visitAfresh, watchedPage } from "./browser.js";
import { Player } from "./player.js";

/** @import { Request } from "#protocol" */

let studio = await startStudio();
const browser = await launchChromium();
const { page } = await watchedPage(browser, studio.url, PHONE);
const player = new Player(page);

after(async () => {
  await browser.close();
  await studio.stop();
});

const visit = (/** @type {string} */ hash) => visitAfresh(page, `${studio.url}#${hash}`);
const control = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });

const send = (/** @type {Request} */ request) => player.send(request);

/** The puzzle on show, once all that has happened is kept. */
async function kept() {
  const { puzzle, template, counters, status, dungeon } = await player.view();
  return { puzzle, template, counters, status, room: dungeon?.room };
}

async function makeAMove() {
  const { scene } = await player.view();
  await send({ do: "act", action: scene.elements.flatMap(({ actions }) => actions)[0] ?? "" });
  const now = await kept();
  assert.ok(now.counters.moves > 0);
  return now;
}

test("a puzzle, the lock, the assists and the tuning outlast a reload, Tune, Back and the server", async () => {
  await visit("play?template=sudoku&tier=5&seed=1");
  await page.getByRole("radio", { name: "relaxed" }).check();
  await control("Lock").click();
  await control("Lock it").click();
  await page.getByRole("switch", { name: "No timer" }).check();
  const before = await makeAMove();

  await page.getByRole("link", { name: "Tune" }).click();
  await page.getByRole("radio", { name: "Levels" }).check();
  const field = page.getByRole("spinbutton", { name: "damage step" });
  await field.fill("0.2");
  await Promise.all([page.waitForResponse(/engine/), field.press("Enter")]);
  await page.getByRole("link", { name: "Play" }).click();
  assert.deepEqual(await kept(), before);

  await page.goto(`${studio.url}#play?template=maze&tier=2&seed=1`);
  await player.view("maze");
  await page.goBack();
  await player.view("sudoku");
  assert.deepEqual(await kept(), before);

  await studio.stop();
  studio = await startStudio(new URL(studio.url).port);
  assert.equal((await makeAMove()).counters.moves, 2);

  await page.reload();
  assert.equal((await kept()).counters.moves, 2);
  assert.ok(await control("Locked").isDisabled());
  assert.ok(await page.getByRole("radio", { name: "relaxed" }).isChecked());
  assert.ok(await page.getByRole("switch", { name: "No timer" }).isChecked());
  assert.deepEqual(await send({ do: "hit", damage: 100 }), { taken: 80, events: [] });
  await page.getByRole("link", { name: "Tune" }).click();
  await page.getByRole("radio", { name: "Levels" }).check();
  assert.equal(await field.inputValue(), "0.2");
});

test("an unfinished word and a whole stroke outlast a reload", async () => {
  await visit("play?template=crossword&tier=4&seed=7");
  await player.view();
  await page.keyboard.type("qq");
  await player.view();
  const drafts = () => player.puzzle.locator(".drafts text").allTextContents();
  const typed = await drafts();
  await page.reload();
  await player.view();
  assert.ok(typed.length > 0);
  assert.deepEqual(await drafts(), typed);

  await page.goto(`${studio.url}#play?template=nonogram&tier=4&seed=7`);
  const { scene } = await player.view("nonogram");
  await player.drag(await player.pointOf("r1c1"), await player.pointOf("r1c4"));
  assert.equal((await kept()).counters.moves, 4);
  await page.reload();
  await player.view();
  await control("undo").click();
  assert.deepEqual((await player.view()).scene, scene);
});

test("a double click submits once, and Restart can be undone", async () => {
  await visit("play?template=liars&tier=5&seed=1");
  const { elements } = (await player.view()).scene;
  for (const [action = ""] of elements
    .map((it) => it.actions ?? [])
    .filter((it) => it.length > 1)) {
    await send({ do: "act", action });
  }
  await control("submit").dblclick();
  assert.equal((await player.view()).counters.wrong, 1);

  await visit("play?template=sudoku&tier=2&seed=1");
  await makeAMove();
  const { scene } = await player.view();
  await control("restart").dblclick();
  assert.notDeepEqual((await player.view()).scene, scene);
  await control("undo").click();
  assert.deepEqual((await player.view()).scene, scene);
});

test("a dungeon outlasts a reload, and is not replaced without asking", async () => {
  await visit("play?rooms=4&seed=1");
  await player.view();
  await send({ do: "skip" });
  await page.locator(".onward button").first().dblclick();
  const before = await kept();
  assert.equal(before.room, 2);
  await page.reload();
  assert.deepEqual(await kept(), before);

  await page.goto(`${studio.url}#play?rooms=4&seed=2`);
  await control("Keep playing").click();
  await page.waitForURL(/seed=1/);
  assert.deepEqual(await kept(), before);
});

test("no hint moves a control, each is in view, and Simplify and Skip ask first", async () => {
  await visit("play?template=pipes&tier=5&seed=1");
  const before = await makeAMove();
  await page.evaluate(() => scrollTo(0, 0));
  const places = () =>
    Promise.all([control("hint"), player.puzzle.locator(".stage")].map((it) => it.boundingBox()));
  const first = await places();
  for (const rung of [1, 2, 3]) {
    await control("hint").dblclick();
    const message = player.puzzle.locator(".hint", { hasText: `Hint ${rung}` });
    const box = await message.boundingBox();
    assert.match(await message.innerText(), new RegExp(`${12 - rung} hints left`));
    assert.ok(box && box.y >= 0 && box.y + box.height <= 720);
    assert.deepEqual(await places(), first);
  }
  for (const verb of ["simplify", "skip"]) {
    await control(verb).dblclick();
    await control("Keep playing").click();
    assert.deepEqual(await kept(), before);
  }
  await control("simplify").click();
  await page.getByRole("dialog").getByRole("button", { name: "simplify" }).click();
  await player.puzzle.getByText("0 moves").waitFor();
});

test("the screen says that time ran out, and boasts of no answer that was shown", async () => {
  await visit("play?template=light&tier=7&seed=1");
  await player.view();
  await send({ do: "wait", seconds: 100_000 });
  await player.puzzle.getByText("Failed", { exact: true }).waitFor();
  assert.ok(await player.puzzle.getByText("Time ran out").isVisible());

  await visit("play");
  await player.view();
  await send({ do: "hint", rung: 4 });
  await control("Play it").click();
  await player.puzzle.getByText("with the answer in hand").waitFor();
});

test("several files of events make one report, while other uploads stall", async () => {
  const { hostname, port, host } = new URL(studio.url);
  const stalled = Array.from({ length: 6 }, () => connect(Number(port), hostname));
  for (const socket of stalled) {
    socket.write(`POST /api/report HTTP/1.1\r\nHost: ${host}\r\nContent-Length: 9000\r\n\r\n{`);
  }
  await visit("report");
  const folder = mkdtempSync(join(tmpdir(), "events-"));
  const files = ["gears", "maze"].map((template, at) => {
    const event = {
      v: 1,
      at: 0,
      event: "puzzle-start",
      puzzle: 1,
      template,
      genre: "logic",
      tier: 2,
    };
    const path = join(folder, `${template}.jsonl`);
    writeFileSync(path, `\ufeff${JSON.stringify(event)}`, at === 0 ? "utf8" : "utf16le");
    return path;
  });
  await page.locator("input[type=file]").setInputFiles(files);
  await page.getByText("every line was read").waitFor();
  for (const template of ["gears", "maze"]) {
    await page.frameLocator("iframe").getByText(template).first().waitFor();
  }
  for (const socket of stalled) socket.destroy();
});
