// The puzzle of a day, beside a calendar and the player's streak.

import { after, isDay, monthOf, streaks, weekday } from "./days.js";
import { button, fill, html, keepingFocus } from "./element/dom.js";
import { dateOf, isView } from "./element/puzzle.js";
import { assistsPanel, panel } from "./options.js";

/** @import { PuzzleElement, View } from "./element/puzzle.js" */
/** @typedef {{ series: string, monday_to_sunday: { template: string, tier: number }[] }} Week */

/**
 * @param {Week} week
 * @param {PuzzleElement} puzzle
 * @param {import("./server.js").Notes} notes
 * @param {string} key under which the solved days are kept, apart from a game that another tab may replace
 */
export function dailyView(week, puzzle, notes, key) {
  notes.days ??= {};
  const begun = notes.days;
  /** @type {() => import("./days.js").Solved} */
  const solved = () => JSON.parse(localStorage.getItem(key) ?? "{}");
  const today = () => dateOf(new Date());
  let day = today();

  const [heading, record, calendar] = [html("h1"), html("p", { class: "streak" }), html("div")];
  const copy = button("Copy a link to this day", async () => {
    await navigator.clipboard.writeText(location.href);
    copy.textContent = "Copied";
  });
  const again = button("Begin again", () => begin().then(() => puzzle.focusPlay()));
  puzzle.append(html("div", { slot: "next", class: "onward" }, again));

  /** @param {string} shown any day of the month to show */
  function showMonth(shown) {
    const [days, done, now] = [monthOf(shown), solved(), today()];
    const [first = shown, last = shown] = [days[0], days.at(-1)];
    const squares = days.map((other) => {
      const state = done[other] ? "solved" : begun[other] && "begun";
      return html(
        other > now ? "span" : "a",
        {
          href: other <= now && `#daily?day=${other}`,
          class: state,
          style: `grid-column: ${weekday(other) + 1}`,
          "aria-current": other === day && "date",
          "aria-label": other <= now && [inWords(other), state].filter(Boolean).join(", "),
        },
        String(Number(other.slice(8))),
      );
    });
    /** @type {(sign: string, label: string, to: string) => HTMLElement} */
    const turn = (sign, label, to) =>
      button(sign, () => keepingFocus(document, () => showMonth(to)), {
        "aria-label": label,
        "data-key": label,
        disabled: to > now,
      });
    fill(
      calendar,
      html(
        "div",
        { class: "month" },
        turn("‹", "Previous month", after(first, -1)),
        html("b", {}, inWords(first, { month: "long", year: "numeric" })),
        turn("›", "Next month", after(last, 1)),
      ),
      html(
        "div",
        { class: "days" },
        ...[..."MTWTFSS"].map((it) => html("small", {}, it)),
        ...squares,
      ),
    );
    const { current, best } = streaks(done, now);
    record.textContent = `Streak ${current} · Best ${best} · Solved ${Object.keys(done).length}`;
  }

  puzzle.addEventListener("solved", (event) => {
    const { code, result } = /** @type {CustomEvent<View>} */ (event).detail;
    // A simplified puzzle is not the day's, and a shown answer is no win.
    if (code !== begun[day]?.code || result?.answer_known) return;
    const when = day >= today() ? "on time" : "late";
    localStorage.setItem(key, JSON.stringify({ [day]: when, ...solved() }));
    showMonth(day);
  });

  async function begin() {
    const daily = day;
    const plan = week.monday_to_sunday[weekday(daily)];
    const view = await puzzle.send({ do: "start", ...plan, seed: week.series, daily });
    if (isView(view)) begun[daily] = { puzzle: view.puzzle, code: view.code };
  }

  /** @param {URLSearchParams} query */
  async function open(query) {
    const asked = query.get("day") ?? "";
    // A friend's link may come from where it is already tomorrow.
    day = isDay(asked) && asked <= after(today(), 1) ? asked : today();
    history.replaceState(null, "", `#daily?day=${day}`);
    heading.textContent = inWords(day);
    copy.textContent = "Copy a link to this day";
    showMonth(day);
    const handle = begun[day]?.puzzle;
    if (!handle || !isView(await puzzle.send({ do: "look", puzzle: handle }))) await begin();
  }

  const about =
    "Solve each day's puzzle on its day, without being shown the answer, to keep a streak.";
  const aside = html(
    "div",
    { class: "panels" },
    panel("Daily puzzle", heading, record, calendar, html("p", { class: "about" }, about), copy),
    assistsPanel(puzzle),
  );
  return { node: html("div", { class: "table daily" }, puzzle, aside), open };
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
function inWords(day, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
