//! Deals track at random, tries every way to slide it, and builds the station where the train can
//! arrive by just one shortest way. Then it changes a tile at a time until that is hard enough.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, Rules, Template};
use puzzlewright_solver::search::Problem;
use puzzlewright_solver::sliding::{self, Board};
use puzzlewright_solver::{Fuel, Square};

use super::Track::{self, *};
use super::survey::{Limits, Survey};
use super::{BLOCKED, COLUMNS, DEPTH, DOUBLES, Railway, Sliding, Stop};

const ROWS: u8 = 3;
const CHANGES: usize = 60;
/// More slides than this, with the train at rest, are a chore.
const LONGEST_STAGE: usize = 6;
const SINGLE_TRACKS: &[Track] = &[Meadow, LeftRight, UpDown, UpLeft, UpRight, DownLeft, DownRight];
const DOUBLE_TRACKS: &[Track] = &[Crossing, UpLeftAndDownRight, UpRightAndDownLeft];

impl Proposer for Sliding {
    const CUSTOM_JOB_FUEL: u64 = 18_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (mut kept, mut best) = (Self::deal(params, rng)?, 0.0);
        let limits = Limits { in_all: params.count(&DEPTH), in_stage: LONGEST_STAGE };
        let (slides, ladder) = (kept.tray.rules(), &Self::FACTS.ladder);
        let enough = params.tier().map_or(0.0, |tier| ladder.score_floors[tier.index()]);
        let mut survey = Survey::new(kept.tray);
        for _ in 0..CHANGES {
            let mut puzzle = kept.clone();
            let tracks = &mut puzzle.railway.as_mut()?.tracks;
            let [one, other] = [(); 2].map(|()| rng.below(tracks.len()));
            match rng.chance(50) || tracks[one].lines().len() > 1 {
                true => tracks.swap(one, other),
                false => tracks[one] = *rng.pick(SINGLE_TRACKS)?,
            }
            if puzzle == kept || !puzzle.starts_at_rest(&slides) {
                continue;
            }
            for arrival in survey.arrivals(puzzle.railway.as_ref()?, limits, fuel)? {
                let slid = arrival.moves.len();
                puzzle.railway.as_mut()?.station = arrival.station;
                let grade = puzzle.grade_journey(&slides, &arrival.moves)?;
                let measured = ladder.tier(grade.score);
                let suits = params.tier().is_none_or(|tier| {
                    tier == measured
                        && ladder.allows(tier, grade.steps)
                        && ladder.techniques.is_some_and(|it| it[tier.index()] == grade.technique)
                });
                if suits && arrival.is_unique && 3 * slid >= 2 * limits.in_all {
                    // A way with a longer stage could be as short.
                    let limits = Limits { in_all: slid, in_stage: slid };
                    if survey.arrivals(puzzle.railway.as_ref()?, limits, fuel)?.contains(&arrival) {
                        return Some(puzzle);
                    }
                } else if grade.score >= best && params.tier().is_none_or(|it| measured <= it) {
                    (kept, best) = (puzzle.clone(), grade.score.min(enough));
                }
            }
        }
        None
    }
}

impl Sliding {
    /// A tray whose station is yet to be placed.
    fn deal(params: &Params, rng: &mut Rng) -> Option<Self> {
        let (columns, ponds) = (params.get(&COLUMNS) as u8, params.count(&BLOCKED));
        let places = rng.shuffled(Square::all(columns, ROWS));
        let mut numbers = 1..;
        let cells = Square::all(columns, ROWS).filter_map(|at| match at == places[ponds] {
            _ if places[..ponds].contains(&at) => Some(sliding::BLOCKED),
            true => Some(sliding::GAP),
            false => numbers.next(),
        });
        let tray = Board::new(columns, &cells.collect::<Vec<_>>(), None).ok()?;
        // A tile in a blind alley could never take part.
        let is_roomy = |at: &Square| tray.neighbours(at.index(columns)).count() > 1;
        places[ponds..].iter().all(is_roomy).then_some(())?;

        let mut tracks = rng.shuffled(DOUBLE_TRACKS.iter().copied());
        tracks.truncate(params.count(&DOUBLES));
        tracks.extend([(); 2].iter().flat_map(|()| rng.shuffled(SINGLE_TRACKS.iter().copied())));
        tracks.truncate(places.len() - ponds - 1);
        rng.shuffle(&mut tracks);
        let at = places[ponds + 1];
        let track = tracks[usize::from(tray.cells()[at.index(columns)]) - 1];
        let train = Stop { at, facing: *rng.pick(track.lines().iter().flatten())? };
        train.ahead(&tray)?;
        Some(Self { tray, railway: Some(Railway { tracks, train, station: train }) })
    }

    /// Whether the train is on a line that stops in front of it, even after any one slide. Otherwise the
    /// first slide would be a gift or a trick.
    fn starts_at_rest(&self, slides: &sliding::Rules) -> bool {
        let start = self.start();
        let is_on_track = |it: &Railway| it.is_on_track(&self.tray, &start.position, it.train);
        let mut is_at_rest = self.railway.as_ref().is_some_and(is_on_track)
            && self.run(start.train, &start.position).is_empty();
        slides.expand(&start.position, |_, next| {
            is_at_rest &= self.run(start.train, &next).is_empty()
        });
        is_at_rest
    }
}
