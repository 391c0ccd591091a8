//! Counts solutions with a SAT solver.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount, least_image};

use super::Sudoku;

impl CrossCheck for Sudoku {
    fn recount(&self) -> Recount {
        let side = usize::from(self.side());
        let (box_height, box_width) = (side.isqrt(), side / side.isqrt());
        let mut formula = Formula::default();
        let holds: Vec<_> = (0..side * side).map(|_| formula.variables(side)).collect();
        for (choices, &given) in holds.iter().zip(self.0.digits()) {
            formula.exactly_one(choices.iter().copied());
            if given != 0 {
                formula.any([choices[usize::from(given) - 1]]);
            }
        }
        for (house, digit) in (0..side).flat_map(|house| (0..side).map(move |digit| (house, digit)))
        {
            let corner = house / box_height * box_height * side + house % box_height * box_width;
            formula.exactly_one((0..side).map(|at| holds[house * side + at][digit]));
            formula.exactly_one((0..side).map(|at| holds[at * side + house][digit]));
            formula.exactly_one(
                (0..side).map(|at| holds[corner + at / box_width * side + at % box_width][digit]),
            );
        }
        formula.count(&holds.concat())
    }

    fn loosened(&self) -> Vec<Self> {
        let without = |cells: usize| {
            let mut grid = self.0;
            (0..cells).for_each(|cell| grid.set(cell, 0));
            Self(grid)
        };
        vec![without(3), without(2 * usize::from(self.side()))]
    }

    fn essence(&self) -> String {
        least_image(self.0.digits(), self.side().into(), |digits| {
            let first_seen =
                |digit: &u8| digits.iter().position(|other| other == digit).filter(|_| *digit != 0);
            format!("{:?}", digits.iter().map(first_seen).collect::<Vec<_>>())
        })
    }
}

impl DepthCheck for Sudoku {
    const LAZY_WAY: &str = "give each cell in turn the lowest digit that does not clash";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for cell in 0..game.puzzle().0.size().cells() {
            let (grid, square) = (game.state().grid, game.puzzle().square(cell));
            let fits = |&digit: &u8| {
                let mut tried = grid;
                tried.set(cell, digit);
                tried.conflicts() == 0
            };
            if let Some(digit) =
                (1..=game.puzzle().side()).find(fits).filter(|_| grid.get(cell) == 0)
            {
                drop(game.act(super::Action::Set(square, digit)));
            }
        }
    }

    /// The order in which the cells fall.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.iter().filter_map(|action| action.split(' ').nth(1)).collect())
    }
}

#[test]
fn a_hint_says_nothing_that_its_digit_does_not_need() {
    let text = "63...489.9.8.6...545.9283.6285..9.6...6.8......461..8.5.38.........362.88........";
    let step = puzzlewright_kit::catalogue::Entry::of::<Sudoku>()
        .import(text)
        .unwrap()
        .play()
        .advise()
        .unwrap()
        .reason
        .step;
    // Two removals of 1 are there to be found first, and have nothing to do with the 9.
    assert!(
        step.to_string().ends_with("for 9 is r8c3.") && !step.to_string().contains("1 must"),
        "{step}"
    );
    assert!(step.is_brief());
}

#[test]
fn a_hint_names_every_candidate_that_it_takes_away() {
    use puzzlewright_kit::catalogue::Entry;
    use puzzlewright_kit::{Command, Tier, TypedPuzzle};
    use puzzlewright_solver::Fuel;
    use puzzlewright_solver::sudoku::Sheet;

    let puzzle = Entry::of::<Sudoku>().generate(Tier::nearest(9), 417.into()).unwrap();
    let mut game = TypedPuzzle::<Sudoku>::try_from(puzzle).unwrap().play();
    let mut most = 0;
    while let Some(step) = Sheet::new(&game.state().grid).next_step(&mut Fuel::new(u64::MAX)) {
        let advice = game.advise().unwrap();
        let words = advice.told.reason.step.to_string();
        for removal in &step.removals {
            let mut losers = game.puzzle().squares(super::wording::losses(removal).0);
            assert!(losers.all(|it| words.contains(&it.to_string())), "{words}");
        }
        most = most.max(step.removals.len());
        let [Command::Act(place)] = advice.step[..] else { panic!("{words}") };
        drop(game.act(place).unwrap());
    }
    assert!(most > 3);
}

#[test]
fn eliminations_too_many_for_one_hint_are_pencilled_in_one_at_a_time() {
    let entry = puzzlewright_kit::catalogue::Entry::of::<Sudoku>();
    let mut game = entry.generate(puzzlewright_kit::Tier::nearest(9), 244.into()).unwrap().play();
    let mut pencilled = 0;
    for _ in 0..81 {
        let Some(advice) = game.advise() else { break };
        assert!(advice.reason.step.is_brief());
        pencilled += usize::from(advice.step[0].starts_with("note"));
        advice.step.iter().for_each(|action| drop(game.act(action).unwrap()));
    }
    assert_eq!((game.status(), pencilled), (puzzlewright_kit::Status::Solved, 2));
}
