// Photographs each view of the studio into a folder, at the widths in the other arguments.

import { join } from "node:path";
import { launchChromium, startStudio } from "../test/browser.js";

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
await browser.close();
studio.stop();
