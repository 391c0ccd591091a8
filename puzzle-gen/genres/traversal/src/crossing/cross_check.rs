//! Rows every crew from every position, with no timetable to prune by.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::brute_force::{self, SamePlan};
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, sorted};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_solver::ones;
use tinyvec::ArrayVec;

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Crossing, Group, Kind, Role, Term, Traveller};

impl CrossCheck for Crossing {
    fn recount(&self) -> Recount {
        let all = Group::MAX >> (Group::BITS as usize - self.party.len());
        let obeys = |group: Group, is_boat: bool| {
            self.terms.iter().all(|term| {
                let [who, others, keepers] =
                    [term.who, term.others, term.keepers].map(|it| ones(it & group).count());
                match (term.kind, is_boat) {
                    (Kind::Feud | Kind::Hunger | Kind::Menace, false) => {
                        who * others == 0 || keepers > 0
                    }
                    (Kind::Gang, false) => others == 0 || others >= who,
                    (Kind::Minding, false) | (Kind::Handling | Kind::Idle, true) => {
                        who == 0 || keepers > 0
                    }
                    (Kind::Rivals, true) => who * others == 0,
                    _ => true,
                }
            })
        };
        let with_minutes = |crew: Group| {
            let aboard: Vec<Traveller> = ones(crew).map(|it| self.party[it]).collect();
            let has_rower = aboard.iter().any(|it| it.role.can_row());
            let slowest = aboard.iter().map(|it| u16::from(it.minutes)).max()?;
            let floats =
                self.load.is_none_or(|load| load >= aboard.iter().map(|it| it.weight).sum());
            let fits = floats && aboard.len() <= self.seats.into();
            (has_rower && fits && obeys(crew, true)).then_some((crew, slowest))
        };
        let crews: Vec<_> = (1..=all).filter_map(with_minutes).collect();
        // Who is beside the boat, whether that is the far bank, and the lantern's minutes.
        let start = (all, false, self.lantern);
        let is_over = |&(here, is_far, _): &(Group, bool, Option<u16>)| is_far && here == all;
        brute_force::shortest_plans(
            start,
            SamePlan::InAnyOrder,
            is_over,
            |&(here, is_far, light)| {
                let trip = |&(crew, minutes): &(Group, u16)| {
                    let (left, met) = (here & !crew, all & !here | crew);
                    let is_allowed = crew & here == crew
                        && light.is_none_or(|light| light >= minutes)
                        && obeys(left, false)
                        && obeys(met, false);
                    is_allowed.then(|| (crew, (met, !is_far, light.map(|light| light - minutes))))
                };
                crews.iter().filter_map(trip).collect()
            },
        )
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { lantern: None, load: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let traveller = |(index, it): (usize, &Traveller)| {
            let part = |term: &Term| {
                (term.kind as u8, [term.who, term.others, term.keepers].map(|it| it >> index & 1))
            };
            (it.minutes, it.weight, it.role.can_row(), sorted(self.terms.iter().map(part)))
        };
        format!(
            "{}{:?}",
            sorted(self.party.iter().enumerate().map(traveller)),
            (self.seats, self.load)
        )
    }
}

impl DepthCheck for Crossing {
    const LAZY_WAY: &str = "send as many as can go, and bring back as few, the quickest first";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }

    /// The boatloads, with each traveller named by when they first board.
    fn shape(&self, actions: &[String]) -> Option<String> {
        let first = |action: &String| actions.iter().position(|it| it == action);
        Some(format!("{:?}", actions.iter().map(first).collect::<Vec<_>>()))
    }
}

#[test]
fn the_classic_four_cross_in_seventeen_minutes() {
    let party = Role::ADULTS
        .into_iter()
        .zip([1, 2, 5, 10])
        .map(|(role, minutes)| Traveller { role, minutes, weight: 1 })
        .collect();
    let crossing =
        Crossing { party, seats: 2, terms: ArrayVec::new(), load: None, lantern: Some(0) };
    assert_eq!(Timetable::of(&crossing).minutes_needed(Banks::default()), Some(17));
}
