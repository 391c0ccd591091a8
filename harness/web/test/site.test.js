// The static site and the element in WebAssembly, from a subfolder of a plain file server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { streaks } from "../../studio/site/days.js";
import { COMMAND, exchange } from "../tools/native.js";
import { CHROMIUM, DESK, serveFiles } from "./browser.js";
import { Player } from "./player.js";

/** @import { Page } from "playwright-core" */

const TODAY = "2027-03-01";
const home = mkdtempSync(join(tmpdir(), "puzzlewright-"));
const folder = join(home, "games/puzzles");
execFileSync(process.execPath, [
  fileURLToPath(new URL("../tools/site.js", import.meta.url)),
  folder,
]);
const { origin, stop } = await serveFiles(home);
after(() => {
  stop();
  rmSync(home, { recursive: true });
});

/**
 * Starts a browser on someone's profile, and closes it.
 * @template Result
 * @param {string} who
 * @param {(page: Page, player: Player) => Promise<Result>} work
 */
async function browse(who, work) {
  const options = { ...CHROMIUM, ...DESK, baseURL: `${origin}/games/puzzles/` };
  const browser = await chromium.launchPersistentContext(join(home, who), {
    ...options,
    reducedMotion: "reduce",
  });
  try {
    const page = await browser.newPage();
    await page.clock.setFixedTime(`${TODAY}T12:00`);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.ok() || faults.push(response.url()));
    const result = await work(page, new Player(page));
    assert.deepEqual(faults, []);
    return result;
  } finally {
    await browser.close();
  }
}

/** @param {Player} player */
async function standing(player) {
  const { code, counters, status, dungeon, scene } = await player.view();
  return { code, counters, status, room: dungeon?.room, scene };
}

test("a daily and a dungeon outlast the browser, and their links open the same for a friend", async () => {
  const week = JSON.parse(readFileSync(join(folder, "week.json"), "utf8"));
  const start = { do: "start", ...week.monday_to_sunday[0], seed: week.series, daily: TODAY };
  // The plan comes from the native engine, since a shown answer keeps no streak.
  /** @type {{ code?: string, hint?: { actions: string[] } }[]} */
  const [native, help] = exchange([...COMMAND, "serve"], [start, { do: "hint", rung: 4 }]);
  const [first = "", ...rest] = help?.hint?.actions ?? [];

  const left = await browse("player", async (page, player) => {
    await page.goto("#daily");
    await player.play(first, (await player.view()).scene);
    const [daily, dailyLink] = [await standing(player), page.url()];
    assert.deepEqual([daily.code, daily.counters.moves > 0], [native?.code, true]);

    await page.goto("#play?rooms=4&seed=1");
    await page.locator(".map .here").waitFor();
    const entrance = await standing(player);
    assert.equal((await player.solve()).status, "solved");
    await page.locator(".onward button:visible").first().click();
    await page.getByText("Room 2 of 4").waitFor();
    return { daily, dailyLink, entrance, room: await standing(player), dungeonLink: page.url() };
  });

  await browse("player", async (page, player) => {
    await page.goto("#daily");
    assert.deepEqual(await standing(player), left.daily);
    for (const action of rest) await player.play(action, (await player.view()).scene);
    await page.getByText("Streak 1 · Best 1").waitFor();
    await page.getByRole("link", { name: "Play" }).click();
    await page.getByText("Room 2 of 4").waitFor();
    assert.deepEqual(await standing(player), left.room);
  });

  await browse("friend", async (page, player) => {
    await page.goto(left.dungeonLink);
    assert.deepEqual(await standing(player), left.entrance);
    await page.goto(left.dailyLink);
    await page.getByText("Streak 0").waitFor();
    assert.equal((await player.view()).code, left.daily.code);
    assert.equal((await player.solve()).status, "solved");
    assert.match((await page.locator(".streak").textContent()) ?? "", /Solved 0/);
  });
});

test("the element plays today's puzzle of a type that is defined at run time", async () => {
  const toml = `id = "diagonal"
    title = "Diagonal Squares"
    sizes = [4, 4, 4, 5, 5, 5, 6, 6, 7, 7]
    givens = "many"
    [[rules]]
    kind = "different"
    in = ["rows", "columns", "diagonals"]
    says = "Put 1 to {size} in every row, column and long diagonal."`;
  const page = `<!doctype html><link rel="icon" href="icon.svg"><script type="module" src="element.js"></script>
    <puzzlewright-puzzle daily tier="3" definition='${toml}'></puzzlewright-puzzle>`;
  writeFileSync(join(folder, "own.html"), page);
  const start = { do: "start", template: "diagonal", tier: 3, daily: TODAY };
  /** @type {{ code?: string }[]} */
  const [, native] = exchange([...COMMAND, "serve"], [{ do: "define", toml }, start]);

  await browse("maker", async (page, player) => {
    await page.goto("own.html");
    assert.equal((await player.view("diagonal")).code, native?.code);
    assert.equal((await player.solve()).status, "solved");
  });
});

test("a streak lasts through today, and a day that was solved late breaks it", () => {
  const days = ["2027-02-24", "2027-02-25", "2027-02-26", "2027-02-28", "2027-03-01"];
  /** @type {import("../../studio/site/days.js").Solved} */
  const solved = {
    ...Object.fromEntries(days.map((day) => [day, "on time"])),
    "2027-02-27": "late",
  };
  assert.deepEqual(streaks(solved, "2027-03-02"), { current: 2, best: 3 });
  assert.deepEqual(streaks(solved, "2027-03-03"), { current: 0, best: 3 });
});
