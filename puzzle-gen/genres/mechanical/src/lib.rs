//! Puzzles of building a machine that works. They never know another genre, players, files or time.

pub mod balance;
pub mod circuit;
pub mod gears;
pub mod pipes;

use puzzlewright_kit::catalogue::Entry;

/// The templates of this genre, for a catalogue.
pub static TEMPLATES: &[Entry] = &[
    Entry::of::<gears::Gears>(),
    Entry::of::<pipes::Pipes>(),
    Entry::of::<circuit::Circuit>(),
    Entry::of::<balance::Balance>(),
];

#[cfg(test)]
mod tests {
    use puzzlewright_kit::frames::fill_in::{Form, Move, Tabled};
    use puzzlewright_kit::template::Template;
    use puzzlewright_kit::{Fuel, TypedGame, conformance};
    use puzzlewright_solver::deduce::{Rule, Table};
    use puzzlewright_solver::ones;

    /// Gives each slot in turn the first value that breaks no clue so far, and submits. It never looks
    /// ahead to a slot that is still empty.
    pub fn take_what_first_fits<P: Tabled + Template<Rules = Form<P>>>(game: &mut TypedGame<P>) {
        let puzzle = P::clone(game.puzzle());
        let web = puzzle.web(&mut Fuel::new(u64::MAX)).unwrap();
        let mut domains = web.domains().to_vec();
        for slot in puzzle.open_slots() {
            let is_later = |&it: &usize| it > slot && puzzle.open_slots().any(|open| open == it);
            let is_due = |&clue: &usize| {
                matches!(web.rule(clue), Table::Stock(_)) || !web.scope(clue).iter().any(is_later)
            };
            let fits = |value: &usize| {
                (0..web.clues()).filter(is_due).all(|clue| {
                    let held = |&it: &usize| if it == slot { 1 << value } else { domains[it] };
                    let mut held = Vec::from_iter(web.scope(clue).iter().map(held));
                    web.rule(clue).narrow(&mut held).is_ok() && !held.contains(&0)
                })
            };
            let Some(value) = ones(domains[slot]).find(fits) else { return };
            domains[slot] = 1 << value;
            game.act(puzzle.action(Move::Enter(slot, value as u8)).unwrap()).unwrap();
        }
        game.act(puzzle.action(Move::Submit).unwrap()).unwrap();
    }

    #[test]
    fn gears_conforms() {
        conformance::check_with_depth::<crate::gears::Gears>();
    }

    #[test]
    fn pipes_conforms() {
        conformance::check_with_depth::<crate::pipes::Pipes>();
    }

    #[test]
    fn circuit_conforms() {
        conformance::check_with_depth::<crate::circuit::Circuit>();
    }

    #[test]
    fn balance_conforms() {
        conformance::check_with_depth::<crate::balance::Balance>();
    }
}
