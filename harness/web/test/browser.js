// A studio on a free port, and a headless Chromium to look at it with.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

export { startStudio } from "../tools/native.js";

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
export const CHROMIUM = {
  executablePath: program(process.env.CHROMIUM, "chromium"),
  args: ["--disable-gpu", "--disable-quic"],
};

export function launchChromium() {
  return chromium.launch(CHROMIUM);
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

/**
 * A plain file server on a free port.
 * @param {string} folder
 */
export async function serveFiles(folder) {
  /** @type {Record<string, string>} */
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const server = createServer(async ({ url = "" }, response) => {
    const path = url.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(path)] ?? "" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${/** @type {{ port: number }} */ (server.address()).port}`;
  return { origin, stop: () => server.close().closeAllConnections() };
}
