//! A puzzle's answer, as the back of a book shows it.

use anyhow::Result;
use puzzlewright_engine::puzzles::Puzzle;
use puzzlewright_engine::puzzles::scene::{Element, Gesture, ORNAMENT, Point, Scene, Tone};

use crate::print::{Answer, Figure};

/// What a solver puts in a square only to remember that it stays empty.
const REMINDERS: [&str; 3] = ["×", "·", "•"];

/// The solved picture. That would not show how a puzzle of moves is won, so one of those has its
/// first picture, with a line for a plain walk and otherwise with the moves.
pub fn figure(puzzle: &Puzzle) -> Result<Figure> {
    let Answer { moves, game } = Answer::to(puzzle)?;
    let mut scene = if puzzle.par().is_some() { puzzle.play().scene() } else { game.scene() };
    let is_walk = matches!(scene.gesture, Gesture::Move { walks: true, .. });
    let mut list = Vec::new();
    match puzzle.par() {
        Some(par)
            if is_walk && par as usize == moves.len() && scene.elements.iter().any(is_player) =>
        {
            let line = Element::line("walk", "walk", walk(puzzle, &moves)?, 4, ORNAMENT);
            scene.add(line.tone(Tone::Muted));
        }
        Some(_) => list.push(in_short(&moves)),
        None => clear_reminders(&mut scene),
    }
    Ok(Figure { rules: Vec::new(), list, ..Figure::of(scene) })
}

fn is_player(element: &Element) -> bool {
    element.role == "player"
}

/// Where the player stands at first, and after each move.
fn walk(puzzle: &Puzzle, moves: &[String]) -> Result<Vec<Point>> {
    let place =
        |scene: Scene| scene.elements.into_iter().find(is_player).map(|it| it.area.centre());
    let mut game = puzzle.play();
    let mut places = Vec::from_iter(place(game.scene()));
    for action in moves {
        game.act(action)?;
        places.extend(place(game.scene()));
    }
    Ok(places)
}

fn clear_reminders(scene: &mut Scene) {
    let squares = scene.elements.iter_mut().filter(|it| matches!(it.role, "cell" | "floor"));
    squares.filter(|it| REMINDERS.contains(&&*it.glyph)).for_each(|it| it.glyph.clear());
}

/// As `right ×2, down`: without a verb that they all have.
fn in_short(moves: &[String]) -> String {
    let verb = moves.first().and_then(|first| Some(&first[..=first.find(' ')?]));
    let shared = verb.filter(|verb| moves.iter().all(|action| action.starts_with(verb)));
    let runs = moves.chunk_by(|one, next| one == next).map(|run| {
        let action = &run[0][shared.map_or(0, str::len)..];
        if run.len() > 1 { format!("{action}\u{a0}×{}", run.len()) } else { action.into() }
    });
    runs.collect::<Vec<_>>().join(", ")
}
