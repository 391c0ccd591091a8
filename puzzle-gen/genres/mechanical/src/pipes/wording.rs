//! Why a tile lies as it does, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Sheet, alternatives};
use puzzlewright_kit::template::{Explanation, first_brief};
use puzzlewright_solver::deduce::{Inference, Supposition, Web, only_value};
use puzzlewright_solver::pipes::{Fit, opening};
use puzzlewright_solver::{Advice, Direction, Fuel, ones};

use super::view::compass;
use super::{Pipes, REACH, openings};

/// Each shape, as it looks. A dead end is the way that it opens.
const SIGNS: [char; 16] =
    ['·', '→', '↑', '┗', '←', '━', '┛', '┻', '↓', '┏', '┃', '┣', '┓', '┳', '┫', '╋'];

/// Enough to argue through the largest board again.
const RETRACING_FUEL: u64 = 4_000_000;

/// What narrows a tile, in the order of telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    Wall,
    DeadEnd,
    Pipe,
    NoPipe,
    Loop,
    Supposition,
}

/// The cause of an inference, and the side of its tile that it bears on.
fn cause(web: &Web<Fit>, inference: &Inference) -> (Cause, Option<Direction>) {
    let is_first = web.scope(inference.clue)[0] == inference.variable;
    let side = |way: Direction| if is_first { way } else { way.opposite() };
    let is_open = |way| ones(inference.left).all(|shape| shape as u8 & opening(side(way)) != 0);
    match *web.rule(inference.clue) {
        _ if inference.supposition.is_some() => (Cause::Supposition, None),
        Fit::Blocked(way) => (Cause::Wall, Some(way)),
        Fit::Ends(way) => (Cause::DeadEnd, Some(side(way))),
        Fit::Joint(way) if is_open(way) => (Cause::Pipe, Some(side(way))),
        Fit::Joint(way) => (Cause::NoPipe, Some(side(way))),
        Fit::Whole(_) => (Cause::Loop, None),
    }
}

/// What had been found before one inference.
fn before<'a>(all: &'a [Inference], one: &Inference) -> &'a [Inference] {
    &all[..all.iter().take_while(|it| (it.variable, it.left) != (one.variable, one.left)).count()]
}

/// A cause, as it is said of a neighbour.
const fn ground(cause: Cause) -> Phrase {
    match cause {
        Cause::Wall => Phrase::new("pipes.ground.wall", "cannot face a wall"),
        Cause::DeadEnd => Phrase::new("pipes.ground.end", "cannot face another dead end"),
        Cause::Pipe => Phrase::new("pipes.ground.pipe", "must meet {others}"),
        Cause::NoPipe => Phrase::new("pipes.ground.no-pipe", "gets no pipe from {others}"),
        Cause::Loop => Phrase::new("pipes.ground.loop", "must not close a loop"),
        Cause::Supposition => Phrase::new("pipes.ground.tried", "fails when tried another way"),
    }
}

impl Pipes {
    pub(super) fn explain_tile(
        &self,
        (tile, shape): (usize, u8),
        why: &[Inference],
        sheet: Sheet<Self>,
    ) -> Advice<Explanation> {
        let web = self.0.web();
        let mut causes = Vec::from_iter(why.iter().map(|it| (cause(&web, it), it)));
        // A turn that one of the tile's own sides rules out need not be tried.
        let sides = causes.iter().filter_map(|it| it.0.1).fold(0, |all, way| all | opening(way));
        causes.retain(|it| {
            it.1.supposition.as_ref().is_none_or(|it| (it.value ^ shape) & sides == 0)
        });
        causes.sort_by_key(|it| it.0.0);
        let all = web.argue(REACH, &mut Fuel::new(RETRACING_FUEL)).inferences;
        let alike =
            causes.chunk_by(|one, next| one.0.0 == next.0.0 && one.0.0 != Cause::Supposition);
        let reasons = Vec::from_iter(alike.map(|alike| {
            let ((cause, _), inference) = alike[0];
            match &inference.supposition {
                Some(supposed) => {
                    self.refutation(&web, before(&all, inference), inference, supposed)
                }
                None => self.sides(tile, cause, alike.iter().filter_map(|it| it.0.1)),
            }
        }));
        let take = Phrase::new("pipes.take", "Take {tile}.").with("tile", self.name(tile));
        let so = Phrase::new("pipes.so", "So it opens to the {sides}: {shape}")
            .with_list("sides", openings(shape).map(compass))
            .with("shape", SIGNS[usize::from(shape)]);
        // Where all the reasons are too long for a hint, the hardest ones are told.
        let told_from = |first: usize| {
            let reasons = reasons[first..].iter().cloned();
            Phrase::sentences([take.clone()].into_iter().chain(reasons).chain([so.clone()]))
        };
        let (grounds, cited) = self.groundwork(&web, &all, why, sheet);
        let grounded = (1..=grounds.len())
            .rev()
            .map(|count| Phrase::sentences(grounds[..count].iter().cloned().chain([told_from(0)])));
        let reason = first_brief(grounded.chain((0..=reasons.len()).map(told_from)));
        let method = match causes.last().map(|it| it.0.0) {
            Some(Cause::Supposition) => Phrase::new(
                "pipes.method.suppose",
                "Try {tile} one way, and follow what that forces on the tiles round it.",
            ),
            Some(Cause::Loop) => Phrase::new(
                "pipes.method.loop",
                "Trace the pipes that are certain, and see which turn of {tile} would close a loop.",
            ),
            _ => Phrase::new(
                "pipes.method",
                "Go round the sides of {tile}: which must take a pipe, and which cannot?",
            ),
        };
        let supposed =
            causes.iter().map(|it| it.1).filter_map(|it| Some((it.clue, it.supposition.as_ref()?)));
        let followed = supposed.flat_map(|(clue, supposed)| {
            let joint = web.scope(clue).iter().copied().filter(|_| web.scope(clue).len() <= 2);
            Vec::from_iter(supposed.chain.iter().map(|it| it.variable).chain(joint))
        });
        let account = Account {
            place: Phrase::new("pipes.place", "{tile} and its neighbours")
                .with("tile", self.name(tile)),
            method: method.with("tile", self.name(tile)),
            reason,
            premises: followed.chain(cited).map(|it| self.name(it)).collect(),
        };
        let around = Direction::ALL.into_iter().filter_map(|way| self.0.neighbour(tile, way));
        let around = around.chain([tile]).map(|it| self.name(it));
        account.advice().look_at(around.clone()).rests_on(around)
    }

    /// Why the neighbours that a tile relies on lie as they do, where no hint has turned them: they
    /// lay right from the start, or are only partly known. With it come the tiles that this names.
    fn groundwork(
        &self,
        web: &Web<Fit>,
        all: &[Inference],
        why: &[Inference],
        sheet: Sheet<Self>,
    ) -> (Vec<Phrase>, Vec<usize>) {
        let mut cited = Vec::new();
        let grounds = Vec::from_iter(why.iter().filter_map(|used| {
            let (Cause::Pipe | Cause::NoPipe, Some(way)) = cause(web, used) else { return None };
            let other =
                self.0.neighbour(used.variable, way).filter(|&it| sheet.entry(it).is_none())?;
            let narrowing =
                Vec::from_iter(before(all, used).iter().filter(|it| it.variable == other));
            let left = narrowing.last()?.left;
            let words = match only_value(left) {
                None => Phrase::new("pipes.ground.partly", "{tile} {causes}, so it is {shapes}."),
                shape if shape == self.when_empty(other) => {
                    Phrase::new("pipes.ground.right", "{tile} {causes}, so it already lies right.")
                }
                _ => return None,
            };
            let mut causes = Vec::from_iter(narrowing.iter().map(|it| cause(web, it)));
            causes.sort_by_key(|it| it.0);
            let causes = causes.chunk_by(|one, next| one.0 == next.0).map(|alike| {
                let others = alike.iter().filter_map(|it| self.0.neighbour(other, it.1?));
                cited.extend(others.clone());
                let is_joint = matches!(alike[0].0, Cause::Pipe | Cause::NoPipe);
                let named = |tile: usize| {
                    let known = before(all, used).iter().rfind(|it| it.variable == tile);
                    self.with_known(tile, known.filter(|_| is_joint && sheet.entry(tile).is_none()))
                };
                ground(alike[0].0).with_list("others", others.map(named))
            });
            let words = words.with("tile", self.name(other)).with_list("causes", causes);
            Some(words.with("shapes", alternatives(left, |shape| SIGNS[shape])))
        }));
        (grounds, cited)
    }

    /// A tile's name, with what is `known` of it that the board does not show.
    fn with_known(&self, tile: usize, known: Option<&Inference>) -> Phrase {
        let words = match known {
            Some(it) => Phrase::new("pipes.known", "{tile} (only {shapes} fits)")
                .with("shapes", alternatives(it.left, |shape| SIGNS[shape])),
            None => Phrase::new("pipes.tile", "{tile}"),
        };
        words.with("tile", self.name(tile))
    }

    fn sides(
        &self,
        tile: usize,
        cause: Cause,
        ways: impl Iterator<Item = Direction> + Clone,
    ) -> Phrase {
        let words = match cause {
            Cause::Wall => Phrase::new("pipes.blocked", "A wall blocks its {sides}."),
            Cause::DeadEnd => Phrase::new(
                "pipes.ends",
                "It cannot face the dead {others:end|ends} at {others}: two that join are cut off.",
            ),
            Cause::Pipe => {
                Phrase::new("pipes.met", "It must meet the {others:pipe|pipes} from {others}.")
            }
            Cause::NoPipe => Phrase::new("pipes.refused", "{others} cannot send it a pipe."),
            Cause::Loop | Cause::Supposition => Phrase::new(
                "pipes.loop",
                "It is already linked to a neighbour the long way round, so a pipe between them would close a loop.",
            ),
        };
        let others = ways.clone().filter_map(|way| self.0.neighbour(tile, way));
        words
            .with_list("others", others.map(|it| self.name(it)))
            .with_list("sides", ways.map(compass))
    }

    /// What a turn would force on other tiles, each with its cause, and how that breaks a clue.
    fn refutation(
        &self,
        web: &Web<Fit>,
        known: &[Inference],
        refuted: &Inference,
        Supposition { value, chain }: &Supposition,
    ) -> Phrase {
        let signs = |shapes| alternatives(shapes, |shape| SIGNS[shape]);
        // A tile is first named with whatever was known of it, since the step may rest on that.
        let mut told = vec![refuted.variable];
        let mut introduce = |tile: usize| {
            let narrowed = known.iter().rfind(|it| it.variable == tile && !told.contains(&tile));
            told.push(tile);
            self.with_known(tile, narrowed)
        };
        let links = Vec::from_iter(chain.iter().map(|link| {
            let (cause, side) = cause(web, link);
            let other = side.and_then(|way| self.0.neighbour(link.variable, way));
            Phrase::new("pipes.forced", "{tile} {cause}, so is {shapes}.")
                .with("tile", introduce(link.variable))
                .with("cause", ground(cause).with_list("others", other.map(|it| self.name(it))))
                .with("shapes", signs(link.left))
        }));
        let fault = match web.rule(refuted.clue) {
            Fit::Whole(_) => {
                Phrase::new("pipes.fault.whole", "That closes a loop, or cuts off some pipes.")
            }
            Fit::Ends(_) => Phrase::new("pipes.fault.ends", "That cuts off {tiles}."),
            _ => Phrase::new("pipes.fault.leak", "That leaks between {tiles}."),
        };
        let scope = web.scope(refuted.clue);
        let tiles = scope.iter().filter(|_| scope.len() <= 2).map(|&it| introduce(it));
        let start = Phrase::new("pipes.suppose", "Suppose it is {shape}.")
            .with("shape", SIGNS[usize::from(*value)]);
        Phrase::sentences([start].into_iter().chain(links).chain([fault.with_list("tiles", tiles)]))
    }
}
