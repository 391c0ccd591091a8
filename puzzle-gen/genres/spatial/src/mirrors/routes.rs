//! The ways in which one colour can light its crystals.

use puzzlewright_solver::{Direction, Fuel, OutOfFuel, ones};

use super::layout::{Layout, choices, combine};
use super::{BARE, Cell, FIRST_SPLITTER, Hue, MAX_MOUNTS, Mirrors, RISING};

/// A straight run of light, as far as the next mount.
#[derive(Clone, Copy)]
pub struct Leg {
    /// The squares on the way.
    pub squares: u128,
    heading: Direction,
    /// Four times the mount that it reaches, plus its heading.
    pub arrival: Option<u8>,
}

impl Leg {
    /// As far as the first of the `barred` squares.
    #[inline]
    fn short_of(self, barred: u128) -> Self {
        let before = match (self.squares & barred, self.heading) {
            (0, _) => return self,
            (met, Direction::Right | Direction::Down) => !met & (met - 1),
            (met, _) => !(u128::MAX >> met.leading_zeros()),
        };
        Self { squares: self.squares & before, arrival: None, ..self }
    }
}

/// The legs of a board, as if it had no crystals.
pub struct Floor {
    /// By mount, and then by heading.
    pub legs: Vec<Leg>,
    /// By colour: those that leave its lamps.
    starts: [Vec<Leg>; 3],
    has_splitters: bool,
}

/// Light on its way.
#[derive(Clone, Copy, Default)]
pub struct Light {
    /// The squares that it has crossed between mounts.
    lit: u128,
    /// The arrivals that it has made.
    met: u128,
    /// Those at mounts that are undecided.
    waiting: u128,
}

impl Light {
    /// An undecided mount that it has reached, and its heading there.
    #[inline]
    pub fn fork(self) -> Option<(usize, Direction)> {
        let arrival = self.waiting.trailing_zeros() as usize;
        (self.waiting != 0).then(|| (arrival / 4, Direction::ALL[arrival % 4]))
    }

    #[inline]
    fn follow(&mut self, leg: &Leg) {
        self.lit |= leg.squares;
        if let Some(arrival) = leg.arrival {
            self.waiting |= 1 << arrival & !self.met;
            self.met |= 1 << arrival;
        }
    }
}

/// The board as one colour meets it.
pub struct Course {
    pub hue: Hue,
    crystals: u128,
    legs: Vec<Leg>,
    start: Light,
    /// Whether the colour can have several beams at once.
    has_branches: bool,
}

/// All the ways of going on from a layout.
#[derive(Default)]
pub struct Survey {
    /// Those that light every crystal, each as far as its last.
    pub routes: Vec<Layout>,
    /// For each of the others, crystals that it leaves dark.
    pub misses: Vec<u128>,
}

impl Mirrors {
    /// The squares of the mounts, by number.
    pub(super) fn mounts(&self) -> Vec<usize> {
        ones(self.squares_of(Cell::Mount)).take(MAX_MOUNTS).collect()
    }

    /// A piece for every square.
    pub(super) fn pieces(&self, layout: Layout) -> Vec<u8> {
        let mut pieces = vec![BARE; self.cells.len()];
        for (mount, cell) in self.mounts().into_iter().enumerate() {
            pieces[cell] = layout.piece(mount).unwrap_or(BARE);
        }
        pieces
    }

    pub(super) fn floor(&self) -> Floor {
        let mounts = self.mounts();
        let leg = |(mut cell, heading): (usize, Direction)| {
            let mut leg = Leg { squares: 0, heading, arrival: None };
            while let Some(next) = self.ahead(cell, heading) {
                if let Ok(mount) = mounts.binary_search(&next) {
                    return Leg { arrival: Some(4 * mount as u8 + heading as u8), ..leg };
                }
                (cell, leg.squares) = (next, leg.squares | 1 << next);
            }
            leg
        };
        Floor {
            legs: mounts.iter().flat_map(|&at| Direction::ALL.map(|way| leg((at, way)))).collect(),
            starts: Hue::ALL.map(|hue| self.lamps(hue).map(leg).collect()),
            has_splitters: self.tray[1] > 0,
        }
    }

    pub(super) fn courses(&self) -> Vec<Course> {
        let (floor, crystals) = (self.floor(), Hue::ALL.map(|hue| self.squares_of(hue.crystal())));
        Hue::ALL.into_iter().filter_map(|hue| floor.course(hue, crystals)).collect()
    }
}

impl Floor {
    /// Nothing, unless the colour has a lamp or some of these crystals.
    pub fn course(&self, hue: Hue, crystals: [u128; 3]) -> Option<Course> {
        let (own, starts) = (crystals[hue as usize], &self.starts[hue as usize]);
        let barred = (crystals[0] | crystals[1] | crystals[2]) & !own;
        let mut start = Light::default();
        starts.iter().for_each(|leg| start.follow(&leg.short_of(barred)));
        (own != 0 || !starts.is_empty()).then(|| Course {
            hue,
            crystals: own,
            legs: self.legs.iter().map(|leg| leg.short_of(barred)).collect(),
            start,
            has_branches: starts.len() > 1 || self.has_splitters,
        })
    }
}

impl Course {
    /// The light, as far as the mounts are decided.
    pub fn light(&self, layout: Layout) -> Light {
        self.spread(self.start, |mount| layout.piece(mount).map(exits))
    }

    /// Whether the mounts that are decided light all its crystals.
    pub fn is_done(&self, layout: Layout) -> bool {
        self.crystals & !self.light(layout).lit == 0
    }

    /// Sends waiting light on through each mount that has `exits`.
    #[inline]
    fn spread(&self, mut light: Light, exits: impl Fn(usize) -> Option<u8>) -> Light {
        let mut held = 0;
        while let Some((mount, heading)) = light.fork() {
            let rest = light.waiting & (light.waiting - 1);
            let arrival = std::mem::replace(&mut light.waiting, rest) ^ rest;
            let Some(mut exits) = exits(mount) else {
                held |= arrival;
                continue;
            };
            while exits != 0 {
                let way = heading as usize ^ exits.trailing_zeros() as usize;
                light.follow(&self.legs[4 * mount + way]);
                exits &= exits - 1;
            }
        }
        Light { waiting: held, ..light }
    }

    pub fn survey(
        &self,
        from: Layout,
        tray: [u8; 2],
        fuel: &mut Fuel,
    ) -> Result<Survey, OutOfFuel> {
        let mut survey = Survey::default();
        self.explore(self.start, from, from.spare(tray), &mut survey, fuel).map(|()| survey)
    }

    fn explore(
        &self,
        light: Light,
        layout: Layout,
        spare: [u8; 2],
        survey: &mut Survey,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        fuel.burn(1)?;
        let light = self.spread(light, |mount| layout.piece(mount).map(exits));
        if self.crystals & !light.lit == 0 {
            survey.routes.push(layout);
            return Ok(());
        }
        // Several beams have too many ways to try, so first see whether any could do.
        let hoped = match self.has_branches {
            true => self.spread(light, |it| Some(layout.piece(it).map_or(ANY_EXIT, exits))).lit,
            false if light.waiting == 0 => light.lit,
            false => self.crystals,
        };
        match light.fork().filter(|_| self.crystals & !hoped == 0) {
            None => survey.misses.push(self.crystals & !hoped),
            Some((mount, _)) => {
                for (piece, spare) in choices(spare) {
                    self.explore(light, layout.with(mount, piece), spare, survey, fuel)?;
                }
            }
        }
        Ok(())
    }
}

const ANY_EXIT: u8 = 0b1011;

/// The ways out of a piece, as a set of what each does to the bits of a heading.
#[inline]
const fn exits(piece: u8) -> u8 {
    match piece {
        BARE => 1,
        _ => (piece >= FIRST_SPLITTER) as u8 | if piece % 2 == RISING { 0b10 } else { 0b1000 },
    }
}

/// Up to two answers.
pub fn answers(
    courses: &[Course],
    tray: [u8; 2],
    fuel: &mut Fuel,
) -> Result<Vec<Layout>, OutOfFuel> {
    let surveys = courses.iter().map(|course| course.survey(Layout::default(), tray, fuel));
    let surveys = surveys.collect::<Result<Vec<_>, _>>()?;
    let mut lists = Vec::from_iter(surveys.iter().map(|it| it.routes.as_slice()));
    lists.sort_by_key(|routes| routes.len());
    let mut found = Vec::new();
    combine(Layout::default(), &lists, tray, &mut found, fuel)?;
    if let [only] = found[..] {
        // A piece that is left over could stand in a beam that has done its work.
        let idle = courses.iter().find_map(|course| course.light(only).fork());
        found.extend(idle.zip(only.choices(tray).nth(1)).map(|(at, piece)| only.with(at.0, piece)));
    }
    Ok(found)
}
