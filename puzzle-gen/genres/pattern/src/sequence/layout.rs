//! Lays lines across each other, as words lie in a crossword.

use puzzlewright_kit::Rng;
use puzzlewright_solver::Square;

use super::square;

/// The most squares across the board, and down it.
const SPAN: [u8; 2] = [7, 8];
/// Lines are laid from here, so that they can run either way.
const MIDDLE: Square = Square { row: 30, column: 30 };
const PLACINGS: usize = 60;
/// Of so many places that have room, the one with the most crossings is taken.
const CHOICES: usize = 6;

/// Where a line lies.
#[derive(Clone, Copy)]
pub struct Line {
    /// Its first square, and whether it runs down.
    pub place: (Square, bool),
    pub length: u8,
    /// How many gaps it has of its own, each of which a later line may cross.
    pub gaps: usize,
}

impl Line {
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.length).map(move |along| square(self.place, along))
    }

    pub fn has(self, it: Square) -> bool {
        self.distance(Self { place: (it, false), length: 1, gaps: 0 }) == 0
    }

    /// The steps between the nearest squares of two lines.
    fn distance(self, other: Self) -> u8 {
        let ((start, end), (first, last)) =
            ((self.place.0, self.tail()), (other.place.0, other.tail()));
        start.row.max(first.row).saturating_sub(end.row.min(last.row))
            + start.column.max(first.column).saturating_sub(end.column.min(last.column))
    }

    const fn tail(self) -> Square {
        square(self.place, self.length - 1)
    }

    pub fn crosses(self, other: Self) -> bool {
        self.place.1 != other.place.1 && self.distance(other) == 0
    }

    const fn head(self) -> Square {
        before(self.place, 1)
    }

    /// Whether it has a square or a head of another line in its way.
    fn crowds(self, other: Self) -> bool {
        self.head() == other.head() || !self.crosses(other) && self.distance(other) <= 1
    }
}

/// A line with each length and number of gaps. Each crosses as many of the earlier ones as it can.
/// For a fork, the last crosses the one before it.
pub fn lay(
    sizes: impl ExactSizeIterator<Item = (u8, usize)>,
    has_fork: bool,
    rng: &mut Rng,
) -> Option<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    let count = sizes.len();
    for (length, gaps) in sizes {
        let first = if has_fork && lines.len() + 1 == count { count - 2 } else { 0 };
        let crossings = |it: &Line| lines.iter().filter(|other| other.crosses(*it)).count();
        let placings = (0..PLACINGS).filter_map(|_| {
            let place = match rng.pick(&lines[first..]) {
                None => (MIDDLE, length > SPAN[0] || rng.chance(50)),
                Some(crossed) => {
                    let (at, is_down) = (rng.pick(crossed.squares())?, !crossed.place.1);
                    (before((at, is_down), rng.below(length.into()) as u8), is_down)
                }
            };
            Some(Line { place, length, gaps }).filter(|&it| has_room(&lines, it))
        });
        let best = placings.take(CHOICES).max_by_key(crossings)?;
        lines.push(best);
    }
    Some(lines)
}

const fn before((Square { row, column }, is_down): (Square, bool), steps: u8) -> Square {
    if is_down {
        Square { row: row - steps, column }
    } else {
        Square { row, column: column - steps }
    }
}

fn has_room(lines: &[Line], new: Line) -> bool {
    let is_in_span = |it: &Line| {
        let fits = |start: Square, end: Square| {
            end.column < start.column + SPAN[0] && end.row < start.row + SPAN[1]
        };
        fits(it.place.0, new.tail()) && fits(new.place.0, it.tail())
    };
    let takes = |(at, &line): (usize, &Line)| {
        let later = lines[at + 1..].iter().chain([&new]);
        !new.crowds(line) && later.filter(|it| it.crosses(line)).count() <= line.gaps
    };
    lines.iter().chain([&new]).all(is_in_span) && lines.iter().enumerate().all(takes)
}
