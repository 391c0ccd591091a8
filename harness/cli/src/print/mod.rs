//! What a book, a dungeon's pack and a drawing share: puzzles and their answers, made fit for paper.

mod figure;
mod paper;

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Result};
pub use figure::{Figure, in_ink};
pub use paper::{reword, why_screen_only};
use puzzlewright_engine::puzzles::render::Escaped;
use puzzlewright_engine::puzzles::{Game, Puzzle};

/// Opens a page of HTML that needs no other file.
pub fn begin_document(title: &impl Display, style: &str, out: &mut impl Write) -> Result<()> {
    let title = Escaped(title);
    Ok(writeln!(
        out,
        "<!doctype html><meta charset=utf-8><title>{title}</title><style>{style}</style>"
    )?)
}

/// A puzzle played to its end.
pub struct Answer {
    pub moves: Vec<String>,
    pub game: Game,
}

impl Answer {
    pub fn to(puzzle: &Puzzle) -> Result<Self> {
        let mut game = puzzle.play();
        let advice = game.advise_to_the_end().context("no solution was found to draw")?;
        let moves = [advice.step, advice.rest].concat();
        moves.iter().try_for_each(|action| game.act(action).map(drop))?;
        Ok(Self { moves, game })
    }
}
