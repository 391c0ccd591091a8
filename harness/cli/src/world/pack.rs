//! A dungeon as one HTML file to print: a sheet for each puzzle, the cards to hand out, and a
//! host's sheets of hints and answers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::Write;

use anyhow::Result;
use puzzlewright_engine::protocol::Help;
use puzzlewright_engine::puzzles::dungeon::{Door, Room, Stage};
use puzzlewright_engine::puzzles::render::{Escaped, svg};
use puzzlewright_engine::puzzles::scene::{Element, Flag, Scene};
use puzzlewright_engine::puzzles::{Game, Phrase, capitalised};

use super::dungeon::{Planned, subject};
use crate::print::{self, Answer};

const STYLE: &str = "body{font:13px/1.35 system-ui,sans-serif;max-width:50em;margin:auto;color:#23272f}\
    section{break-before:page;padding:1em 0}svg{width:100%;max-height:85vh;height:auto}\
    h2{border-bottom:2px solid}h3{margin-bottom:.2em}.map svg{max-height:55vh}\
    .card{border:2px dashed #888;padding:1em;margin:1em 0;break-inside:avoid}\
    .card svg{max-height:22vh}.host svg{max-height:34vh}code{overflow-wrap:anywhere}li{margin:.25em 0}";
const RULES: &str = "<ol><li>Print this pack. The players' sheets and the cards come first; keep the host's sheets to yourself.\
    <li>Give out a room's sheet when the players get there. They work on it in pencil, and tell you what they try.\
    <li>When they try something that its host's sheet lists, read out what they find.\
    <li>Check their answer against the picture, or their moves against the list. A wrong answer costs ten seconds.\
    <li>If they are stuck, read a hint a line at a time: each line gives away more.\
    <li>Solved or given up, hand over what the room holds, and open its doors. Only solving earns its story card.</ol>";
/// If a move reveals more things than this, they are handed over as a picture and not read out.
const MOST_TO_READ: usize = 8;

/// One puzzle's sheets.
struct Handout<'a> {
    planned: &'a Planned,
    /// The room's position in play, and the stage's within the room.
    position: usize,
    part: usize,
    room: &'a Room,
    stage: &'a Stage,
    index: &'a Index<'a>,
    answer: Answer,
    finds: Vec<Find>,
}

/// What the sheets look up, gathered in one pass. A room is known by its position in play.
struct Index<'a> {
    names: Vec<String>,
    /// For each room, the later ones that it opens on, in order, with the door to each.
    ways_on: Vec<Vec<(usize, &'a Door)>>,
    /// For each room and stage, the rooms whose clues it holds.
    clues_for: BTreeMap<(usize, usize), Vec<usize>>,
}

impl<'a> Index<'a> {
    fn new(planned: &'a Planned) -> Self {
        let (map, rooms) = (planned.dungeon.map(), planned.dungeon.rooms());
        let key = |id: &str| id.trim().to_lowercase();
        let positions: BTreeMap<String, usize> =
            rooms.iter().map(|room| key(&map.rooms[room.place].id)).zip(0..).collect();
        let mut ways_on = vec![Vec::new(); rooms.len()];
        for door in &map.doors {
            let ends = [&door.from, &door.to].map(|id| positions.get(&key(id)).copied());
            if let [Some(one), Some(other)] = ends
                && one != other
            {
                ways_on[one.min(other)].push((one.max(other), door));
            }
        }
        ways_on.iter_mut().for_each(|ways| ways.sort_by_key(|&(beyond, _)| beyond));

        let mut clues_for = BTreeMap::<_, Vec<usize>>::new();
        for (at, room) in rooms.iter().enumerate() {
            for stage in &room.stages {
                let sources: BTreeSet<_> = stage.clues.iter().map(|clue| clue.found_at).collect();
                sources
                    .into_iter()
                    .for_each(|source| clues_for.entry(source).or_default().push(at));
            }
        }
        let name = |room| planned.say(&planned.dungeon.name(room)).to_string();
        Self { names: rooms.iter().map(name).collect(), ways_on, clues_for }
    }
}

/// What a move shows that is not on the players' sheet.
struct Find {
    action: String,
    elements: Vec<Element>,
}

pub fn write(planned: &Planned, out: &mut impl Write) -> Result<()> {
    let (chart, index, mut handouts) = (planned.chart(), &Index::new(planned), Vec::new());
    for (position, room) in planned.dungeon.rooms().iter().enumerate() {
        for (part, stage) in room.stages.iter().enumerate() {
            let (answer, finds) = (Answer::to(&stage.puzzle)?, Vec::new());
            let handout = Handout { planned, position, part, room, stage, index, answer, finds };
            handouts.push(Handout { finds: handout.search()?, ..handout });
        }
    }

    let title = Escaped(&chart.title);
    print::begin_document(&chart.title, STYLE, out)?;
    writeln!(out, "<h1>{title}: for the host</h1>{RULES}")?;
    if let Some(quest) = planned.dungeon.quest() {
        let [goal, won, left] = [&quest.goal, &quest.won, &quest.left].map(|it| planned.say(it));
        for (when, words) in
            [("To begin", goal), ("If they solve every required room", won), ("If not", left)]
        {
            writeln!(out, "<p><b>{when}, read out:</b> {}", Escaped(&words))?;
        }
    }
    writeln!(out, "<div class=map>{}</div>", svg(&chart, &[]))?;
    for handout in &handouts {
        let picture = svg(&handout.scene(&handout.stage.puzzle.play()), &[]);
        writeln!(out, "<section><h2>{}</h2>{picture}</section>", handout.heading())?;
    }
    writeln!(out, "<section><h2>Cards, to cut out</h2>")?;
    handouts.iter().try_for_each(|handout| handout.write_cards(out))?;
    writeln!(out, "</section>")?;
    for handout in &handouts {
        writeln!(out, "<section class=host><h2>Host's sheet: {}</h2>", handout.heading())?;
        handout.write_help(out)?;
        list("Afterwards", handout.duties(), out)?;
        writeln!(out, "</section>")?;
    }
    Ok(())
}

fn list(heading: &str, items: Vec<impl Display>, out: &mut impl Write) -> Result<()> {
    let items: String = items.iter().map(|item| format!("<li>{}", Escaped(item))).collect();
    if !items.is_empty() {
        writeln!(out, "<h3>{heading}</h3><ul>{items}</ul>")?;
    }
    Ok(())
}

impl Handout<'_> {
    fn scene(&self, game: &Game) -> Scene {
        let mut scene = self.planned.show(self.room, self.stage, game.scene());
        print::reword(&mut scene);
        scene
    }

    fn heading(&self) -> String {
        let (number, name) = (self.position + 1, capitalised(&self.index.names[self.position]));
        let part = if self.room.is_boss() {
            format!(" (the boss, part {})", self.part + 1)
        } else {
            String::new()
        };
        format!("{number}. {}{part}", Escaped(&name))
    }

    fn is_last_part(&self) -> bool {
        self.part + 1 == self.room.stages.len()
    }

    fn write_cards(&self, out: &mut impl Write) -> Result<()> {
        let number = self.position + 1;
        for clue in &self.stage.clues {
            let (found_in, words) =
                (clue.found_at.0 + 1, self.planned.clue(self.room, self.stage, clue));
            writeln!(
                out,
                "<p class=card><b>Clue from room {found_in}, for room {number}.</b> {}",
                Escaped(&words)
            )?;
        }
        if let Some(lore) = self.room.tale.lore.as_ref().filter(|_| self.is_last_part()) {
            let words = self.planned.say(lore);
            writeln!(
                out,
                "<p class=card><b>Story from room {number}.</b> <i>{}</i>",
                Escaped(&words)
            )?;
        }
        for Find { action, elements } in
            self.finds.iter().filter(|it| it.elements.len() > MOST_TO_READ)
        {
            let title = Phrase::own(&format!("Room {number}: {action}"));
            let (mut card, top) = (
                Scene::new(title, Phrase::sentences([])),
                elements.iter().map(|it| it.area.y).min(),
            );
            for mut element in elements.iter().cloned() {
                element.area.y -= top.unwrap_or(0);
                card.add(element);
            }
            writeln!(out, "<div class=card>{}</div>", svg(&card, &[]))?;
        }
        Ok(())
    }

    fn duties(&self) -> Vec<String> {
        let (dungeon, tale) = (&self.planned.dungeon, &self.room.tale);
        let fed = self.index.clues_for.get(&(self.position, self.part)).into_iter().flatten();
        let mut duties: Vec<String> =
            fed.map(|room| format!("Hand over this room's clue for room {}.", room + 1)).collect();
        duties.push(format!("If they gave up, read out: {}", self.planned.consequence(self.room)));
        if !self.is_last_part() {
            duties.push("Give out the next part.".into());
            return duties;
        }
        let place = &dungeon.map().rooms[self.room.place];
        duties.extend(
            tale.lore.as_ref().map(|_| "If they solved it, hand over its story card.".into()),
        );
        duties.extend(place.gives.iter().map(|item| format!("They now have {item}.")));
        for &(beyond, door) in &self.index.ways_on[self.position] {
            let wanted: Vec<&str> =
                door.key.iter().chain(&door.needs).map(String::as_str).collect();
            let lock = if wanted.is_empty() {
                String::new()
            } else {
                format!(", once they have {}", wanted.join(" and "))
            };
            duties.push(format!(
                "Open the way to {} ({}){lock}.",
                self.index.names[beyond],
                beyond + 1
            ));
        }
        duties
    }

    fn write_help(&self, out: &mut impl Write) -> Result<()> {
        let mut game = self.stage.puzzle.play();
        let Answer { moves, game: solved } = &self.answer;
        writeln!(
            out,
            "<h3>Answer</h3>{}<p><code>{}</code>",
            svg(&self.scene(solved), &[]),
            Escaped(&moves.join("; "))
        )?;
        let tell = |Find { action, elements }: &Find| {
            let told = elements.iter().filter(|it| !it.is(Flag::Ornament));
            let labels: Vec<String> = told.map(|it| it.label.to_string()).collect();
            let words = if elements.len() > MOST_TO_READ {
                "hand over its card".into()
            } else {
                labels.join("; ")
            };
            format!("{action}: {words}")
        };
        list("What they find", self.finds.iter().map(tell).collect(), out)?;

        writeln!(out, "<h3>Hints</h3><ol>")?;
        let steps = if self.planned.profile.hints == Help::Generous { 8 } else { 3 };
        for _ in 0..steps {
            let Some(advice) = game.advise() else { break };
            let [nudge, guidance, step] =
                [&advice.reason.nudge, &advice.reason.guidance, &advice.reason.step].map(|it| {
                    Escaped(&self.planned.presentation.said(it, subject(self.room, self.stage)))
                        .to_string()
                });
            let step = step.strip_prefix(&guidance).unwrap_or(&step);
            writeln!(out, "<li>{nudge}<br>{guidance}<br><b>{step}</b>")?;
            advice.step.iter().try_for_each(|action| game.act(action).map(drop))?;
        }
        Ok(writeln!(out, "</ol>")?)
    }

    /// What is revealed by each thing that can be tried at the start, and by each move of the answer.
    fn search(&self) -> Result<Vec<Find>> {
        let (mut game, mut finds) = (self.stage.puzzle.play(), Vec::<Find>::new());
        let start = self.scene(&game);
        let mut note = |action: &str, before: &Scene, after: &Scene| {
            let is_legible = |it: &&Element| it.text.is_some() || !it.glyph.is_empty();
            let new = after
                .elements
                .iter()
                .filter(is_legible)
                .filter(|it| before.element(&it.id).is_none());
            let elements: Vec<Element> = new.filter(|it| !it.is(Flag::Entered)).cloned().collect();
            if !elements.is_empty() && finds.iter().all(|find| find.elements != elements) {
                finds.push(Find { action: action.into(), elements });
            }
        };
        for action in start.offered() {
            let mut trial = game.clone();
            trial.act(action)?;
            note(action, &start, &self.scene(&trial));
        }
        for action in &self.answer.moves {
            let before = self.scene(&game);
            game.act(action)?;
            note(action, &before, &self.scene(&game));
        }
        Ok(finds)
    }
}
