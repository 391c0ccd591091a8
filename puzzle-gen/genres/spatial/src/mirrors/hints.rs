//! Says what becomes of a beam that is sent the wrong way.

use std::cmp::Reverse;

use puzzlewright_kit::frames::fill_in::{Account, FillIn};
use puzzlewright_kit::{Phrase, naming};
use puzzlewright_solver::{Direction, Fuel, OutOfFuel, ones};

use super::layout::{Layout, combine};
use super::optics::onward;
use super::reasoning::Run;
use super::routes::Course;
use super::{BARE, FIRST_SPLITTER, MAX_MOUNTS, Mirrors, RISING};

const FUEL: u64 = 400_000;

/// Why a choice fails.
struct Failure {
    /// How good the choice looks. At 0 the beam plainly stops.
    lure: usize,
    words: Phrase,
    squares: Vec<usize>,
}

impl Mirrors {
    pub(super) fn account(&self, run: &Run, piece: u8) -> Account {
        let (courses, mounts, fuel) = (self.courses(), self.mounts(), &mut Fuel::new(FUEL));
        let (course, mut layout, mut failures) = (&courses[run.course], run.known, Vec::new());
        let (last, heading) = run.forks[run.forks.len() - 1];
        for &(mount, heading) in &run.forks {
            let right = if mount == last { piece } else { BARE };
            for wrong in layout.choices(self.tray).filter(|&it| it != right) {
                let tried = layout.with(mount, wrong);
                let mut failure = self.failure(&courses, course, tried, fuel).unwrap_or(Failure {
                    lure: 1,
                    words: falls_short(),
                    squares: Vec::new(),
                });
                failure.words = Phrase::new("mirrors.if", "If it {goes} at {mount}, {failure}.")
                    .with("goes", goes(wrong, heading))
                    .with("mount", self.name(mounts[mount]))
                    .with("failure", failure.words);
                failure.squares.push(mounts[mount]);
                failures.push(failure);
            }
            layout = layout.with(mount, right);
        }
        failures.sort_by_key(|it| Reverse(it.lure));

        let of_beam = |words: Phrase| words.with("hue", course.hue.name());
        let so = Phrase::new("mirrors.so", "So it {goes} at {mount}: place {piece}.")
            .with("goes", goes(piece, heading))
            .with("mount", self.name(mounts[last]))
            .with("piece", Self::say(piece));
        let telling = |told: usize| {
            let rest = failures.get(told).map(|next| match next.lure {
                0 => Phrase::new("mirrors.rest.stop", "Any other way is a dead end."),
                _ => Phrase::new("mirrors.rest", "Any other way fails too."),
            });
            let follow = of_beam(Phrase::new("mirrors.follow", "Follow the {hue} beam."));
            let told = failures.iter().take(told).map(|it| it.words.clone());
            Phrase::sentences([follow].into_iter().chain(told).chain(rest).chain([so.clone()]))
        };
        let worth_telling = failures.iter().filter(|it| it.lure > 0).count().max(1);
        let told = (1..=worth_telling).rev().find(|&it| telling(it).is_brief()).unwrap_or(1);
        let method = match failures.first().is_some_and(|it| it.lure == usize::MAX) {
            true => Phrase::new(
                "mirrors.method.share",
                "The {hue} beam has more than one way to its crystals. Which leaves the other beams a way, and enough mirrors?",
            ),
            false => Phrase::new(
                "mirrors.method",
                "Work back from the unlit {hue} crystals to the mounts in line with them. Which turn lets the beam reach them all?",
            ),
        };
        let met = run.forks.iter().map(|fork| mounts[fork.0]);
        let named = failures.iter().take(told).flat_map(|it| it.squares.clone());
        let lamps = self.lamps(course.hue).map(|lamp| lamp.0);
        Account {
            place: of_beam(Phrase::new("mirrors.place", "the next turn of the {hue} beam")),
            method: of_beam(method),
            reason: telling(told),
            premises: met.chain(named).chain(lamps).map(|cell| self.name(cell)).collect(),
        }
    }

    fn failure(
        &self,
        courses: &[Course],
        course: &Course,
        tried: Layout,
        fuel: &mut Fuel,
    ) -> Result<Failure, OutOfFuel> {
        let routes = course.survey(tried, self.tray, fuel)?.routes;
        if !routes.is_empty() {
            return self.clash(courses, course, tried, &routes, fuel);
        }
        // Whether more mirrors would help decides what is to blame.
        let survey = course.survey(tried, [MAX_MOUNTS as u8, self.tray[1]], fuel)?;
        let dark = never_all_lit(&survey.misses).filter(|_| survey.routes.is_empty());
        let (fewest, squares) =
            (survey.routes.iter().map(|it| it.cost()[0]).min(), dark.unwrap_or_default());
        let is_stopped = course.light(tried).fork().is_none();
        let words = match (fewest, &squares[..]) {
            (Some(fewest), _) => Phrase::new(
                "mirrors.too-dear",
                "lighting its crystals takes {fewest} mirrors in all, and you have {most}",
            )
            .with("fewest", fewest)
            .with("most", self.tray[0]),
            (_, []) => falls_short(),
            _ if is_stopped => {
                Phrase::new("mirrors.stops", "it comes to a dead end with {crystals} still dark")
            }
            (_, [_]) => Phrase::new("mirrors.misses", "no mounts lead it on to {crystals}"),
            (_, [_, _]) => Phrase::new(
                "mirrors.misses.two",
                "it must choose between {crystals}: neither leads on to the other",
            ),
            _ => Phrase::new(
                "mirrors.misses.three",
                "every path ends before it has lit all of {crystals}",
            ),
        };
        let words = words.with_list("crystals", squares.iter().map(|&it| self.name(it)));
        Ok(Failure { lure: if is_stopped { 0 } else { survey.misses.len() + 1 }, words, squares })
    }

    /// Why `routes`, which all suit their own colour, will not do for the others.
    fn clash(
        &self,
        courses: &[Course],
        course: &Course,
        tried: Layout,
        routes: &[Layout],
        fuel: &mut Fuel,
    ) -> Result<Failure, OutOfFuel> {
        let (plenty, mut others) = ([MAX_MOUNTS as u8, self.tray[1]], Vec::new());
        for other in courses.iter().filter(|it| it.hue != course.hue) {
            others.push((other.hue, other.survey(tried, plenty, fuel)?.routes));
        }
        let mut can_join = |lists: &[&[Layout]], tray| {
            let mut found = Vec::new();
            combine(tried, lists, tray, &mut found, fuel).map(|()| !found.is_empty())
        };
        let mut words = None;
        for tray in [plenty, self.tray] {
            for (hue, theirs) in &others {
                if words.is_none() && !can_join(&[routes, theirs], tray)? {
                    let why = match tray == plenty {
                        true => Phrase::new("mirrors.cuts-off", "cuts {other} off from a crystal"),
                        false => Phrase::new("mirrors.starves", "leaves {other} too few mirrors"),
                    };
                    words = Some(why.with("other", hue.name()));
                }
            }
        }
        let crowds = Phrase::new("mirrors.crowds", "leaves no room for both {others} to finish");
        let why = words.unwrap_or(crowds.with_list("others", others.iter().map(|it| it.0.name())));
        let shortest = routes.iter().min_by_key(|it| it.taken().count_ones());
        let squares = shortest.map_or(Vec::new(), |&route| self.turns(course, tried, route));
        let words = match (routes.len(), squares.len()) {
            (_, 0) => Phrase::new("mirrors.clash.done", "it lights its crystals, but that {why}"),
            (1, _) => {
                Phrase::new("mirrors.clash.one", "its only way on turns at {turns}, which {why}")
            }
            _ => Phrase::new("mirrors.clash", "every way on, such as by {turns}, {why}"),
        };
        let words = words.with_list("turns", squares.iter().map(|&it| self.name(it)));
        Ok(Failure { lure: usize::MAX, words: words.with("why", why), squares })
    }

    /// The squares of the pieces that a route adds to what is `known`, as the beam meets them.
    fn turns(&self, course: &Course, mut known: Layout, route: Layout) -> Vec<usize> {
        let (mounts, mut squares) = (self.mounts(), Vec::new());
        while let Some((mount, _)) = course.light(known).fork()
            && let Some(piece) = route.piece(mount)
        {
            known = known.with(mount, piece);
            squares.extend((piece != BARE).then_some(mounts[mount]));
        }
        squares
    }
}

fn falls_short() -> Phrase {
    Phrase::new("mirrors.falls-short", "every path leaves a crystal dark")
}

fn goes(piece: u8, heading: Direction) -> Phrase {
    let words = match piece {
        BARE => Phrase::new("mirrors.goes.bare", "goes straight"),
        RISING..FIRST_SPLITTER => Phrase::new("mirrors.goes.mirror", "heads {ways}"),
        _ => Phrase::new("mirrors.goes.splitter", "splits {ways}"),
    };
    words.with_list("ways", onward(piece, heading).map(naming::heading))
}

/// The fewest crystals, up to three, of which each ending leaves one dark.
fn never_all_lit(endings: &[u128]) -> Option<Vec<usize>> {
    fn find(endings: &[u128], chosen: u128, more: u8) -> Option<u128> {
        let Some(dark) = endings.iter().find(|&dark| dark & chosen == 0) else {
            return Some(chosen);
        };
        let more = more.checked_sub(1)?;
        ones(*dark).find_map(|cell| find(endings, chosen | 1 << cell, more))
    }
    let chosen = (1..=3).find_map(|most| find(endings, 0, most))?;
    (chosen != 0).then(|| ones(chosen).collect())
}
