// Photographs each view of the studio into a folder, at the widths in the other arguments, and
// some boards on a phone.

import { join } from "node:path";
import { launchChromium, PHONE, startStudio } from "../test/browser.js";
import { Hands } from "../test/hands.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, name: string) => Promise<void>} */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {Record<string, [string, (page: Page) => Promise<unknown>]>} */
const VIEWS = {
  gallery: ["gallery", (page) => page.waitForSelector(".templates[aria-busy=false]")],
  play: [
    "play?template=mirrors&tier=5&seed=3&theme=tower",
    (page) => click(page, "hint").then(() => page.waitForSelector(".hint")),
  ],
  dungeon: ["play?rooms=8&seed=1&theme=pirate", (page) => page.waitForSelector(".map svg")],
  tune: ["tune", (page) => page.waitForSelector(".chart")],
  report: [
    "report",
    (page) =>
      click(page, "Let bots play instead").then(() => page.waitForSelector("iframe[style]")),
  ],
};

const BOARDS = [
  "template=sudoku&tier=4",
  "template=pipes&tier=5&theme=lab",
  "template=crossword&tier=5",
  "template=sokoban&tier=5&theme=pirate",
];

const [folder = ".", ...widths] = process.argv.slice(2);
const [studio, browser] = await Promise.all([startStudio(), launchChromium()]);
for (const width of widths.map(Number)) {
  for (const [name, [hash, prepare]] of Object.entries(VIEWS)) {
    const page = await browser.newPage({ viewport: { width, height: width < 600 ? 1500 : 900 } });
    await page.goto(`${studio.url}#${hash}`);
    await prepare(page);
    await page.screenshot({ path: join(folder, `${name}-${width}.png`) });
    await page.close();
  }
}

const phone = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
const pictures = [];
for (const board of BOARDS) {
  await phone.goto(`${studio.url}#play?${board}&seed=1`);
  await new Hands(phone).view(new URLSearchParams(board).get("template") ?? undefined);
  const picture = await phone.locator("puzzlewright-puzzle").screenshot();
  pictures.push(`<img src="data:image/png;base64,${picture.toString("base64")}">`);
}
const sheet = await browser.newPage();
const style = "display: inline-flex; gap: 12px; padding: 12px; background: #12141b";
await sheet.setContent(`<div style="${style}">${pictures.join("")}</div>`);
await sheet.locator("div").screenshot({ path: join(folder, "boards.png") });
await browser.close();
studio.stop();
