//! Writes a book: its title and contents, the puzzles, and the answers.

use std::io::Write;

use anyhow::Result;
use puzzlewright_engine::puzzles::render::Escaped;
use puzzlewright_engine::puzzles::{Puzzle, capitalised};

use super::answers;
use super::layout::{MARGIN, Page, PageSize, largest_scale, paginate};
use crate::output::warn;
use crate::print::{self, Figure};

const STYLE: &str = include_str!("book.css");
/// Millimetres to a scene unit. At this, a square of a grid is 7 mm and a card's words are 8 pt.
const ROOM_TO_WRITE: f64 = 0.18;
const LEGIBLE: f64 = 0.11;

/// Returns the number of pages.
pub fn write(
    title: &str,
    puzzles: &[Puzzle],
    size: PageSize,
    per_page: Option<usize>,
    out: &mut impl Write,
) -> Result<usize> {
    let chapters: Vec<Vec<Figure>> = puzzles
        .chunk_by(|one, next| one.facts().id == next.facts().id)
        .map(|chapter| chapter.iter().map(|it| Figure::of(it.play().scene())).collect())
        .collect();
    let counts = per_page.map_or(vec![4, 2, 1], |count| vec![count]);
    let chapters: Vec<Vec<Page>> =
        chapters.iter().map(|figures| paginate(figures, size, &counts, ROOM_TO_WRITE)).collect();
    if let Some(page) = chapters.iter().flatten().find(|page| page.scale < LEGIBLE) {
        let title = &page.figures[0].title;
        warn(format_args!(
            "{title} is too small to read; lower --per-page, or take a larger --page"
        ));
    }
    let answers = puzzles.iter().map(answers::figure).collect::<Result<Vec<_>>>()?;
    let answers = paginate(&answers, size, &[12, 9, 6, 4, 2, 1], LEGIBLE);

    let (width, height) = size.width_and_height();
    let sizes = format!(
        "@page{{size:{width}mm {height}mm;margin:0}}\
         :root{{--width:{width}mm;--height:{height}mm;--margin:{MARGIN}mm}}"
    );
    print::begin_document(&title, &(sizes + STYLE), out)?;
    let mut printer = Printer { title, puzzles, pages: 0, out };
    printer.title_page(&chapters)?;
    let mut first = 0;
    for page in chapters.iter().flatten() {
        printer.page("puzzles", &page.figures[0].title, page, first)?;
        first += page.figures.len();
    }
    first = 0;
    for page in &answers {
        printer.page("answers", "Answers", page, first)?;
        first += page.figures.len();
    }
    Ok(printer.pages)
}

struct Printer<'a, W> {
    title: &'a str,
    puzzles: &'a [Puzzle],
    /// How many have been written.
    pages: usize,
    out: &'a mut W,
}

impl<W: Write> Printer<'_, W> {
    fn title_page(&mut self, chapters: &[Vec<Page>]) -> Result<()> {
        writeln!(
            self.out,
            "<section class=cover><h1>{}</h1><p>{} to solve, with answers</p><ol>",
            Escaped(&self.title),
            self.puzzles.len()
        )?;
        self.pages += 1;
        let (mut page, mut before) = (self.pages + 1, 0);
        for chapter in chapters {
            let title = Escaped(&chapter[0].figures[0].title);
            let last = before + chapter.iter().map(|it| it.figures.len()).sum::<usize>();
            let numbers = if last > before + 1 {
                format!("{}–{last}", before + 1)
            } else {
                last.to_string()
            };
            writeln!(self.out, "<li>{title} <small>No. {numbers}</small><b>{page}</b>")?;
            (page, before) = (page + chapter.len(), last);
        }
        Ok(writeln!(self.out, "<li>Answers<b>{page}</b></ol></section>")?)
    }

    /// `first` is the position in the book of its first puzzle.
    fn page(&mut self, class: &str, heading: &str, page: &Page, first: usize) -> Result<()> {
        let (out, Page { columns, rows, .. }) = (&mut *self.out, page);
        writeln!(out, "<section class={class}><header><h2>{}</h2>", Escaped(&heading))?;
        page.rules.iter().try_for_each(|rule| writeln!(out, "<p>{}</p>", Escaped(rule)))?;
        writeln!(out, "</header><main style='--columns:{columns};--rows:{rows}'>")?;
        for (at, figure) in (first..).zip(page.figures) {
            let caption = match self.puzzles[at].tier() {
                _ if figure.title != heading => figure.title.clone(),
                Some(tier) => format!("{}, level {tier}", capitalised(tier.name())),
                None => String::new(),
            };
            writeln!(out, "<article><h3>{}<small>{}</small></h3>", at + 1, Escaped(&caption))?;
            page.own_rules(figure)
                .try_for_each(|rule| writeln!(out, "<p>{}</p>", Escaped(rule)))?;
            let (width, height) = (figure.area.width, figure.area.height);
            let most_height = f64::from(height) * largest_scale(figure);
            writeln!(
                out,
                "<figure style='aspect-ratio:{width}/{height};max-height:{most_height:.0}mm'>{}</figure><ul>",
                figure.svg
            )?;
            figure.list.iter().try_for_each(|line| writeln!(out, "<li>{}", Escaped(line)))?;
            writeln!(out, "</ul></article>")?;
        }
        self.pages += 1;
        let (title, number) = (Escaped(&self.title), self.pages);
        Ok(writeln!(out, "</main><footer><span>{title}</span><b>{number}</b></footer></section>")?)
    }
}
