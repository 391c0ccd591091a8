//! Who crosses next, and why it must be them.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::search::Route;
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::rules::{Action, Banks, State};
use super::timetable::Timetable;
use super::{Crossing, Group};

impl Adviser for Crossing {
    type Guide = (Timetable, Route<Timetable>);

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        let timetable = Timetable::of(self);
        let route = moves::route(&timetable, &Banks::default(), fuel);
        (timetable, route)
    }

    fn knows(&self, state: &State, (_, route): &Self::Guide) -> bool {
        route.knows(&state.banks)
    }

    fn advise(
        &self,
        &State { banks, aboard }: &State,
        (timetable, route): &mut Self::Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let plan = moves::plan(route, timetable, &banks, fuel, || {
            match self.lantern.zip(timetable.minutes_needed(banks)) {
                Some((limit, needed)) => {
                    let why = Phrase::new(
                        "crossing.late",
                        "The rest needs {needed} minutes at best, and the lantern has {left}.",
                    );
                    (why.with("needed", needed).with("left", limit - banks.burnt), "lantern".into())
                }
                None => (
                    Phrase::new("crossing.hopeless", "No order of crossings keeps the peace."),
                    "boat".into(),
                ),
            }
        })?;
        let crew = *plan.first().ok_or(Stuck::Unsure)?;
        let guidance = self.reason(banks, crew);
        let step = Phrase::new("crossing.step", "Send {crew}.").with_list("crew", self.names(crew));
        let words = Explanation::concluding(
            Phrase::new("crossing.nudge", "Look at who is beside the boat."),
            guidance,
            step,
        );
        let ids = |group| ones(group).map(|it| self.role(it).icon.name);
        let landing = ones(aboard & !crew).map(|it| Action::Land(self.role(it)));
        let boarding = ones(crew & !aboard).map(|it| Action::Board(self.role(it)));
        let actions = landing.chain(boarding).chain([Action::Row]);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at(ids(self.beside_boat(banks)))
            .rests_on(ids(crew))
            .play(actions))
    }
}

impl Crossing {
    fn reason(&self, banks: Banks, crew: Group) -> Phrase {
        let ashore = self.beside_boat(banks);
        let is_quickest = |group: Group| {
            ones(ashore & !group).all(|it| self.minutes(1 << it) >= self.minutes(group))
        };
        let has_quickest = ones(crew).any(|it| is_quickest(1 << it));
        let parted = self
            .feuds
            .iter()
            .find(|&&pair| pair & ashore == pair && (pair & crew).count_ones() == 1);
        if !banks.boat_is_across && crew == ashore {
            Phrase::new("crossing.last", "All who are left fit in the boat.")
        } else if let Some(&pair) = parted {
            Phrase::new(
                "crossing.part",
                "{Pair} must be parted, so that the warden is free to leave them.",
            )
            .with_list("pair", self.names(pair))
        } else if banks.boat_is_across && has_quickest {
            Phrase::new(
                "crossing.return",
                "The boat must come back, and the quickest rower here wastes least.",
            )
        } else if banks.boat_is_across {
            Phrase::new(
                "crossing.fetch",
                "The boat must come back with someone who can row, and leave no foes unwatched.",
            )
        } else if self.lantern.is_none() {
            Phrase::new("crossing.ferry", "Take a passenger, and leave no foes unwatched.")
        } else if is_quickest(crew) {
            Phrase::new(
                "crossing.scouts",
                "Put quick rowers on the far bank now, so that they can bring the boat back later.",
            )
        } else if has_quickest {
            Phrase::new(
                "crossing.escort",
                "Let the quickest escort a slower one, since the way back is then short.",
            )
        } else {
            Phrase::new(
                "crossing.slow",
                "Slow travellers who cross together cost only the slower one's time.",
            )
        }
    }
}
