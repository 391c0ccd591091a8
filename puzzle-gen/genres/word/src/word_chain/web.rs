//! Which of a puzzle's words can follow which, and how far a row of them can be taken.

use std::cell::OnceCell;

use puzzlewright_solver::{Fuel, OutOfFuel};

use super::{Link, WordChain};

/// Testing two words means several searches of the pack.
const PAIR_FUEL: u64 = 5;

/// The bank's word in each place, so far.
pub type Row = Vec<Option<u8>>;

/// What lies between two neighbours in a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    /// One of them is missing.
    Open,
    Holds(Link),
    /// It would hold, but every such loose link is in use.
    Lacks(Link),
    Broken,
}

/// The end of the chain that one works from.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Top,
    Bottom,
}

impl End {
    pub fn next_place(self, row: &[Option<u8>]) -> Option<usize> {
        match self {
            Self::Top => row.iter().position(Option::is_none),
            Self::Bottom => row.iter().rposition(Option::is_none),
        }
    }

    /// The gap between a place and this end's side of it. Gap 0 is above place 0.
    pub fn gap(self, place: usize) -> usize {
        place + usize::from(self == Self::Bottom)
    }
}

/// The next place at an end of a row, with the link to its right word.
pub struct Fork<'a> {
    pub place: usize,
    pub neighbour: &'a str,
    pub link: Link,
    /// Where each other word that fits there leads, the longest first.
    pub false_trails: Vec<Vec<u8>>,
}

pub struct Web<'a> {
    puzzle: &'a WordChain,
    /// The bank, then the first word and the last.
    words: Vec<&'a str>,
    /// For each two words, the kinds of link from one to the other, found when first needed.
    ties: Vec<OnceCell<Vec<Link>>>,
}

impl<'a> Web<'a> {
    pub fn new(puzzle: &'a WordChain) -> Self {
        let words = puzzle.bank.iter().chain([&puzzle.first]).chain(&puzzle.last);
        let words: Vec<&str> = words.map(|word| word.as_str()).collect();
        Self { puzzle, ties: vec![OnceCell::new(); words.len().pow(2)], words }
    }

    /// The words above and below a gap.
    pub fn around(&self, row: &[Option<u8>], gap: usize) -> [Option<&'a str>; 2] {
        self.sides(row, gap).map(|side| Some(self.words[side?]))
    }

    /// Every gap, with the loose links dealt so that as many as possible hold.
    pub fn joints(&self, row: &[Option<u8>]) -> Vec<Joint> {
        let (gaps, loose) = (0..self.puzzle.links.len(), &self.puzzle.loose);
        let fitting: Vec<_> = gaps.clone().map(|gap| self.fitting(row, gap)).collect();
        let draws = |gap: usize| self.puzzle.links[gap].is_none() && !loose.is_empty();
        let mut holders = vec![None; loose.len()];
        for gap in gaps.clone().filter(|&gap| draws(gap)) {
            self.claim(gap, &fitting, &mut holders, &mut 0);
        }
        let joint = |gap: usize| {
            let Some(kinds) = fitting[gap] else { return Joint::Open };
            let held = holders.iter().position(|&holder| holder == Some(gap));
            match (held, kinds.iter().find(|&&kind| self.puzzle.allows(gap, kind))) {
                (Some(held), _) => Joint::Holds(loose[held]),
                (None, Some(&kind)) if draws(gap) => Joint::Lacks(kind),
                (None, Some(&kind)) => Joint::Holds(kind),
                (None, None) => Joint::Broken,
            }
        };
        gaps.map(joint).collect()
    }

    /// Each way to add one word to a row at an `end`: the word, and the longer row.
    pub fn extensions(&self, row: &[Option<u8>], end: End) -> Vec<(u8, Row)> {
        let Some(place) = end.next_place(row) else { return Vec::new() };
        let mut longer = row.to_vec();
        let unused = (0..self.puzzle.bank.len() as u8).filter(|&it| !row.contains(&Some(it)));
        let extension = |word| {
            longer[place] = Some(word);
            let is_sound = |joint: &Joint| matches!(joint, Joint::Open | Joint::Holds(_));
            let fits = !self.fitting(&longer, end.gap(place))?.is_empty()
                && self.joints(&longer).iter().all(is_sound);
            fits.then(|| (word, longer.clone()))
        };
        unused.filter_map(extension).collect()
    }

    /// Every whole chain.
    pub fn chains(&self, places: usize, fuel: &mut Fuel) -> Result<Vec<Vec<u8>>, OutOfFuel> {
        let mut rows = vec![vec![None; places]];
        for _ in 0..places {
            fuel.burn(PAIR_FUEL * (rows.len() * self.words.len()) as u64)?;
            let longer = rows.iter().flat_map(|row| self.extensions(row, End::Top));
            rows = longer.map(|(_, row)| row).collect();
        }
        Ok(rows.into_iter().map(|row| row.into_iter().flatten().collect()).collect())
    }

    /// The longest run of words that can be added to a row from an `end`.
    pub fn trail(&self, row: &[Option<u8>], end: End) -> Vec<u8> {
        let onward = |(word, row): (u8, Row)| [vec![word], self.trail(&row, end)].concat();
        self.extensions(row, end).into_iter().map(onward).max_by_key(Vec::len).unwrap_or_default()
    }

    pub fn fork(&self, row: &[Option<u8>], end: End, choice: u8) -> Option<Fork<'a>> {
        let place = end.next_place(row)?;
        let (right, wrong): (Vec<_>, Vec<_>) =
            self.extensions(row, end).into_iter().partition(|it| it.0 == choice);
        let trail = |(word, row): (u8, Row)| [vec![word], self.trail(&row, end)].concat();
        let mut false_trails: Vec<_> = wrong.into_iter().map(trail).collect();
        false_trails.sort_by_key(|trail| std::cmp::Reverse(trail.len()));
        let gap = end.gap(place);
        let Joint::Holds(link) = self.joints(&right.first()?.1)[gap] else { return None };
        let neighbour = self.around(row, gap)[usize::from(end == End::Bottom)]?;
        Some(Fork { place, neighbour, link, false_trails })
    }

    fn sides(&self, row: &[Option<u8>], gap: usize) -> [Option<usize>; 2] {
        let first = self.puzzle.bank.len();
        let word = |place: usize| row.get(place).map_or(Some(first + 1), |it| it.map(usize::from));
        [gap.checked_sub(1).map_or(Some(first), word), word(gap)]
    }

    /// The kinds of link across a gap, once it has both its words.
    fn fitting(&self, row: &[Option<u8>], gap: usize) -> Option<&[Link]> {
        let [above, below] = self.sides(row, gap);
        let (above, below) = (above?, below?);
        Some(self.ties[above * self.words.len() + below].get_or_init(|| {
            let kinds = Link::ALL.into_iter().filter(|&kind| self.puzzle.uses(kind));
            kinds.filter(|kind| kind.joins(self.words[above], self.words[below])).collect()
        }))
    }

    /// Gives a gap a loose link, if need be by moving that link's holder to another.
    fn claim(
        &self,
        gap: usize,
        fitting: &[Option<&[Link]>],
        holders: &mut [Option<usize>],
        asked: &mut u16,
    ) -> bool {
        for (link, kind) in self.puzzle.loose.iter().enumerate() {
            if *asked & 1 << link == 0 && fitting[gap].is_some_and(|kinds| kinds.contains(kind)) {
                *asked |= 1 << link;
                if holders[link].is_none_or(|other| self.claim(other, fitting, holders, asked)) {
                    holders[link] = Some(gap);
                    return true;
                }
            }
        }
        false
    }
}
