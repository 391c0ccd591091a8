//! The report as one page that needs no script and no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use puzzlewright_difficulty::Tier;

use super::{COLUMNS, charts, flags, grouped, name, percent, stars, tier, time};
use crate::report::share;
use crate::times::ENOUGH;
use crate::{Report, Row};

/// How many flagged rows lead the page. All of them are marked further down.
const MAX_CONCERNS: usize = 12;

impl Report {
    /// A whole HTML page, with charts.
    ///
    /// ```
    /// let page = puzzlewright_telemetry::Summary::default().report().to_html();
    /// assert!(page.contains("From 0 events."));
    /// ```
    pub fn to_html(&self) -> String {
        let templates: Vec<&[Row]> =
            self.rows.chunk_by(|one, next| one.template == next.template).collect();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy"
                        content="default-src 'none'; style-src 'unsafe-inline'";
                    title { "Play report" }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    header { h1 { "Play report" } p { (self.provenance()) } }
                    (totals(&self.rows))
                    (concerns(&templates))
                    (heat_map(&templates))
                    h2 { "Each template, by tier" }
                    @for (index, rows) in templates.iter().enumerate() { (template(index, rows)) }
                }
            }
        };
        page.into_string()
    }
}

fn totals(rows: &[Row]) -> Markup {
    let sum = |count: fn(&Row) -> u64| rows.iter().map(count).fold(0, u64::saturating_add);
    let mean = |figure: fn(&Row) -> Option<f64>, count: fn(&Row) -> u64| {
        let total: f64 = rows.iter().filter_map(|row| Some(figure(row)? * count(row) as f64)).sum();
        (sum(count) > 0).then(|| total / sum(count) as f64)
    };
    let started = sum(|row| row.started);
    let tiles = [
        ("Puzzles started", grouped(started)),
        ("Solved", percent(share(sum(|row| row.solved), started))),
        ("At the first try", percent(mean(|row| row.first_try, |row| row.started))),
        ("Hinted", percent(mean(|row| row.hint_rate, |row| row.ended))),
        ("Mean time", time(mean(|row| row.mean_seconds, |row| row.timed))),
        ("Stars out of 5", stars(mean(|row| row.satisfaction, |row| row.ratings))),
    ];
    html! { dl { @for (label, figure) in tiles { div { dt { (label) } dd { (figure) } } } } }
}

fn badges(row: &Row) -> Markup {
    html! { @for flag in flags(row) { mark class=(flag.replace(' ', "-")) { (flag) } " " } }
}

fn concerns(templates: &[&[Row]]) -> Markup {
    let mut flagged: Vec<(usize, &Row)> = (0..)
        .zip(templates)
        .flat_map(|(index, rows)| rows.iter().map(move |row| (index, row)))
        .filter(|(_, row)| row.too_hard || row.unclear)
        .collect();
    flagged.sort_by_key(|(_, row)| std::cmp::Reverse((row.too_hard, row.started)));
    html! {
        h2 { "Worth a look" }
        p {
            "Too hard: over 80% were never solved. Unclear: over half took a hint or were skipped "
            "untouched. Each needs " (ENOUGH) " results."
        }
        ul {
            @for (index, row) in flagged.iter().take(MAX_CONCERNS) {
                li {
                    a href={ "#t" (index) } { (name(row)) ", tier " (tier(row)) }
                    p {
                        (percent(row.abandonment)) " of " (grouped(row.started)) " abandoned, "
                        (percent(row.hint_rate)) " hinted"
                    }
                    (badges(row))
                }
            }
        }
        @match flagged.len() {
            0 => p { "Nothing is flagged." },
            1..=MAX_CONCERNS => {},
            all => p { (all - MAX_CONCERNS) " more are marked in the tables below." },
        }
    }
}

fn heat_map(templates: &[&[Row]]) -> Markup {
    let cell = |row: Option<&Row>| match row.and_then(|row| Some((row, row.abandonment?))) {
        Some((row, share)) => html! {
            td.thin[row.started < ENOUGH].too-hard[row.too_hard]
                style=(format!("--share:{:.0}%", 100.0 * share))
                title={ (grouped(row.started)) " started" } { (percent(Some(share))) }
        },
        None => html! { td {} },
    };
    html! {
        h2 { "Abandonment by tier" }
        p { "The share never solved. Grey cells rest on fewer than " (ENOUGH) " puzzles." }
        section { div.scroll { table.heat {
            tr { td {} @for tier in Tier::all() { th scope="col" { (tier) } } }
            @for (index, rows) in templates.iter().enumerate() {
                tr {
                    th scope="row" { a href={ "#t" (index) } { (name(&rows[0])) } }
                    @for tier in Tier::all() { (cell(rows.iter().find(|row| row.tier == Some(tier)))) }
                }
            }
        } } }
    }
}

fn template(index: usize, rows: &[Row]) -> Markup {
    html! {
        section id={ "t" (index) } {
            h3 { (name(&rows[0])) }
            div.charts hidden[rows.iter().all(|row| row.tier.is_none() || row.started == 0)] {
                figure {
                    figcaption { span.median { "Median time" } span.p90 { "90th percentile" } }
                    (charts::times(rows))
                }
                figure {
                    figcaption {
                        @for (name, class, _) in charts::RATES { span class=(class) { (name) } }
                    }
                    (charts::rates(rows))
                }
            }
            div.scroll { table.figures {
                tr { @for (heading, _) in COLUMNS { th scope="col" { (heading) } } td {} }
                @for row in rows {
                    tr { @for (_, cell) in COLUMNS { td { (cell(row)) } } td { (badges(row)) } }
                }
            } }
        }
    }
}
