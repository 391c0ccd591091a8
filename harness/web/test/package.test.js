import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Engine, EVERYTHING, LOGIC } from "puzzlewright";
import { createServer as createVite } from "vite";
import { templates } from "../tools/native.js";
import { launchChromium, serveFiles, watchedPage } from "./browser.js";
import { Player } from "./player.js";

const home = fileURLToPath(new URL("..", import.meta.url));

/** @param {URL | string} module */
function gzipped(module) {
  return gzipSync(readFileSync(module), { level: 9 }).length;
}

// The ceilings hold the sizes in docs/performance.md, which also has the targets.
for (const [name, module, ceiling] of /** @type {const} */ ([
  ["everything", EVERYTHING, 4_200_000],
  ["the logic genre", LOGIC, 1_030_000],
])) {
  test(`the module with ${name} is under ${ceiling} bytes, gzipped`, () => {
    assert.ok(gzipped(module) < ceiling, `it is ${gzipped(module)}`);
  });
}

test("an engine that fetches on need replies as the whole one does", async () => {
  const options = { seed: 7, pictures: true };
  const [whole, lazy] = [await Engine.start(options), await Engine.onNeed(options)];
  /** @type {import("#protocol").Request[]} */
  const requests = [
    ...templates().flatMap(({ id }) => [
      /** @type {const} */ ({ do: "start", template: id, tier: 5 }),
      /** @type {const} */ ({ do: "hint", rung: 3 }),
    ]),
    { do: "theme", name: "pirate" },
    { do: "dungeon", rooms: 6 },
    { do: "start", template: "sudoku", text: "12.43..22..34.21" },
    { do: "save" },
  ];
  for (const request of requests) {
    const reply = await lazy.ask(request);
    assert.ok(!("error" in reply), JSON.stringify(reply));
    assert.deepEqual(reply, whole.ask(request));
  }
});

test("the small module has the logic genre, and no other", async () => {
  const engine = await Engine.start({ module: LOGIC });
  for (const { id, genre } of templates()) {
    assert.equal(
      "code" in engine.ask({ do: "start", template: id, tier: 2 }),
      genre === "logic",
      id,
    );
  }
});

test("polled replies come in order", async () => {
  const engine = await Engine.start();
  assert.ok(engine.send({ do: "dungeon", rooms: 6, id: 1 }) && engine.send({ do: "look", id: 2 }));
  const ids = [];
  while (ids.length < 2) ids.push(...[engine.poll()].flatMap((reply) => reply?.id ?? []));
  assert.deepEqual([ids, engine.poll()], [[1, 2], undefined]);
});

test("a save moves between engines, and a full store is an error", async () => {
  const saves = new Map();
  const [first, second] = [await Engine.start({ saves }), await Engine.start({ saves })];
  first.ask({ do: "start", template: "maze", tier: 3 });
  const saved = first.ask({ do: "save", path: "slot é" });
  assert.ok("scene" in saved && saves.has("slot é"));
  assert.deepEqual(second.ask({ do: "load", path: "slot é" }), saved);

  saves.set = () => assert.fail("the quota is spent");
  assert.match(JSON.stringify(first.ask({ do: "save", path: "slot é" })), /storage refused/);
  assert.deepEqual(second.ask({ do: "load", path: "slot é" }), saved);
});

test("a bad config is refused by its key", async () => {
  await assert.rejects(Engine.start({ config: "[setting]\ndamage_step = 2" }), /damage_step/);
});

const browser = await launchChromium();
const cwd = mkdtempSync(join(tmpdir(), "puzzlewright-"));
after(() => browser.close().then(() => rmSync(cwd, { recursive: true })));

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", `./${run("npm", "pack", "--silent", home).trim()}`);

/**
 * @param {string} address of a page with a puzzle
 * @param {string} origin of all that it may load
 */
async function solve(address, origin) {
  const { page, faults } = await watchedPage(browser, origin);
  await page.goto(address);
  const player = new Player(page);
  assert.equal((await player.solve()).status, "solved");
  assert.equal(await player.on(".card", (card) => getComputedStyle(card).borderRadius), "16px");
  assert.deepEqual(faults, []);
  return player;
}

const INSTALLED = '<script type="module" src="node_modules/puzzlewright/dist/element.js"></script>';

/** @param {string} script */
function pageWith(script, template = "sliding") {
  const puzzle = `<puzzlewright-puzzle template="${template}" tier="1"></puzzlewright-puzzle>`;
  return `<!doctype html><link rel="icon" href="data:,">${puzzle}${script}`;
}

test("the example page hosts a puzzle", async (context) => {
  const { origin, stop } = await serveFiles(home);
  context.after(stop);
  await solve(`${origin}/example.html`, origin);
});

for (const [template, ceiling] of /** @type {const} */ ([
  ["sudoku", 450_000],
  ["crossword", 1_380_000],
])) {
  test(`a page fetches under ${ceiling} bytes of engine, gzipped, to show ${template}`, async (context) => {
    const { origin, stop } = await serveFiles(cwd);
    context.after(stop);
    writeFileSync(join(cwd, "first.html"), pageWith(INSTALLED, template));
    const { page } = await watchedPage(browser, origin);
    let fetched = 0;
    page.on("request", (request) => {
      const path = new URL(request.url()).pathname;
      if (path.endsWith(".wasm")) fetched += gzipped(join(cwd, path));
    });
    await page.goto(`${origin}/first.html`);
    await new Player(page).view(template);
    assert.ok(fetched > 0 && fetched < ceiling, `it fetched ${fetched}`);
    context.diagnostic(`${template}: ${fetched} bytes`);
  });
}

test("a part that cannot be fetched costs nothing, and is tried again", async (context) => {
  const { origin, stop } = await serveFiles(home);
  context.after(stop);
  const page = await browser.newPage();
  await page.goto(`${origin}/example.html`);
  const engine = await page.evaluateHandle(
    `import("./dist/engine.js").then((it) => it.Engine.onNeed())`,
  );
  /** @param {object} request */
  const ask = (request) =>
    engine.evaluate((/** @type {any} */ it, asked) => it.ask(asked), request);
  await ask({ do: "start", template: "maze", tier: 3 });
  const before = await ask({ do: "save" });

  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await assert.rejects(ask({ do: "start", template: "gears", tier: 3 }), /status 503/);
  assert.deepEqual(await ask({ do: "save" }), before);
  await page.unroute("**/*.wasm");
  assert.equal((await ask({ do: "start", template: "gears", tier: 3 })).template, "gears");
});

test("a page that is opened from a file hosts a puzzle", async () => {
  const path = join(cwd, "alone.html");
  writeFileSync(
    path,
    pageWith('<script src="node_modules/puzzlewright/dist/element/standalone.js"></script>'),
  );
  await solve(pathToFileURL(path).href, "file:");
});

test("under Vite's dev server it hosts a puzzle, in the page's own words", async (context) => {
  const script = `import { PuzzleElement } from "puzzlewright/element";
    PuzzleElement.words = { hint: "Tipp" };`;
  writeFileSync(join(cwd, "index.html"), pageWith(`<script type="module">${script}</script>`));
  const vite = await createVite({
    root: cwd,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  context.after(() => vite.close());
  const address = (await vite.listen()).resolvedUrls?.local[0] ?? assert.fail();
  const player = await solve(address, address);
  assert.equal(await player.on('[value="hint"]', (hint) => hint.textContent), "Tipp");
});

test("packed and installed elsewhere, it runs its README's example and types it", () => {
  const example = readFileSync(join(home, "README.md"), "utf8").match(/```js\n([^`]+)/)?.[1] ?? "";
  writeFileSync(join(cwd, "example.js"), example);
  assert.match(run(process.execPath, "example.js"), /rung: 1/);

  const misuse =
    '// @ts-expect-error\nengine.ask({ do: "act", action: 4 });\nimport "puzzlewright/element";';
  writeFileSync(join(cwd, "typed.ts"), example + misuse);
  run(
    join(home, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "typed.ts",
  );
});
