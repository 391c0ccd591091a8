// A studio on a free port, and a headless Chromium to look at it with.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";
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
 * @param {string | undefined} chosen a path
 * @param {string} name to look for on PATH otherwise
 */
function program(chosen, name) {
  const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, name));
  return chosen ?? onPath?.find((path) => existsSync(path));
}

/** The browser in CHROMIUM, or else the one on PATH. */
export function launchChromium() {
  const executablePath = program(process.env.CHROMIUM, "chromium");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The browser in FIREFOX, or else the one on PATH, driven over WebDriver BiDi. */
export function launchFirefox() {
  const executablePath = program(process.env.FIREFOX, "firefox-esr");
  return firefox.launch({ executablePath, channel: "moz-firefox" });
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
  page.setDefaultTimeout(20_000);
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
