// The studio, whose engines run in its server.

import { defineView } from "./define.js";
import { keptPuzzle, route } from "./frame.js";
import { galleryView } from "./gallery.js";
import { reportView } from "./report.js";
import { call, newEngine } from "./server.js";
import { tableView } from "./table.js";
import { tuneView } from "./tune.js";

async function start() {
  /** @type {import("./server.js").Catalogue} */
  const catalogue = await call("catalogue");
  const { puzzle, notes } = await keptPuzzle("studio", newEngine());
  const views = {
    gallery: galleryView(catalogue, puzzle, newEngine()),
    play: tableView(catalogue, puzzle, notes),
    define: defineView(catalogue),
    tune: tuneView(puzzle, notes),
    report: reportView(catalogue, notes),
  };
  route(views, notes);
}

start();
