// Gathers the static site into a folder, once `build` has made dist/parts.

import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { startStudio } from "./native.js";

const [folder = ""] = process.argv.slice(2);
const harness = fileURLToPath(new URL("../..", import.meta.url));
const FROM_THE_STUDIO =
  "icon.svg studio.css frame.js gallery.js table.js dungeon.js map.js options.js";
const NOTICES = "../puzzle-gen/words/pack";

if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, "site.js"))) {
  console.error(`error: ${folder} holds other files; name a new folder`);
  process.exit(2);
}

const sources = [
  ...["index.html", "site.css", "site.js", "daily.js", "days.js"].map((it) => `studio/site/${it}`),
  ...FROM_THE_STUDIO.split(" ").map((name) => `studio/page/${name}`),
  ...["element", "element.js", "engine.js", "modules.js", "parts.js"].map((it) => `web/src/${it}`),
  "web/dist/parts",
  ...readdirSync(join(harness, NOTICES)).flatMap((it) =>
    it.startsWith("NOTICE-") ? `${NOTICES}/${it}` : [],
  ),
  "../LICENSE-MIT",
  "../LICENSE-APACHE",
];
// Each build's parts have names of their own.
rmSync(join(folder, "parts"), { recursive: true, force: true });
for (const source of sources) {
  cpSync(join(harness, source), join(folder, basename(source)), { recursive: true });
}
// The site's owner may have changed the week, so a second build leaves it.
cpSync(join(harness, "studio/site/week.json"), join(folder, "week.json"), { force: false });

const studio = await startStudio();
const catalogue = await fetch(new URL("api/catalogue", studio.url));
writeFileSync(join(folder, "catalogue.json"), await catalogue.text());
await studio.stop();
console.log(`The site is in ${folder}. Any file server can serve it.`);
