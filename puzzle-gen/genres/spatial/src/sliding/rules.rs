//! The solver's moves, with the train rolling on after each.

use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{FrozenState, Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use puzzlewright_solver::sliding::{BLOCKED, Move, Position};
use serde::{Deserialize, Serialize};

use super::scenery::train_centre;
use super::view::tile_id;
use super::{Railway, Sliding, Stop};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Slides the tile with this number into the gap beside it.
    Slide(u8),
    /// Turns the turntable a quarter clockwise. The gap must be on its crank.
    Turn,
}

/// Everything that moves change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// Where the tiles stand.
    pub position: Position,
    /// Where the train stands, if there is one.
    pub train: Option<Stop>,
}

impl Rules for Sliding {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        // The solver's board checks itself as it is decoded.
        let fits = |Railway { tracks, station, .. }: &Railway| {
            tracks.len() == self.tiles(&self.tray.start()).len()
                && station.at.is_within(self.tray.width(), self.tray.height())
                && station.ahead(&self.tray).is_none()
                && self.tray.turntable().is_none()
                && self.admits(&self.start())
        };
        require(self.railway.as_ref().is_none_or(fits), "its railway does not fit its tray")
    }

    fn admits(&self, State { position, train }: &State) -> bool {
        self.tray.with(position).is_some()
            && match (&self.railway, *train) {
                (Some(railway), Some(train)) => railway.is_on_track(&self.tray, position, train),
                (railway, train) => railway.is_none() && train.is_none(),
            }
    }

    fn start(&self) -> State {
        State { position: self.tray.start(), train: self.railway.as_ref().map(|it| it.train) }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, &action: &Action) -> bool {
        action != Action::Turn || self.tray.turntable().is_some()
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let far = Phrase::new("sliding.far", "Tile {tile} is not beside the gap.");
        let covered = Phrase::new("sliding.covered", "Move the gap onto the crank first.");
        let pinned = Phrase::new("sliding.pinned", "The train is standing on that tile.");
        let before = *state;
        let position = match action {
            Action::Slide(tile) => {
                self.tray.after(&before.position, Move::Slide(tile)).ok_or(far.with("tile", tile))
            }
            Action::Turn => self.tray.after(&before.position, Move::Turn).ok_or(covered),
        }?;
        *state = self.rolled(before.train, position).ok_or(pinned)?;

        let (grid, paths) = (self.grid(), self.tiles(&before.position).into_iter());
        let paths = paths
            .zip(self.tiles(&position))
            .map(|(from, to)| (tile_id(to.number), [from.at, to.at].map(|it| grid.area(it))));
        let outcome = Outcome::motions(paths);
        if state.train == before.train {
            return Ok(outcome.sound("slide", Phrase::new("sliding.sound", "Wood slides on wood.")));
        }
        let stops = before.train.into_iter().chain(self.run(before.train, &position));
        let path = stops.filter_map(|stop| train_centre(self, &position, stop)).collect();
        Ok(Outcome { remark: self.why_stranded(state), ..outcome }
            .with(Effect::Motion { element: "train".into(), path })
            .sound("slide", Phrase::new("sliding.sound.train", "The train chuffs along.")))
    }

    fn is_solved(&self, state: &State) -> bool {
        match &self.railway {
            Some(railway) => state.train == Some(railway.station),
            None => state.position == self.tray.solved().start(),
        }
    }
}

impl Sliding {
    /// The stops that the train rolls through, once the tiles are in `position`.
    pub(super) fn run(&self, train: Option<Stop>, position: &Position) -> Vec<Stop> {
        let run =
            |(railway, train): (&Railway, _)| railway.run(&self.tray, position, train).collect();
        self.railway.as_ref().zip(train).map_or_else(Vec::new, run)
    }

    /// What follows a move to `position`, unless that took the tile from under the train.
    pub(super) fn rolled(&self, train: Option<Stop>, position: Position) -> Option<State> {
        let Some((railway, train)) = self.railway.as_ref().zip(train) else {
            return Some(State { position, train });
        };
        (train.at.index(self.tray.width()) != position.gap()).then(|| State {
            position,
            train: railway.run(&self.tray, &position, train).last().or(Some(train)),
        })
    }

    /// Why the train can never reach the station, if that shows without any search.
    pub(super) fn why_stranded(&self, state: &State) -> Option<Phrase> {
        let (railway, train) = self.railway.as_ref().zip(state.train)?;
        let (tray, cells) = (&self.tray, state.position.cells());
        let Some(front) = train.ahead(tray) else {
            return (train != railway.station).then_some(Phrase::new(
                "sliding.stranded.edge",
                "The train is stranded: it faces the edge of the tray, and cannot back up.",
            ));
        };
        let tile_on = |at: Square| cells[at.index(tray.width())];
        if tile_on(front) == BLOCKED {
            return Some(Phrase::new(
                "sliding.stranded.pond",
                "The train is stranded: it faces a pond, and cannot back up.",
            ));
        }
        // A tile can leave a nook only for its mouth, where it keeps every other tile out.
        let mouths = front.neighbours(tray.width(), tray.height());
        let mouths = Vec::from_iter(mouths.filter(|&at| at != train.at && tile_on(at) != BLOCKED));
        let track_on = |at| Some((tile_on(at), railway.track(tray, &state.position, at)?));
        if let (0 | 1, Some((tile, track))) =
            (mouths.len(), track_on(front).or_else(|| track_on(*mouths.first()?)))
            && track.across(train.facing.opposite()).is_none()
        {
            let why = Phrase::new(
                "sliding.stranded.nook",
                "The train is stranded: it blocks the way round, so only tile {tile} can get in front of it, and that has no track to meet it.",
            );
            return Some(why.with("tile", tile));
        }
        railway.distances(tray)[train.index(tray)].is_none().then_some(Phrase::new(
            "sliding.stranded",
            "The train is stranded: however these tiles are laid, their track cannot lead from there to the station.",
        ))
    }
}

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1(Position);

impl FrozenState<Sliding> for StateV1 {
    fn upgrade(self, _: &Sliding) -> Option<State> {
        Some(State { position: self.0, train: None })
    }
}
