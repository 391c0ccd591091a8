//! The search, how hard the train's journey is, and what each stage of it is for.

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner, Searchable};
use puzzlewright_kit::template::{Explanation, Grade, Rules, Stuck, Template};
use puzzlewright_kit::{Advice, Argument, Fuel, Phrase};
use puzzlewright_solver::search::{self, Plans, Problem};
use puzzlewright_solver::sliding::{self, Move, Position};
use puzzlewright_solver::{Square, Verdict};

use super::view::tile_id;
use super::{Action, LAYING, REUSE, Railway, Sliding, State, Stop, Tile};

/// Each slide counts 1. These are for each stage, each tile that is used again, and each move or
/// stage that leads away from the goal.
const STAGE_EFFORT: f64 = 2.0;
const REUSE_EFFORT: f64 = 3.0;
const DETOUR_EFFORT: f64 = 2.0;
/// Most random games soon strand the train, so many cost little.
const PLAYOUTS: u32 = 120;

/// A puzzle's moves and distances.
#[derive(Clone)]
pub struct Search {
    puzzle: Sliding,
    slides: sliding::Rules,
    /// From each stop to the station.
    distances: Vec<Option<u8>>,
}

impl Search {
    /// How far the train is from the station, or else the tiles from home.
    fn distance(&self, state: &State) -> Option<u32> {
        match state.train {
            Some(train) => self.distances[train.index(&self.puzzle.tray)].map(u32::from),
            None => Some(self.slides.quarters_from_home(&state.position).into()),
        }
    }

    /// A waiting train gets no new track until the gap has come in front of it.
    fn slides_to_front(&self, state: &State, train: Stop) -> u32 {
        let Sliding { tray, railway } = &self.puzzle;
        let is_waiting = |it: &Railway| it.run(tray, &state.position, train).next().is_none();
        let front = train.ahead(tray).filter(|_| railway.as_ref().is_some_and(is_waiting));
        let gap = Square::at(state.position.gap(), tray.width());
        front.map_or(0, |at| at.steps_to(gap)).into()
    }

    fn is_detour(&self, before: &State, after: &State) -> bool {
        self.distance(after) > self.distance(before)
    }
}

impl Problem for Search {
    type State = State;
    type Move = Move;

    fn is_goal(&self, state: &State) -> bool {
        self.distance(state) == Some(0)
    }

    fn expand(&self, state: &State, mut visit: impl FnMut(Move, State)) {
        self.slides.expand(&state.position, |made, position| {
            self.puzzle.rolled(state.train, position).into_iter().for_each(|it| visit(made, it));
        });
    }

    fn estimate(&self, state: &State) -> Option<u32> {
        let Some(train) = state.train else { return self.slides.estimate(&state.position) };
        Some(if self.distance(state)? == 0 { 0 } else { 1 + self.slides_to_front(state, train) })
    }
}

impl Searchable for Sliding {
    type Search = Search;

    fn search(&self) -> Search {
        let distances = self.railway.iter().flat_map(|it| it.distances(&self.tray)).collect();
        Search { puzzle: self.clone(), slides: self.tray.rules(), distances }
    }

    fn position(&self, _: &Search, state: &State) -> State {
        *state
    }

    fn actions(&self, _: &State, made: Move) -> Option<Vec<Action>> {
        Some(vec![if let Move::Slide(tile) = made { Action::Slide(tile) } else { Action::Turn }])
    }
}

impl Planner for Sliding {
    fn solve(&self, state: &State, plans: Plans, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
        match state.train {
            Some(_) => search::shortest(&self.search(), state, plans, fuel),
            None => {
                self.tray.with(&state.position).map_or(Verdict::Unknown, |it| it.solve(plans, fuel))
            }
        }
    }

    fn looks_away(&self, search: &Search, state: &State) -> Option<u32> {
        search.distance(state)
    }

    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        if self.railway.is_some() {
            let grade = self.grade_journey(&plan.search.slides, plan.moves)?;
            let tier = Self::FACTS.ladder.tier(grade.score);
            return Some(Grade { luck: plan.luck_for(tier, PLAYOUTS), ..grade });
        }
        let detours = plan.steps().filter(|(from, _, to)| plan.search.is_detour(from, to)).count();
        Some(plan.grade(plan.moves.len() as f64 + DETOUR_EFFORT * detours as f64))
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        match plan.state.train {
            Some(train) => self.explain_stage(plan, train),
            None => self.explain_slide(plan),
        }
    }

    fn plain_dead_end(&self, _: &Search, state: &State) -> Option<Stuck> {
        let why = self.why_stranded(state)?;
        let named = why.arguments().iter().filter_map(|(_, it)| match it {
            Argument::Number(tile) => Some(tile_id(*tile as u8)),
            _ => None,
        });
        let focus = named.chain(["train".into()]).collect();
        Some(Stuck::DeadEnd { why, focus })
    }
}

impl Sliding {
    /// Grades the slides that take the train from its start to the station.
    pub(super) fn grade_journey(&self, slides: &sliding::Rules, moves: &[Move]) -> Option<Grade> {
        let (mut state, mut stages, mut detours) = (self.start(), 0, 0);
        let mut ridden = vec![self.tile_under(&state.position, state.train?)];
        for &made in moves {
            let (train, position) = (state.train, slides.after(&state.position, made)?);
            state = self.rolled(train, position)?;
            if state.train != train {
                let run = self.run(train, &position);
                ridden.extend(run.iter().map(|&stop| self.tile_under(&position, stop)));
                stages += 1;
                detours += u32::from(self.heads_away(train?, state.train?));
            }
        }
        let reuses = (0..ridden.len()).filter(|&at| ridden[..at].contains(&ridden[at])).count();
        let score = moves.len() as f64
            + STAGE_EFFORT * f64::from(stages)
            + REUSE_EFFORT * reuses as f64
            + DETOUR_EFFORT * f64::from(detours);
        let technique = if reuses == 0 { LAYING } else { REUSE };
        Some(Grade { technique, ..Grade::new(stages, score) })
    }

    fn tile_under(&self, position: &Position, stop: Stop) -> u8 {
        position.cells()[stop.at.index(self.tray.width())]
    }

    /// Whether the square in front of the train ends up further from the station than it was.
    fn heads_away(&self, from: Stop, to: Stop) -> bool {
        let away = |stop: Stop| {
            let (at, station) = (stop.ahead(&self.tray)?, self.railway.as_ref()?.station.at);
            Some(at.steps_to(station))
        };
        away(to) > away(from)
    }

    /// The slides up to the one that lets the train roll.
    fn explain_stage(&self, plan: &Plan<Self>, train: Stop) -> Option<Advice<Explanation>> {
        let rolls = |(_, (_, _, after)): &(usize, (State, Move, State))| after.train != Some(train);
        let (last, (_, _, end)) = plan.steps().enumerate().find(rolls)?;
        let run = self.run(Some(train), &end.position);
        let tiles: Vec<u8> = run.iter().map(|&it| self.tile_under(&end.position, it)).collect();
        let (first, railway) = (*tiles.first()?, self.railway.as_ref()?);
        let fits = |tile: &u8| {
            let way =
                |tile: u8| railway.tracks[usize::from(tile) - 1].across(train.facing.opposite());
            way(*tile).is_some_and(|it| Some(it) != way(first))
                && *tile != self.tile_under(&end.position, train)
        };
        let rival = (1..=railway.tracks.len() as u8).find(fits);
        let rides_later = |tile: &u8| {
            plan.steps().skip(last + 1).any(|(from, _, to)| {
                let run = self.run(from.train, &to.position);
                run.iter().any(|&it| self.tile_under(&to.position, it) == *tile)
            })
        };
        let left_behind = self.tile_under(&end.position, train);
        let again = [left_behind].iter().chain(&tiles).copied().find(rides_later);

        let why = match (again, rival) {
            _ if end.train == Some(railway.station) => {
                Phrase::new("sliding.why.last", "That takes it into the station.")
            }
            _ if self.heads_away(train, end.train?) => Phrase::new(
                "sliding.why.away",
                "That leads away from the station, but sets the train up to come round to it.",
            ),
            (Some(tile), _) => Phrase::new(
                "sliding.why.again",
                "Once the train is off tile {tile}, you can bring that round and use it again.",
            )
            .with("tile", tile),
            (None, None) => Phrase::new("sliding.why.only", "The train can go no other way."),
            (None, Some(rival)) => Phrase::new(
                "sliding.why.rival",
                "If tile {rival} got there first, the train would go off the wrong way.",
            )
            .with("rival", rival),
        };
        let aim = match tiles.len() {
            1 => Phrase::new("sliding.stage.one", "Bring tile {tiles} in front of the train."),
            _ => Phrase::new("sliding.stage.more", "Line up tiles {tiles} in front of the train."),
        };
        let slid = plan.moves[..=last].iter().filter_map(|&made| match made {
            Move::Slide(tile) => Some(tile),
            Move::Turn => None,
        });
        let words = Explanation::concluding(
            Phrase::new(
                "sliding.stage.nudge",
                "Which tiles would fit in front of the train, and which way would each send it?",
            ),
            Phrase::sentences([aim.with_list("tiles", tiles.clone()), why]),
            Phrase::new("sliding.stage.step", "Slide {tiles}.").with_list("tiles", slid),
        );
        let advice = plan.advise(last + 1, words, ["train"])?;
        Some(advice.rests_on(tiles.into_iter().map(tile_id)))
    }

    fn astray(&self, position: &Position) -> impl Iterator<Item = Tile> + use<> {
        self.tiles(position).into_iter().filter(|it| it.at != it.home)
    }

    /// The elements that can be played.
    fn movable(&self, position: &Position) -> impl Iterator<Item = String> {
        let crank = (self.tray.crank() == Some(position.gap())).then(|| "crank".into());
        self.tray
            .neighbours(position.gap())
            .map(|cell| tile_id(position.cells()[cell]))
            .chain(crank)
    }

    fn explain_slide(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        // The aim is the first tile, of those that are astray now, that the plan brings home.
        let astray: Vec<_> = self.astray(&plan.state.position).collect();
        let width = self.tray.width();
        let arrival = |at: State| {
            astray.iter().find(|it| at.position.cells()[it.home.index(width)] == it.number)
        };
        let aim = plan.steps().find_map(|(_, _, after)| arrival(after))?.number;
        let (before, made, after) = plan.steps().next()?;
        let guidance = match plan.search.is_detour(&before, &after) {
            true => Phrase::new(
                "sliding.detour.guidance",
                "Tile {aim} is the next to bring home, and something must first move out of its way.",
            ),
            false => Phrase::new(
                "sliding.direct.guidance",
                "Tile {aim} is the next to bring home. Find a move that works toward that.",
            ),
        };
        let reason = match made {
            Move::Turn => {
                Phrase::new("sliding.table.step", "Turn the turntable, for the sake of tile {aim}.")
            }
            Move::Slide(tile) if tile == aim => {
                Phrase::new("sliding.aim.step", "Slide tile {aim}, the next to bring home.")
            }
            Move::Slide(tile) => Phrase::new(
                "sliding.clear.step",
                "Slide tile {tile}, which opens the way for tile {aim}.",
            )
            .with("tile", tile),
        };
        let nudge = Phrase::new(
            "sliding.nudge",
            "Look at where tile {aim} belongs, and at the tiles that can move.",
        );
        let [nudge, guidance, reason] = [nudge, guidance, reason].map(|it| it.with("aim", aim));
        let left = Phrase::new("sliding.left", "This way takes {moves} {moves:move|moves} in all.");
        let step = Phrase::sentences([reason, left.with("moves", plan.moves.len())]);
        let advice = plan.advise(1, Explanation { nudge, guidance, step }, [tile_id(aim)])?;
        let advice =
            advice.look_at([format!("home{aim}")]).look_at(self.movable(&plan.state.position));
        Some(advice.rests_on([if let Move::Slide(tile) = made {
            tile_id(tile)
        } else {
            "turntable".into()
        }]))
    }
}
