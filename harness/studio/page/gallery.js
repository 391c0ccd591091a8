// Every template as a card, with a puzzle that the engine has just made.

import { html, svg } from "./element/dom.js";
import { crop, drawingOf, tint } from "./element/picture.js";
import { isView } from "./element/puzzle.js";
import { levelPicker, picker } from "./options.js";

/** @import { Catalogue } from "./server.js" */

/**
 * @param {Catalogue} catalogue
 * @param {import("./element/puzzle.js").PuzzleElement} puzzle whose level can be chosen here
 * @param {import("./element/puzzle.js").Asked} engine of its own, which makes the pictures
 */
export function galleryView(catalogue, puzzle, engine) {
  const { templates, tiers, themes } = catalogue;
  const chosen = { tier: "4", theme: "" };
  const cards = templates.map(({ id, genre, about }) => {
    const [thumb, title] = [html("div", { class: "thumb" }), html("h2", {}, id)];
    const words = html("div", {}, html("small", {}, genre), title, html("p", {}, about));
    return {
      id,
      genre,
      thumb,
      title,
      link: html("a", { class: "template", "data-template": id }, thumb, words),
    };
  });
  const grid = html("div", { class: "templates" }, ...cards.map(({ link }) => link));
  const dungeon = html("a", { class: "button primary" }, "Enter a dungeon");
  const dealt = html("a", { class: "button" }, "Deal me a puzzle");

  let latestDrawing = 0;
  async function draw() {
    const drawing = ++latestDrawing;
    const { tier, theme } = chosen;
    const address = (/** @type {Record<string, string>} */ query) =>
      `#play?${new URLSearchParams({ ...query, ...(theme && { theme }) })}`;
    dungeon.href = address({ rooms: "8" });
    dealt.href = address({});
    for (const { id, link } of cards) link.href = address({ template: id, tier });

    grid.ariaBusy = "true";
    await engine.ask({ do: "theme", name: theme || null });
    for (const { id, thumb, title } of cards) {
      const reply = await engine.ask({ do: "start", template: id, tier: Number(tier), seed: 1 });
      if (drawing !== latestDrawing) return;
      if ("error" in reply) throw new Error(reply.error);
      if (!isView(reply)) continue;
      tint(thumb, reply.scene);
      const picture = svg("svg", {}, drawingOf(reply));
      crop(picture, { x: 0, y: 0, width: reply.scene.width, height: reply.scene.height });
      thumb.replaceChildren(picture);
      title.textContent = reply.scene.title;
    }
    grid.ariaBusy = "false";
  }

  const choose = (/** @type {keyof typeof chosen} */ key) => (/** @type {string} */ value) => {
    chosen[key] = value;
    draw();
  };
  const tier = picker("Tier", tiers, choose("tier"));
  const theme = picker("Theme", ["", ...themes], choose("theme"));
  const genres = ["", ...new Set(templates.map((template) => template.genre))];
  const filter = (/** @type {string} */ wanted) => {
    for (const card of cards) card.link.hidden = wanted !== "" && card.genre !== wanted;
  };
  const genre = picker("Genre", genres, filter, "all");
  tier.set(chosen.tier);
  theme.set(chosen.theme);
  genre.set("");
  genre.node.classList.add("loose");

  const pitch = `${templates.length} templates at ${tiers.length} tiers. Every puzzle is made as you ask for it, checked by a solver before you see it, and graded for people.`;
  const node = html(
    "div",
    { class: "gallery" },
    html(
      "div",
      { class: "hero" },
      html(
        "div",
        {},
        html("h1", {}, "Endless puzzles, ", html("em", {}, "each one proven")),
        html("p", {}, pitch),
        html("div", { class: "row" }, dungeon, dealt),
      ),
      html("div", { class: "panel" }, tier.node, theme.node, levelPicker(catalogue, puzzle)),
    ),
    genre.node,
    grid,
  );
  return { node, open: () => latestDrawing || draw() };
}
