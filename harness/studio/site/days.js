// Days of the calendar, each written as 2027-03-28, and the streaks that they make.

/** @typedef {Record<string, "on time" | "late">} Solved by day */

const DAY_MS = 86_400_000;

/**
 * @param {string} day
 * @param {number} count
 */
export function after(day, count) {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** @param {string} text */
export function isDay(text) {
  return !Number.isNaN(Date.parse(text)) && after(text, 0) === text;
}

/**
 * From 0, for Monday.
 * @param {string} day
 */
export function weekday(day) {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/**
 * Each day of the month that has this day in it.
 * @param {string} day
 */
export function monthOf(day) {
  const month = day.slice(0, 7);
  const days = Array.from({ length: 31 }, (_, count) => after(`${month}-01`, count));
  return days.filter((other) => other.startsWith(month));
}

/**
 * Runs of days whose puzzles were solved on time. The current one lasts until today is over.
 * @param {Solved} solved
 * @param {string} today
 */
export function streaks(solved, today) {
  /** @type {Map<string, number>} */
  const endingOn = new Map();
  for (const day of Object.keys(solved).sort()) {
    if (solved[day] === "on time") endingOn.set(day, (endingOn.get(after(day, -1)) ?? 0) + 1);
  }
  const current = [1, 0, -1].map((count) => endingOn.get(after(today, count))).find(Boolean);
  return { current: current ?? 0, best: Math.max(0, ...endingOn.values()) };
}
