//! A game with its own art: Sudoku and Sokoban, played and drawn from their own types.
//!
//! `cargo run -p puzzlewright-gen --example own_art`

use puzzlewright_gen::kit::solver::{Direction, Square};
use puzzlewright_gen::kit::template::Template;
use puzzlewright_gen::kit::{TypedGame, TypedPuzzle};
use puzzlewright_gen::logic::sudoku::{self, Sudoku};
use puzzlewright_gen::spatial::sokoban::{Go, Sokoban, Tile};
use puzzlewright_gen::{Error, Status, Tier};

fn main() -> Result<(), Error> {
    let mut game = TypedPuzzle::<Sudoku>::generate(Tier::nearest(3), 1.into())?.play();
    let side = game.puzzle().side();
    if let Some(open) = Square::all(side, side).find(|&at| game.state().digit(at).is_none()) {
        game.act(sudoku::Action::Set(open, 1))?;
    }
    finish(&mut game, draw_sudoku)?;

    let mut game = TypedPuzzle::<Sokoban>::generate(Tier::nearest(3), 1.into())?.play();
    // A step into a wall is refused, and changes nothing.
    while game.act(Go(Direction::Left)).is_ok() {}
    finish(&mut game, draw_sokoban)
}

/// The solver stands in for the player. Its advice is in the puzzle's own actions too.
fn finish<T: Template>(game: &mut TypedGame<T>, draw: fn(&TypedGame<T>)) -> Result<(), Error> {
    draw(game);
    while let Some(advice) = game.advise() {
        advice.step.into_iter().try_for_each(|command| game.run(command).map(drop))?;
    }
    draw(game);
    assert_eq!(game.status(), Status::Solved);
    Ok(())
}

fn draw_sudoku(game: &TypedGame<Sudoku>) {
    let side = game.puzzle().side();
    draw_grid(side, side, |at| game.state().digit(at).map_or('·', |digit| (b'0' + digit).into()));
}

fn draw_sokoban(game: &TypedGame<Sokoban>) {
    let (level, state) = (game.puzzle(), game.state());
    draw_grid(level.width(), level.height(), |at| match level.tile(at) {
        _ if at == state.keeper => '☺',
        Tile::Goal if state.boxes.contains(&at) => '◆',
        _ if state.boxes.contains(&at) => '◇',
        Tile::Goal => '×',
        Tile::Wall => '▓',
        _ => ' ',
    });
}

/// A real game would place a sprite for each square.
fn draw_grid(width: u8, height: u8, sprite: impl Fn(Square) -> char) {
    for at in Square::all(width, height) {
        print!("{}{}", sprite(at), if at.column + 1 == width { '\n' } else { ' ' });
    }
    println!();
}
