//! One template's figures by tier, as inline SVG.

use maud::{Markup, html};
use puzzlewright_difficulty::Tier;

use super::{percent, tier, time};
use crate::Row;
use crate::report::TOO_HARD;

const LEFT: f64 = 44.0;
const TOP: f64 = 10.0;
const PLOT_HEIGHT: f64 = 130.0;
const TIER_WIDTH: f64 = 38.0;
const BAR_WIDTH: f64 = 22.0;
const RIGHT: f64 = LEFT + 10.0 * TIER_WIDTH;
const GRID_LINES: u8 = 4;
/// Steps between grid lines that read well as minutes and seconds.
const STEPS_SECONDS: [f64; 13] =
    [5., 10., 15., 30., 60., 120., 180., 300., 600., 900., 1_800., 3_600., 27_000.];

/// A rate's name, its class in the style sheet, and its value in a row.
pub type Rate = (&'static str, &'static str, fn(&Row) -> Option<f64>);

pub const RATES: [Rate; 3] = [
    ("Abandoned", "abandoned", |row| row.abandonment),
    ("Hinted", "hinted", |row| row.hint_rate),
    ("First try", "first-try", |row| row.first_try),
];

fn x(tier: Tier) -> f64 {
    LEFT + (tier.index() as f64 + 0.5) * TIER_WIDTH
}

fn y(share: f64) -> f64 {
    (TOP + PLOT_HEIGHT * (1.0 - share)).round()
}

fn frame(label: &str, axis: impl Fn(f64) -> String, marks: Markup) -> Markup {
    html! {
        svg viewBox={ "0 0 " (RIGHT) " " (y(0.0) + 22.0) } role="img" aria-label=(label) {
            @for share in (0..=GRID_LINES).map(|line| f64::from(line) / f64::from(GRID_LINES)) {
                line.grid x1=(LEFT) x2=(RIGHT) y1=(y(share)) y2=(y(share)) {}
                text x=(LEFT - 6.0) y=(y(share) + 4.0) text-anchor="end" { (axis(share)) }
            }
            @for tier in Tier::all() {
                text x=(x(tier)) y=(y(0.0) + 16.0) text-anchor="middle" { (tier) }
            }
            (marks)
        }
    }
}

/// A bar to each median, in front of a paler one to the 90th percentile.
pub fn times(rows: &[Row]) -> Markup {
    // One player who left the game running must not flatten every bar.
    let reach = |row: &Row| Some(row.p90_seconds?.min(row.median_seconds? * 5.0));
    let longest = rows.iter().filter_map(reach).fold(0.0, f64::max);
    let mut tops = STEPS_SECONDS.into_iter().map(|step| step * f64::from(GRID_LINES));
    let top = tops.find(|&top| top >= longest).unwrap_or(longest);
    let bar = |row: &Row, name: &str, seconds: Option<f64>| {
        let (left, top) = (x(row.tier?) - BAR_WIDTH / 2.0, y(seconds?.min(top) / top));
        Some(html! {
            rect class=(name) x=(left) y=(top) width=(BAR_WIDTH) height=(y(0.0) - top) rx="2" {
                title { "Tier " (tier(row)) ": " (name) " " (time(seconds)) }
            }
        })
    };
    let bars = rows
        .iter()
        .flat_map(|row| [bar(row, "p90", row.p90_seconds), bar(row, "median", row.median_seconds)]);
    let marks = html! { @for bar in bars.flatten() { (bar) } };
    frame("Solving time by tier", |share| time(Some(share * top)), marks)
}

/// A line for each rate, under the mark past which a puzzle is too hard.
pub fn rates(rows: &[Row]) -> Markup {
    let marks = html! {
        line.limit x1=(LEFT) x2=(RIGHT) y1=(y(TOO_HARD)) y2=(y(TOO_HARD)) {}
        @for (name, class, rate) in RATES {
            @let points: Vec<_> = rows.iter().filter_map(|row| row.tier.zip(rate(row))).collect();
            g class=(class) {
                polyline points={ @for &(tier, rate) in &points { (x(tier)) "," (y(rate)) " " } } {}
                @for &(tier, rate) in &points {
                    circle cx=(x(tier)) cy=(y(rate)) r="3.5" {
                        title { (name) " at tier " (tier) ": " (percent(Some(rate))) }
                    }
                }
            }
        }
    };
    frame("Rates by tier", |share| percent(Some(share)), marks)
}
