//! Leaves each figure out in turn, and asks whether the rest then agree on something.

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::{Figure, OddOneOut, Row};

fn features(figure: Figure) -> Vec<i32> {
    let counts = figure.map(i32::from);
    let pairs = [(0, 1), (0, 2), (1, 2)].map(|(one, other)| (counts[one], counts[other]));
    let of_pairs = pairs.into_iter().flat_map(|(a, b)| [a.cmp(&b) as i32, a - b, a + b]);
    counts.into_iter().flat_map(|count| [count, count & 1]).chain(of_pairs).collect()
}

fn odd_figures(row: &Row) -> usize {
    let table = row.map(features);
    let stands_out = |odd: usize, feature: usize| {
        let usual = table[(odd + 1) % row.len()][feature];
        (0..row.len()).all(|place| (table[place][feature] == usual) != (place == odd))
    };
    (0..row.len()).filter(|&odd| (0..table[0].len()).any(|it| stands_out(odd, it))).count()
}

impl CrossCheck for OddOneOut {
    fn recount(&self) -> Recount {
        Recount::of(self.rows.iter().map(odd_figures).product())
    }

    /// Only the first figure has one bar, so it is odd too.
    fn loosened(&self) -> Vec<Self> {
        let mut rows = self.rows.clone();
        rows[0].iter_mut().for_each(|figure| figure[2] = 2);
        rows[0][0][2] = 1;
        vec![OddOneOut { rows }]
    }

    fn essence(&self) -> String {
        let mut rows = self.rows.clone();
        rows.iter_mut().for_each(|row| row.sort_unstable());
        rows.sort_unstable();
        format!("{rows:?}")
    }
}
