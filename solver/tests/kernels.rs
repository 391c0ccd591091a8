//! Kernels against brute force, on seeded random cases.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzlewright_solver::reach::{self, Safety, Task};
use puzzlewright_solver::sudoku::{Grid, Sheet, Size, Technique};
use puzzlewright_solver::{Fuel, Verdict, deduce, modular, ones};

const G: &str = ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........";

fn plenty() -> Fuel {
    Fuel::new(u64::MAX)
}

/// Whether some order of play gets stuck before task 0, by trying every order.
fn can_get_stuck(tasks: &[Task], order: &[usize]) -> bool {
    let count = |item, list: fn(&Task) -> &Vec<u16>| {
        order.iter().flat_map(|&task| list(&tasks[task])).filter(|&&it| it == item).count()
    };
    let is_possible = |task: &usize| {
        !order.contains(task)
            && tasks[*task].needs.iter().all(|&item| count(item, |task| &task.gives) > 0)
            && tasks[*task]
                .spends
                .iter()
                .all(|&item| count(item, |task| &task.gives) > count(item, |task| &task.spends))
    };
    let possible: Vec<usize> = (0..tasks.len()).filter(is_possible).collect();
    !order.contains(&0)
        && (possible.is_empty()
            || possible.iter().any(|&next| can_get_stuck(tasks, &[order, &[next]].concat())))
}

fn task() -> impl Strategy<Value = Task> {
    let items = |most| prop::collection::vec(0..3_u16, 0..=most);
    (items(1), items(1), items(3)).prop_map(|(needs, spends, gives)| Task { needs, spends, gives })
}

fn minimal_grid() -> impl Strategy<Value = Grid> {
    let size =
        prop::sample::select(vec![Size::Four, Size::Six, Size::Nine, Size::Nine, Size::Nine]);
    let cells = Just(Vec::from_iter((0..81).map(|cell| [cell, cell]))).prop_shuffle();
    (size, cells).prop_filter_map("its boxes cannot be completed", |(size, cells)| {
        let mut draws = cells.iter().map(|cell| cell[0]);
        let shuffle = |digits: &mut [u8]| digits.sort_by_cached_key(|_| draws.next());
        let mut grid = Grid::random_solution(size, shuffle, &mut plenty())?;
        grid.thin(&cells, 0, &mut plenty()).ok().map(|()| grid)
    })
}

#[test]
fn spent_fuel_is_never_called_unique() {
    let grid: Grid = "12343412.1.3.3.1".parse().unwrap();
    assert!((0..200).all(|units| !grid.solve(&mut Fuel::new(units)).is_unique()));
    assert_eq!(grid.solve(&mut Fuel::new(0)), Verdict::Unknown);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn modular_counts_as_brute_force_does(modulus in 1..13_i32, rows in prop::collection::vec([-9..9_i32, -9..9, -9..9], 1..4)) {
        let (matrix, targets): (Vec<_>, Vec<_>) = rows.iter().map(|row| (row[..2].to_vec(), row[2])).unzip();
        let holds = |&(x, y): &(i32, i32)| rows.iter().all(|[a, b, target]| (a * x + b * y - target) % modulus == 0);
        let all: Verdict<_> = (0..modulus * modulus).map(|n| (n / modulus, n % modulus)).filter(holds).collect();
        let verdict = modular::solve(&matrix, &targets, modulus as u16, &mut plenty());
        prop_assert_eq!(verdict.count(), all.count());
        prop_assert!(verdict.any().is_none_or(|x| holds(&(x[0].into(), x[1].into()))));
    }

    #[test]
    fn reach_finds_a_trap_exactly_when_some_order_has_one(tasks in prop::collection::vec(task(), 1..7)) {
        let is_trap = matches!(reach::check(&tasks, 0, &mut plenty()), Ok(Safety::Trap(_)));
        prop_assert_eq!(is_trap, can_get_stuck(&tasks, &[]));
    }

    #[test]
    fn the_vector_counter_agrees_with_the_general_kernel(edits in prop::collection::vec((0..81_usize, 0..10_u8), 0..3), hole in 0..81_usize) {
        let mut grid: Grid = G.parse().unwrap();
        edits.into_iter().chain([(hole, 0)]).for_each(|(cell, digit)| grid.set(cell, digit));
        let verdict = grid.solve(&mut plenty());
        prop_assert_eq!(verdict.count(), grid.solve_plainly(&mut plenty()).count());
        prop_assert!(verdict.any().is_none_or(|solution| solution.is_solved()));
    }

    #[test]
    fn thinning_leaves_a_unique_grid_that_needs_every_given(grid in minimal_grid()) {
        prop_assert!(grid.solve_plainly(&mut plenty()).is_unique());
        for cell in ones(grid.filled()) {
            let mut without = grid;
            without.set(cell, 0);
            prop_assert_eq!(without.solve(&mut plenty()).count(), Some(2));
        }
    }

    #[test]
    fn skimming_takes_the_same_hard_steps_as_tracing(grid in minimal_grid(), hardest in 3..9_usize) {
        let (mut traced, mut skimmed) = (Sheet::new(&grid), Sheet::new(&grid));
        let mut trace = deduce::trace_with(&Technique::ALL[..=hardest], &mut traced, &mut plenty());
        trace.rounds.retain(|round| round.technique > Technique::Locked);
        prop_assert_eq!(skimmed.skim(Technique::ALL[hardest], &mut plenty()), trace);
        prop_assert_eq!(skimmed.grid(), traced.grid());
        prop_assert!((0..81).all(|cell| skimmed.digits_in(cell) == traced.digits_in(cell)));
    }
}
