// One puzzle or one dungeon in play, with its panels beside it.

import { dungeonPanel } from "./dungeon.js";
import { button, fill, html, keepingFocus, singleButton } from "./element/dom.js";
import { isView } from "./element/puzzle.js";
import { assistsPanel, newSeed, panel, picker, settingPanel } from "./options.js";

/** @import { DungeonView, PuzzleView, Request } from "#protocol" */
/** @import { PuzzleElement, Reply } from "./element/puzzle.js" */
/** @import { Catalogue, Notes } from "./server.js" */

/** As many as the engine keeps open. */
const MAX_REMEMBERED = 256;

/**
 * @param {Catalogue} catalogue
 * @param {PuzzleElement} puzzle
 * @param {Notes} notes
 */
export function tableView(catalogue, puzzle, notes) {
  let query = new URLSearchParams();
  const address = () => `#play?${query}`;

  /** Opens the same kind of thing as now, with some of it changed. */
  function reopen(/** @type {Record<string, string>} */ changes) {
    const { view } = puzzle;
    if (view && !query.has("rooms")) {
      query.set("template", view.template);
      query.set("tier", String(view.tier ?? ""));
    }
    for (const [key, value] of Object.entries(changes)) query.set(key, value);
    for (const key of ["code", "deal", "level", "story"]) query.delete(key);
    history.pushState(null, "", address());
    return open(query);
  }

  const tier = picker("Tier", catalogue.tiers, (tier) => reopen({ tier }));
  const rooms = picker("Rooms", [4, 8, 12, 20, 40], (rooms) => reopen({ rooms }));
  const theme = picker("Theme", ["", ...catalogue.themes], (name) => {
    if (name) query.set("theme", name);
    else query.delete("theme");
    history.replaceState(null, "", address());
    puzzle.send({ do: "theme", name: name || null });
    puzzle.send({ do: "look" });
  });
  const seed = html("input", { autocomplete: "off" });
  seed.addEventListener("change", () => reopen({ seed: seed.value }));
  const link = html("input", { readonly: true });
  link.addEventListener("focus", () => link.select());
  const copy = button("Copy", async () => {
    await navigator.clipboard.writeText(link.value);
    copy.textContent = "Copied";
  });
  const another = () => reopen({ seed: newSeed() }).then(() => puzzle.focusPlay());

  const deal = () => {
    query = new URLSearchParams({ deal: newSeed(), ...themeOnly() });
    history.pushState(null, "", address());
    return open(query).then(() => puzzle.focusPlay());
  };

  const onward = html("div", { slot: "next", class: "onward" });
  const why = html("p", { slot: "note" });

  /** @param {Request} request */
  const proceed = (request) => puzzle.send(request).then(() => puzzle.focusPlay());
  const expedition = dungeonPanel(puzzle, (door) => {
    puzzle.scrollIntoView({ block: "nearest" });
    return proceed({ do: "enter", door });
  });

  /** @param {DungeonView} dungeon */
  function waysOn({ stage, stages, doors, finished }) {
    if (stage < stages) return [singleButton("Next stage", () => proceed({ do: "enter" }))];
    const ways = doors.map(({ door, name, key, optional, boss }) => {
      const tags = [boss && "boss", optional && "optional", key && "uses a key"].filter(Boolean);
      const label = `Enter ${name}${tags.length > 0 ? ` (${tags.join(", ")})` : ""}`;
      return singleButton(label, () => proceed({ do: "enter", door }));
    });
    return finished ? [singleButton("Another dungeon", another), ...ways] : ways;
  }

  /**
   * Says why the engine picked this tier.
   * @param {PuzzleView} view
   */
  async function explainDeal({ tier, genre }) {
    const profile = await puzzle.send({ do: "profile" });
    if (!("genres" in profile)) return;
    const { solved = 0, failed = 0 } = profile.genres.find((it) => it.genre === genre) ?? {};
    const record =
      solved + failed > 0
        ? `your ${genre} puzzles so far (${solved} solved, ${failed} failed)`
        : `a first ${genre} puzzle`;
    const reasons = profile.adaptive ? `, ${record},` : "";
    why.textContent = `Tier ${tier} was dealt for the ${profile.level} level${reasons} and how far your session has come.`;
  }

  let shown = "";
  puzzle.append(onward, why);
  puzzle.addEventListener("reply", (event) => {
    const { view } = puzzle;
    if (!view || view !== /** @type {CustomEvent<Reply>} */ (event).detail) return;
    const { dungeon, code, status } = view;
    tier.set(view.tier ?? null);
    // A dungeon is shared by its seed, since a room may need clues from the rooms before it.
    const shared = new URLSearchParams({ code: code ?? "", ...themeOnly() });
    link.value = new URL(dungeon ? address() : `#play?${shared}`, location.href).href;
    copy.textContent = "Copy";
    const alone = query.has("deal")
      ? [singleButton("Next puzzle", deal), singleButton("Another like this", another)]
      : [singleButton("Another", another), singleButton("Deal me one", deal)];
    const ways = dungeon ? waysOn(dungeon) : alone;
    remember(view);
    keepingFocus(document, () => fill(onward, ...ways));

    expedition.node.hidden = !dungeon;
    why.hidden = !query.has("deal") || status !== "playing";
    const state = `${view.puzzle} ${code} ${status} ${query}`;
    if (dungeon && state !== shown) expedition.show(dungeon);
    if (!why.hidden && state !== shown) explainDeal(view);
    shown = state;
  });

  /** @returns {Record<string, string>} */
  function themeOnly() {
    const name = query.get("theme");
    return name ? { theme: name } : {};
  }

  /** What the address opens, whatever it is dressed in. */
  function subject() {
    const { theme: _, ...rest } = Object.fromEntries(query);
    return JSON.stringify(Object.entries(rest).sort());
  }

  /** The subject whose puzzle is on show. */
  let opened = "";

  /** @param {PuzzleView} view */
  function remember({ puzzle: handle, dungeon }) {
    const others = (notes.opened ?? []).filter(([other]) => other !== opened);
    notes.opened = [...others.slice(1 - MAX_REMEMBERED), [opened, handle]];
    notes.address = address();
    if (dungeon) notes.dungeon = { opened, isOver: dungeon.finished };
  }

  /** Goes back to what the address opened before, or else opens it now. */
  async function resumeOrStart() {
    const [wanted, before] = [subject(), notes.dungeon];
    const isOtherDungeon = query.has("rooms") && before?.opened !== wanted;
    const handle = isOtherDungeon ? undefined : new Map(notes.opened).get(wanted);
    if (isOtherDungeon && before && !before.isOver) {
      const question = "Give up the dungeon that you are in, and begin another?";
      if (!(await puzzle.confirm(question, "Begin another"))) return resume(before.opened);
    }
    opened = wanted;
    if (handle && isView(await puzzle.send({ do: "look", puzzle: handle }))) return;
    await start();
  }

  /** A dungeon is planned in the theme of its `story`, whatever it is dressed in now. */
  async function start() {
    const [story, theme] = [query.get("story"), query.get("theme")];
    const isRedressed = story !== null && story !== (theme ?? "");
    if (isRedressed) await puzzle.send({ do: "theme", name: story || null });
    const reply = await puzzle.send(requestFor(query));
    if (!isRedressed) return;
    await puzzle.send({ do: "theme", name: theme });
    if (isView(reply)) await puzzle.send({ do: "look" });
  }

  /** Puts in the address all else that decides a dungeon, so that it opens the same for anyone. */
  async function pinDungeon() {
    if (!query.has("story")) query.set("story", query.get("theme") ?? "");
    if (query.has("level")) return;
    const profile = await puzzle.send({ do: "profile" });
    if ("level" in profile) query.set("level", profile.level);
  }

  /** @param {string} earlier a subject that has been opened */
  function resume(earlier) {
    return open(new URLSearchParams([...JSON.parse(earlier), ...Object.entries(themeOnly())]));
  }

  /**
   * @param {URLSearchParams} asked
   * @returns {Promise<void>}
   */
  async function open(asked) {
    query = asked;
    const needsSeed = query.has("template") || query.has("rooms");
    if (needsSeed && !query.get("seed")) query.set("seed", newSeed());
    if (!needsSeed && !query.has("code") && !query.has("deal")) query.set("deal", newSeed());
    if (query.has("rooms")) await pinDungeon();
    if (query !== asked) return;
    history.replaceState(null, "", address());
    seed.value = query.get("seed") ?? "";
    theme.set(query.get("theme") ?? "");
    rooms.set(query.get("rooms"));
    rooms.node.hidden = !query.has("rooms");
    tier.node.hidden = query.has("rooms");
    const themed = await puzzle.send({ do: "theme", name: query.get("theme") });
    if (!("error" in themed)) await resumeOrStart();
  }

  /** @type {(label: string, field: HTMLElement, action: HTMLElement) => HTMLElement} */
  const entry = (label, field, action) =>
    html("div", { class: "row" }, html("label", { class: "field" }, label, field), action);
  const aside = html(
    "div",
    { class: "panels" },
    expedition.node,
    panel(
      "Puzzle",
      tier.node,
      rooms.node,
      theme.node,
      entry("Seed", seed, button("New", another)),
      entry("Share link", link, copy),
    ),
    settingPanel(catalogue, puzzle, notes),
    assistsPanel(puzzle),
  );
  const heading = html("h1", { class: "unseen" }, "Play");
  return { node: html("div", { class: "table" }, heading, puzzle, aside), open };
}

/**
 * @param {URLSearchParams} query
 * @returns {Request}
 */
function requestFor(query) {
  const { code, template, tier, seed, rooms, level } = Object.fromEntries(query);
  if (code) return { do: "start", code };
  if (template) return { do: "start", template, seed, tier: tier ? Number(tier) : undefined };
  return rooms ? { do: "dungeon", rooms: Number(rooms), seed, level } : { do: "next" };
}
