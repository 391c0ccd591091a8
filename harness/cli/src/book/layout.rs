//! Decides how many figures share a page, and in how many columns. Lengths are in millimetres.
//!
//! The height of text is only estimated here. On the page, a picture takes the room that is left.

use crate::print::Figure;

pub const MARGIN: f64 = 13.0;
const GAP: f64 = 7.0;
const HEADING: f64 = 8.0;
/// What a page's own heading and its number take.
const FURNITURE: f64 = 18.0;
const LINE_HEIGHT: f64 = 4.3;
const CHARACTER_WIDTH: f64 = 1.7;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum PageSize {
    #[default]
    A4,
    A5,
    Letter,
    /// A paperback of 6 by 9 inches
    #[value(name = "6x9")]
    Paperback,
}

impl PageSize {
    pub const fn width_and_height(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::A5 => (148.0, 210.0),
            Self::Letter => (215.9, 279.4),
            Self::Paperback => (152.4, 228.6),
        }
    }
}

/// The figures on one page.
pub struct Page<'a> {
    pub figures: &'a [Figure],
    pub columns: usize,
    pub rows: usize,
    /// The rules that they all have, which are printed once.
    pub rules: Vec<&'a String>,
    /// Millimetres to a scene unit, in the picture that is shrunk the most.
    pub scale: f64,
}

/// Fills pages in order. Each takes the first of `counts` that keeps to `least_scale`, or else the last.
pub fn paginate<'a>(
    mut figures: &'a [Figure],
    size: PageSize,
    counts: &[usize],
    least_scale: f64,
) -> Vec<Page<'a>> {
    let mut pages = Vec::new();
    while !figures.is_empty() {
        let mut choices = counts.iter().filter_map(|&count| Page::best(figures, count, size));
        let roomy = choices.clone().find(|page| page.scale >= least_scale);
        let Some(page) = roomy.or_else(|| choices.next_back()) else { break };
        figures = &figures[page.figures.len()..];
        pages.push(page);
    }
    pages
}

impl<'a> Page<'a> {
    /// The first `count` figures, in the grid that shows them largest.
    fn best(figures: &'a [Figure], count: usize, size: PageSize) -> Option<Self> {
        let count = count.min(figures.len());
        let figures = &figures[..count];
        let is_shared = |rule: &&String| figures.iter().all(|it| it.rules.contains(rule));
        let rules: Vec<_> = figures.first()?.rules.iter().filter(is_shared).collect();
        let in_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            let mut page = Self { figures, columns, rows, rules: rules.clone(), scale: 0.0 };
            page.scale = page.least_scale(size);
            page
        };
        let widths = (1..=count.min(3)).filter(|&it| count.div_ceil(it) * it <= count + 1);
        widths.rev().map(in_columns).max_by(|one, other| one.scale.total_cmp(&other.scale))
    }

    /// The rules of a figure that are not the whole page's.
    pub fn own_rules(&self, figure: &'a Figure) -> impl Iterator<Item = &'a String> {
        figure.rules.iter().filter(|rule| !self.rules.contains(rule))
    }

    fn least_scale(&self, size: PageSize) -> f64 {
        let (width, height) = size.width_and_height();
        let width = width - 2.0 * MARGIN;
        let height =
            height - 2.0 * MARGIN - FURNITURE - text_height(self.rules.iter().copied(), width);
        let share = |whole: f64, parts: usize| (whole + GAP) / parts as f64 - GAP;
        let (width, height) = (share(width, self.columns), share(height, self.rows) - HEADING);
        let scales = self.figures.iter().map(|figure| {
            let list_columns = list_columns(figure, width);
            let list = text_height(&figure.list, share(width, list_columns)) / list_columns as f64;
            let room = height - text_height(self.own_rules(figure), width) - list;
            (width / f64::from(figure.area.width)).min(room / f64::from(figure.area.height))
        });
        scales.fold(f64::INFINITY, f64::min)
    }
}

/// Millimetres to a scene unit, past which a picture only looks coarse.
pub const fn largest_scale(figure: &Figure) -> f64 {
    if figure.has_prose { 0.27 } else { 0.45 }
}

/// As the style sheet sets a list in this width.
fn list_columns(figure: &Figure, width: f64) -> usize {
    if figure.list.len() > 1 { ((width / 55.0) as usize).max(1) } else { 1 }
}

fn text_height<'a>(paragraphs: impl IntoIterator<Item = &'a String>, width: f64) -> f64 {
    let lines = |text: &String| (text.chars().count() as f64 * CHARACTER_WIDTH / width).ceil();
    paragraphs.into_iter().map(lines).sum::<f64>() * LINE_HEIGHT
}
