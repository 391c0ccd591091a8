//! A report for people and spreadsheets. A template's id comes from a log, so it stays text in each.

mod charts;
mod page;

use std::{fmt, io};

use puzzlewright_difficulty::clock_face;

use crate::{Report, Row};

const ABSENT: &str = "–";

/// A heading, and how to word a row's figure under it.
type Column = (&'static str, fn(&Row) -> String);

/// Each figure follows the count that it rests on.
const COLUMNS: [Column; 12] = [
    ("tier", tier),
    ("started", |row| grouped(row.started)),
    ("abandoned", |row| percent(row.abandonment)),
    ("first try", |row| percent(row.first_try)),
    ("timed", |row| grouped(row.timed)),
    ("mean", |row| time(row.mean_seconds)),
    ("median", |row| time(row.median_seconds)),
    ("p90", |row| time(row.p90_seconds)),
    ("ended", |row| grouped(row.ended)),
    ("hinted", |row| percent(row.hint_rate)),
    ("rated", |row| grouped(row.ratings)),
    ("stars", |row| stars(row.satisfaction)),
];

fn tier(row: &Row) -> String {
    row.tier.map_or(ABSENT.into(), |tier| tier.to_string())
}

fn grouped(count: u64) -> String {
    match count {
        ..1_000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1_000), count % 1_000),
    }
}

fn percent(share: Option<f64>) -> String {
    share.map_or(ABSENT.into(), |share| format!("{:.0}%", 100.0 * share))
}

fn stars(mean: Option<f64>) -> String {
    mean.map_or(ABSENT.into(), |mean| format!("{mean:.1}"))
}

fn time(seconds: Option<f64>) -> String {
    seconds.map_or(ABSENT.into(), |seconds| clock_face(seconds.round()))
}

fn flags(row: &Row) -> impl Iterator<Item = &'static str> {
    [row.too_hard.then_some("too hard"), row.unclear.then_some("unclear")].into_iter().flatten()
}

/// The template's id, with nothing that a terminal would obey.
fn name(row: &Row) -> String {
    row.template.replace(char::is_control, "\u{FFFD}")
}

impl Report {
    /// Writes a header and a line for each row. Nothing in it reads as a spreadsheet formula.
    ///
    /// ```
    /// let mut csv = Vec::new();
    /// puzzlewright_telemetry::Summary::default().report().write_csv(&mut csv)?;
    /// assert!(csv.starts_with(b"template,tier,solved,"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        // The writer's own header would need a first row.
        let blank = serde_json::to_value(Row::default())?;
        csv.write_record(blank.as_object().into_iter().flat_map(|fields| fields.keys()))?;
        for row in &self.rows {
            // Some spreadsheets split at semicolons, and would see a formula after one.
            let mut template = name(row).replace(';', "\u{FFFD}");
            if template.trim_start().starts_with(['=', '+', '-', '@']) {
                template.insert(0, '\'');
            }
            csv.serialize(Row { template, ..row.clone() })?;
        }
        out.write_all(&csv.into_inner().map_err(|cause| cause.into_error())?)
    }

    /// What the figures rest on, and what is missing from them.
    fn provenance(&self) -> String {
        let gaps = [(self.dropped, "more were dropped"), (self.left_out, "of them fit in no row")];
        let gaps = gaps.iter().filter(|(count, _)| *count > 0);
        let gaps: String =
            gaps.map(|(count, what)| format!("; {} {what}", grouped(*count))).collect();
        format!("From {} events{gaps}.", grouped(self.events))
    }
}

/// A table for a terminal.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = ("template".into(), COLUMNS.map(|(heading, _)| heading.into()), Vec::new());
        let cells = |row| (name(row), COLUMNS.map(|(_, cell)| cell(row)), flags(row).collect());
        let lines: Vec<(String, _, _)> =
            std::iter::once(headings).chain(self.rows.iter().map(cells)).collect();

        let widest = |text: &dyn Fn(usize) -> usize| (0..lines.len()).map(text).max().unwrap_or(0);
        let name_width = widest(&|line| lines[line].0.chars().count());
        let widths: [usize; COLUMNS.len()] =
            std::array::from_fn(|column| widest(&|line| lines[line].1[column].chars().count()));
        for (name, cells, flags) in &lines {
            write!(f, "{name:<name_width$}")?;
            cells.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "  {cell:>width$}"))?;
            writeln!(f, "{}{}", if flags.is_empty() { "" } else { "  " }, flags.join(", "))?;
        }
        writeln!(f, "\n{}", self.provenance())
    }
}
