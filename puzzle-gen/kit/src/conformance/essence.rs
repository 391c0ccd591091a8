//! Descriptions that leave out what makes no difference to a puzzle.

/// The least description of a square grid, over its eight rotations and reflections.
pub fn least_image<T: Clone>(
    cells: &[T],
    side: usize,
    describe: impl Fn(&[T]) -> String,
) -> String {
    let image = |way: usize| {
        let source = |cell: usize| {
            let flip =
                |along: usize, bit: usize| if way & bit == 0 { along } else { side - 1 - along };
            let (row, column) = (flip(cell / side, 1), flip(cell % side, 2));
            if way & 4 == 0 { row * side + column } else { column * side + row }
        };
        describe(&(0..cells.len()).map(|cell| cells[source(cell)].clone()).collect::<Vec<T>>())
    };
    (0..8).map(image).min().unwrap()
}

/// A description of some things that does not depend on their order.
pub fn sorted(things: impl IntoIterator<Item: std::fmt::Debug>) -> String {
    let mut parts: Vec<String> =
        things.into_iter().map(|it| format!("{it:?}").replace(['"', '\\'], "")).collect();
    parts.sort_unstable();
    format!("({})", parts.join(","))
}
