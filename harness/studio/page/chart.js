// Draws the charts that the server has worked out.

import { html, svg } from "./element/dom.js";

/** @typedef {{ name: string, points: [number, number][] }} Series */
/** @typedef {{ kind: "lines", across: string, series: Series[] }} Lines */
/** @typedef {{ kind: "bars", bars: [string, number][] }} Bars */
/** @typedef {{ title: string, unit: string } & (Lines | Bars)} Chart */

const HEIGHT = 220;
const MARGIN = { left: 40, right: 14, top: 10, bottom: 40 };
const COLOURS = ["#f2c14e", "#7fb2e5", "#7fd1a2", "#c9a3f5", "#f58f7c", "#e8e2d4"];
/** @type {Record<string, string>} */
const NAMED_COLOURS = {
  green: "#7fd1a2",
  amber: "#f2c14e",
  red: "#f58f7c",
  critical: "#c9a3f5",
  before: "#8b93a7",
  tuned: "#f2c14e",
};

const figures = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/**
 * @param {Chart} chart
 * @param {number} width in pixels, so that the type is the same size on any screen
 */
export function drawChart(chart, width) {
  const caption = html("figcaption", {}, html("b", {}, chart.title), html("span", {}, chart.unit));
  const plot = chart.kind === "bars" ? [bars(chart)] : lines(chart, width);
  return html("figure", { class: "chart" }, caption, ...plot);
}

/**
 * @param {string} name
 * @param {number} index
 */
function colour(name, index) {
  return Object.hasOwn(NAMED_COLOURS, name) ? NAMED_COLOURS[name] : COLOURS[index % COLOURS.length];
}

/** @param {Bars} chart */
function bars({ bars }) {
  const most = Math.max(...bars.map(([, value]) => value)) || 1;
  const rows = bars.flatMap(([name, value]) => {
    const bar = html("i", {
      style: `width: ${(100 * value) / most}%; background: ${colour(name, 1)}`,
    });
    return [html("dt", {}, name), html("dd", {}, html("span", {}, bar), figures.format(value))];
  });
  return html("dl", { class: "bars" }, ...rows);
}

/**
 * @param {Lines} chart
 * @param {number} width
 */
function lines({ series, across }, width) {
  const points = series.flatMap((line) => line.points);
  if (points.length === 0) return [html("p", {}, "Nothing in this config has such a curve.")];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = axis(Math.min(...xs), Math.max(...xs), [MARGIN.left, right], false);
  const y = axis(Math.min(0, ...ys), Math.max(0, ...ys), [bottom, MARGIN.top], true);

  const grid = y.ticks.flatMap((tick) => [
    svg("path", {
      class: tick === 0 ? "zero" : "grid",
      d: `M${MARGIN.left} ${y.at(tick)}H${right}`,
    }),
    svg(
      "text",
      { x: MARGIN.left - 8, y: y.at(tick) + 4, "text-anchor": "end" },
      figures.format(tick),
    ),
  ]);
  /** @type {(at: number, down: number, text: string) => SVGElement} */
  const under = (at, down, text) =>
    svg("text", { x: at, y: bottom + down, "text-anchor": "middle" }, text);
  const labels = x.ticks.map((tick) => under(x.at(tick), 18, figures.format(tick)));
  const curves = series.map(({ name, points }, index) => {
    const d = `M${points.map(([at, value]) => `${x.at(at)} ${y.at(value)}`).join("L")}`;
    const closed = `${d}V${y.at(0)}H${x.at(points[0]?.[0] ?? 0)}Z`;
    const dots = (points.length > 24 ? [] : points).map(([at, value]) => {
      const reading = svg("title", {}, `${name} at ${across} ${at}: ${figures.format(value)}`);
      return svg("circle", { cx: x.at(at), cy: y.at(value), r: 3 }, reading);
    });
    const shapes = [svg("path", { class: "area", d: closed }), svg("path", { class: "line", d })];
    return svg("g", { color: colour(name, index) }, ...shapes, ...dots);
  });

  const summary = series.map(({ name, points }) => {
    const [first, last] = [points[0], points.at(-1)].map((point) =>
      figures.format(point?.[1] ?? 0),
    );
    return `${name} goes from ${first} to ${last}`;
  });
  const frame = {
    viewBox: `0 0 ${width} ${HEIGHT}`,
    role: "img",
    "aria-label": summary.join("; "),
  };
  const keys = series.map(({ name }, index) =>
    html("li", { style: `--key: ${colour(name, index)}` }, name),
  );
  return [
    svg("svg", frame, ...grid, ...labels, under((MARGIN.left + right) / 2, 36, across), ...curves),
    series.length > 1 && html("ul", { class: "legend" }, ...keys),
  ];
}

/**
 * Round ticks for some values, and where a value lies between two pixels.
 * @param {number} least
 * @param {number} most
 * @param {[number, number]} pixels
 * @param {boolean} endsOnTicks
 */
function axis(least, most, [start, end], endsOnTicks) {
  const rough = (most - least || 1) / (endsOnTicks ? 5 : 7);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((size) => size * decade >= rough) ?? 10);
  const first = (endsOnTicks ? Math.floor : Math.ceil)(least / step);
  const last = (endsOnTicks ? Math.ceil : Math.floor)(most / step);
  const [low, high] = endsOnTicks ? [first * step, last * step] : [least, most];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    at: (/** @type {number} */ value) =>
      Math.round(10 * (start + ((end - start) * (value - low)) / (high - low || 1))) / 10,
  };
}
