// The static site: the studio's gallery and table, and a daily calendar, on engines in WebAssembly.

import { dailyView } from "./daily.js";
import { Engine } from "./engine.js";
import { keptPuzzle, route } from "./frame.js";
import { galleryView } from "./gallery.js";
import { tableView } from "./table.js";

/** Sites in different folders of one host keep their games apart. */
const KEY = `site ${new URL(".", import.meta.url).pathname}`;

/** @returns {import("./element/puzzle.js").Asked} */
function newEngine() {
  /** @type {ReturnType<typeof Engine.onNeed> | undefined} */
  let starting;
  return {
    async ask(request) {
      starting ??= Engine.onNeed({ pictures: true });
      // The page is drawn between puzzles, of which the gallery makes dozens in a row.
      if (request.do === "start") await new Promise((resolve) => setTimeout(resolve));
      return (await starting).ask(request);
    },
  };
}

/** @param {string} name */
async function read(name) {
  const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`cannot load ${name}: status ${response.status}`);
  return response.json().catch((cause) => {
    throw new Error(`cannot read ${name}: ${cause.message}`);
  });
}

async function start() {
  const [catalogue, week, { puzzle, notes }, daily] = await Promise.all([
    read("catalogue.json"),
    read("week.json"),
    keptPuzzle(KEY, newEngine()),
    keptPuzzle(`${KEY} daily`, newEngine()),
  ]);
  const views = {
    gallery: galleryView(catalogue, puzzle, newEngine()),
    play: tableView(catalogue, puzzle, notes),
    daily: dailyView(week, daily.puzzle, daily.notes, `${KEY} solved`),
  };
  route(views, notes);
}

start().catch((error) => document.querySelector("main")?.replaceChildren(String(error)));
