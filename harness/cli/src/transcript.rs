//! A session, told for people.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use puzzlewright_engine::difficulty::clock_face;
use puzzlewright_engine::protocol::{Answer, GenreSkill, Handle, PricedHint, PuzzleView, Request};
use puzzlewright_engine::puzzles::scene::Scene;
use puzzlewright_engine::puzzles::{Counters, render};
use puzzlewright_engine::script::Turn;
use puzzlewright_engine::{Status, Tier};
use serde_json::json;

use crate::output::inert;
use crate::wording::{against_par, moves, tell, tell_answer, time_cost, unquoted};

const WIDTH: usize = 88;
/// In the summary, so that a session of any length is told in the same memory.
const MAX_ROWS: usize = 1_000;

#[derive(Default)]
pub struct Transcript {
    puzzles: BTreeMap<Handle, PuzzleRow>,
    has_left_out: bool,
    /// The actions of a step that is not over yet.
    moves: Vec<String>,
    steps: u32,
    /// Whether anything is expected of the steps.
    is_checked: bool,
    faults: u32,
}

/// A puzzle as it was last seen, and the hints that it took.
struct PuzzleRow {
    title: String,
    tier: Option<Tier>,
    status: Status,
    counters: Counters,
    hints: u32,
    seconds: f64,
}

impl Transcript {
    pub fn new(is_checked: bool) -> Self {
        Self { is_checked, ..Self::default() }
    }

    pub fn write(&mut self, turn: &Turn, out: &mut impl Write) -> Result<()> {
        self.steps += u32::from(!turn.is_partial);
        self.faults += u32::from(turn.fault.is_some());
        if let Some(say) = turn.say {
            writeln!(out, "\n{}", inert(say))?;
        }
        if let Some(Request::Act { action, .. }) = turn.request {
            self.moves.push(action.clone());
        }
        match (&turn.reply.answer, turn.request) {
            (Answer::Error { error }, _) => {
                self.moves.clear();
                line(out, "refused", error)?;
            }
            (Answer::Puzzle(view), None) => {
                self.remember(view);
                let words = format!(
                    "{}, {} at tier {}: {}",
                    view.scene.title,
                    view.genre,
                    unquoted(&json!(view.tier)),
                    unquoted(&json!(view.status))
                );
                line(out, "bot", &words)?;
            }
            (Answer::Puzzle(_), _) if turn.is_partial => {}
            (Answer::Profile { genres, .. }, _) => {
                for GenreSkill { genre, skill, uncertainty, record } in
                    genres.iter().filter(|it| it.record.solved + it.record.failed > 0)
                {
                    let words = format!(
                        "{genre} {skill:+.1} ± {uncertainty:.1}, with {} solved and {} not",
                        record.solved, record.failed
                    );
                    line(out, "skill", &words)?;
                }
            }
            (Answer::Puzzle(view), request) => self.puzzle(view, request, out)?,
            (Answer::Chart { scene }, _) => draw(scene, out)?,
            (Answer::Hint { puzzle, hint, .. }, _) => self.hint(*puzzle, hint, out)?,
            (Answer::Stored { path, puzzle }, request) => {
                let verb =
                    if matches!(request, Some(Request::Save { .. })) { "save" } else { "load" };
                let held = puzzle.as_ref().map_or(String::new(), |view| {
                    format!(", with {} after {}", view.scene.title, moves(view))
                });
                line(out, verb, &format!("{path}{held}"))?;
                if let Some(view) = puzzle {
                    self.remember(view);
                }
            }
            (answer, request) => {
                let (verb, words) = tell_answer(answer, request);
                line(out, verb, &words)?;
            }
        }
        turn.reply.events.iter().try_for_each(|notice| line(out, "", &tell(notice)))
    }

    fn remember(&mut self, view: &PuzzleView) {
        let hints = self.puzzles.get(&view.puzzle).map_or(0, |row| row.hints);
        let PuzzleView { tier, status, counters, elapsed_seconds: seconds, .. } = *view;
        let title = inert(&view.scene.title);
        self.puzzles
            .insert(view.puzzle, PuzzleRow { title, tier, status, counters, hints, seconds });
        if self.puzzles.len() > MAX_ROWS {
            self.puzzles.pop_first();
            self.has_left_out = true;
        }
    }

    fn puzzle(
        &mut self,
        view: &PuzzleView,
        request: Option<&Request>,
        out: &mut impl Write,
    ) -> Result<()> {
        self.remember(view);
        let (verb, mut words) = match request {
            Some(
                Request::Start(_)
                | Request::Next
                | Request::Dungeon(_)
                | Request::Enter { .. }
                | Request::Simplify { .. },
            ) => (
                "start",
                view.tier.map_or("an ungraded import".into(), |tier| {
                    format!("tier {tier}, {}", tier.name())
                }),
            ),
            Some(Request::Undo { .. }) => ("undo", "one move back".into()),
            Some(Request::Redo { .. }) => ("redo", "one move on".into()),
            Some(Request::Restart { .. }) => ("restart", "back at the beginning".into()),
            Some(Request::Skip { .. }) => ("skip", format!("{} is left", view.scene.title)),
            Some(Request::Look { .. }) => ("look", format!("after {}", moves(view))),
            _ => ("play", std::mem::take(&mut self.moves).join(", ")),
        };
        if let Some(place) = view.dungeon.as_ref().filter(|_| verb == "start") {
            let boss = if place.boss { ", the boss" } else { "" };
            words =
                format!("room {} of {}: {}{boss}, {words}", place.room, place.rooms, place.name);
        }
        words.extend(view.remark.iter().map(|remark| format!(". {remark}")));
        words += &time_cost(view.penalty_seconds);
        line(out, verb, &words)?;
        if matches!(verb, "start" | "look") {
            draw(&view.scene, out)?;
        } else if view.status == Status::Solved {
            line(out, "", &format!("✓ Solved in {}{}.", moves(view), against_par(view)))?;
        }
        Ok(())
    }

    fn hint(
        &mut self,
        puzzle: Handle,
        PricedHint { hint, cost, .. }: &PricedHint,
        out: &mut impl Write,
    ) -> Result<()> {
        self.puzzles.entry(puzzle).and_modify(|row| {
            row.hints += 1;
            row.seconds += cost;
        });
        let price = time_cost((*cost > 0.0).then_some(*cost));
        line(out, &format!("hint {}", u8::from(hint.rung)), &format!("{}{price}", hint.text))
    }

    pub fn summarise(&self, out: &mut impl Write) -> Result<()> {
        if !self.puzzles.is_empty() {
            writeln!(
                out,
                "\n  Puzzle                            Tier  Result   Moves  Wrong  Hints   Time"
            )?;
        }
        if self.has_left_out {
            writeln!(out, "  (Only the last {MAX_ROWS} are listed.)")?;
        }
        for PuzzleRow {
            title,
            tier,
            status,
            counters: Counters { moves, wrong },
            hints,
            seconds,
        } in self.puzzles.values()
        {
            let [tier, status] = [json!(tier), json!(status)].map(|it| unquoted(&it));
            let time = clock_face(*seconds);
            writeln!(
                out,
                "  {title:<34}{tier:>4}  {status:<8}{moves:>6}{wrong:>7}{hints:>7}{time:>7}"
            )?;
        }
        match self.faults {
            0 if !self.is_checked => {
                writeln!(out, "\n  {} steps, which cannot be checked.", self.steps)
            }
            0 => writeln!(out, "\n  {} steps, all as expected.", self.steps),
            faults => writeln!(out, "\n  {} steps, {faults} not as expected.", self.steps),
        }
    }
}

fn draw(scene: &Scene, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n{}", textwrap::indent(&render::text(scene), "    "))
}

/// A verb in the margin, and its words wrapped beside it.
fn line(out: &mut impl Write, verb: &str, words: &str) -> Result<()> {
    let margin = format!("  {verb:<9}");
    let layout =
        textwrap::Options::new(WIDTH).initial_indent(&margin).subsequent_indent("           ");
    writeln!(out, "{}", textwrap::fill(&inert(words), layout))
}
