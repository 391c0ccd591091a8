// A studio on a free port, and a headless Chromium to look at it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { COMMAND } from "../tools/native.js";

export async function startStudio(port = "0") {
  const [program, ...args] = [...COMMAND, "studio", "--port", port, "--format", "json"];
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: String(JSON.parse(line).url), stop: () => child.kill() && once(child, "exit") };
}

/**
 * Loads a page as someone who has never been there.
 * @param {import("playwright-core").Page} page
 * @param {string} url
 */
export async function visitAfresh(page, url) {
  await page.goto(new URL("icon.svg", url).href);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase("puzzlewright").onsuccess = resolve;
      }),
  );
  await page.goto(url);
}

/**
 * Loads a page that has the element and nothing else, with the studio's server for its engine.
 * @param {import("playwright-core").Page} page
 * @param {string} studio its address
 * @param {{ direction?: string, words?: object }} options
 */
export async function visitBareElement(page, studio, { direction = "ltr", words = {} } = {}) {
  const body = `<!doctype html><html dir="${direction}"><meta charset="utf-8">
    <link rel="icon" href="icon.svg"><puzzlewright-puzzle></puzzlewright-puzzle>
    <script type="module">
      import { PuzzleElement } from "./element/puzzle.js";
      import { newEngine } from "./server.js";
      customElements.define("puzzlewright-puzzle", PuzzleElement);
      PuzzleElement.connect = async () => newEngine();
      PuzzleElement.words = ${JSON.stringify(words)};
    </script>`;
  const address = new URL("bare.html", studio).href;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(address);
  await page.unroute(address);
}

/**
 * @param {string | undefined} chosen a path
 * @param {string} name to look for on PATH otherwise
 */
export function program(chosen, name) {
  const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, name));
  return chosen ?? onPath?.find((path) => existsSync(path));
}

/** The browser in CHROMIUM, or else the one on PATH. */
export function launchChromium() {
  const executablePath = program(process.env.CHROMIUM, "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const DESK = { viewport: { width: 1366, height: 657 } };

/**
 * A page that collects, as faults, its errors and any request that leaves `origin`.
 * @param {import("playwright-core").Browser} browser
 * @param {string} origin
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function watchedPage(browser, origin, options = {}) {
  const page = await browser.newPage({ ...DESK, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    // A refusal is logged as a failed load, and the tests that cause one look at what is shown.
    const isFault = message.type() === "error" && !message.text().includes("status of 4");
    if (isFault) faults.push(message.text());
  });
  page.on("request", (request) => request.url().includes(origin) || faults.push(request.url()));
  return { page, faults };
}
