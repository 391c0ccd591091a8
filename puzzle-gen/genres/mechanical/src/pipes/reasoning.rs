//! Settles each tile from what its sides meet.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Inference, Web, only_value};
use puzzlewright_solver::pipes::{Fit, opening};
use puzzlewright_solver::{Advice, Direction, Fuel, OutOfFuel, Verdict, ones};

use super::{LOOPS, NEIGHBOURS, Pipes, REACH, SUPPOSING, openings, view};

const TILE_EFFORT: f64 = 0.5;
const SIDE_EFFORT: f64 = 0.3;
const LOOP_EFFORT: f64 = 3.0;
const SUPPOSING_FACTOR: f64 = 2.0;
/// With no edge to start from, every tile takes longer.
const WRAPPING_FACTOR: f64 = 1.8;

/// Each shape, as it looks.
const SIGNS: [char; 16] =
    ['·', '╶', '╵', '└', '╴', '─', '┘', '┴', '╷', '┌', '│', '├', '┐', '┬', '┤', '┼'];

impl Tutor for Pipes {
    /// All that narrowed the tile.
    type Why = Vec<Inference>;
    const TECHNIQUES: &[&str] = &[NEIGHBOURS, LOOPS, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Vec<Inference>>, OutOfFuel> {
        let web = self.0.web();
        let argument = web.argue(REACH, fuel);
        let weigh =
            |inference: &Inference| match (supposing_effort(inference), web.rule(inference.clue)) {
                (Some(effort), _) => (2, SUPPOSING_FACTOR * effort),
                (None, Fit::Whole(_)) => (1, LOOP_EFFORT),
                (None, _) => (0, SIDE_EFFORT),
            };
        let mut untold = vec![Vec::new(); self.slots()];
        let lessons = argument.inferences.iter().filter_map(|inference| {
            let tile = inference.variable;
            untold[tile].push(inference.clone());
            let shape = only_value(inference.left)?;
            let why = std::mem::take(&mut untold[tile]);
            let start = (0, if self.when_empty(tile) == Some(shape) { 0.0 } else { TILE_EFFORT });
            let (level, effort) =
                why.iter().map(weigh).fold(start, |all, it| (it.0.max(all.0), all.1 + it.1));
            let effort = if self.0.wraps { WRAPPING_FACTOR * effort } else { effort };
            Some(Lesson { level, ..Lesson::new(tile, shape, effort, why) })
        });
        Ok(Study::of(&web, &argument, lessons.collect(), fuel))
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain(&self, lesson: &Lesson<Vec<Inference>>, _: Sheet<Self>) -> Advice<Explanation> {
        let (web, (tile, shape)) = (self.0.web(), lesson.slots[0]);
        let claim = |tile, shapes| {
            let shapes = alternatives(shapes, |shape| SIGNS[shape]);
            Phrase::new("pipes.lies", "{tile} is {shapes}")
                .with("tile", self.name(tile))
                .with("shapes", shapes)
        };
        let clue = |clue| match (web.rule(clue), web.scope(clue)) {
            (Fit::Joint(_) | Fit::Ends(_), &[one, _]) => (
                self.name(one),
                Phrase::new("pipes.joint", "the sides of {one}").with("one", self.name(one)),
            ),
            _ => (
                self.name(tile),
                Phrase::new("pipes.whole", "the rule of one network with no loop"),
            ),
        };
        let tell =
            |it| refutation(self, it, claim, clue).unwrap_or_else(|| self.explain_side(&web, it));
        let so = Phrase::new("pipes.so", "So it opens to the {sides}: {shape}")
            .with_list("sides", openings(shape).map(view::compass))
            .with("shape", SIGNS[usize::from(shape)]);
        let take = Phrase::new("pipes.take", "Take {tile}.").with("tile", self.name(tile));
        // Where all the reasons are too long for a hint, the last ones are told.
        let told_from = |first: usize| {
            let account = Account::in_turn(lesson.why[first..].iter().map(tell));
            Account {
                reason: Phrase::sentences([take.clone(), account.reason, so.clone()]),
                ..account
            }
        };
        let last = lesson.why.len().saturating_sub(1);
        let account = (0..=last).map(told_from).find(|it| it.reason.is_brief());
        let account = account.unwrap_or_else(|| Account::in_turn(lesson.why.last().map(tell)));
        let around = Direction::ALL.into_iter().filter_map(|way| self.0.neighbour(tile, way));
        let around = around.chain([tile]).map(|it| self.name(it));
        account.advice().look_at(around.clone()).rests_on(around)
    }
}

impl Pipes {
    fn explain_side(
        &self,
        web: &Web<Fit>,
        &Inference { clue, variable: tile, left, .. }: &Inference,
    ) -> Account {
        let (rule, scope) = (web.rule(clue), web.scope(clue));
        let way = match *rule {
            Fit::Blocked(way) | Fit::Joint(way) | Fit::Ends(way) if scope[0] == tile => Some(way),
            Fit::Blocked(way) | Fit::Joint(way) | Fit::Ends(way) => Some(way.opposite()),
            Fit::Whole(_) => None,
        };
        let is_open =
            way.is_some_and(|way| ones(left).all(|shape| shape as u8 & opening(way) != 0));
        let reason = match rule {
            Fit::Blocked(_) => Phrase::new("pipes.blocked", "A wall blocks its {side}."),
            Fit::Joint(_) if is_open => {
                Phrase::new("pipes.met", "It must meet the pipe from {other}.")
            }
            Fit::Joint(_) => Phrase::new("pipes.refused", "No pipe can come from {other}."),
            Fit::Ends(_) => {
                Phrase::new("pipes.ends", "Joined to the dead end at {other}, it would be cut off.")
            }
            Fit::Whole(_) => Phrase::new(
                "pipes.loop",
                "It is already linked to a neighbour the long way round, so a pipe between them would close a loop.",
            ),
        };
        let method = match rule {
            Fit::Whole(_) => Phrase::new(
                "pipes.method.loop",
                "Trace the pipes that are certain, and see which turn of {tile} would close a loop.",
            ),
            _ => Phrase::new(
                "pipes.method",
                "Go round the sides of {tile}: which must take a pipe, and which cannot?",
            ),
        };
        let other = way.and_then(|way| self.0.neighbour(tile, way)).map(|other| self.name(other));
        Account {
            place: Phrase::new("pipes.place", "{tile} and its neighbours")
                .with("tile", self.name(tile)),
            method: method.with("tile", self.name(tile)),
            reason: reason
                .with_list("other", other.clone())
                .with_list("side", way.map(view::compass)),
            premises: other.into_iter().chain([self.name(tile)]).collect(),
        }
    }
}
