//! A dungeon as one HTML file to print: a sheet for each puzzle, the clue cards, and a host's
//! sheets of hints and answers.

use std::io::Write;

use anyhow::{Context, Result};
use puzzlewright::puzzles::dungeon::{Dungeon, Room, Stage};
use puzzlewright::puzzles::render::svg;
use puzzlewright::puzzles::{Depth, Fuel};

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;max-width:46em;margin:auto;color:#23272f}\
    section{break-before:page;padding:1em 0}svg{max-width:100%;max-height:88vh;height:auto}\
    h2{border-bottom:2px solid}.card{border:2px dashed #888;padding:1em;margin:1em 0;break-inside:avoid}\
    .answer svg{max-height:40vh}code{overflow-wrap:anywhere}";
/// The steps that a host gets hints for; the rest are on the answer.
const HINTED_STEPS: usize = 4;

pub fn write(dungeon: &Dungeon, out: &mut impl Write) -> Result<()> {
    writeln!(
        out,
        "<!doctype html><html lang=en><meta charset=utf-8><title>Dungeon pack</title><style>{STYLE}</style>"
    )?;
    writeln!(
        out,
        "<h1>For the host</h1><p>Give out a room's sheet when the players get there. When they have solved it or given it up, hand over what its host's sheet lists, and open its doors. Where a sheet has moves, the players tell you theirs, and you check them against the answer.</p>"
    )?;
    writeln!(out, "{}", svg(&dungeon.chart(), &[]))?;

    let stages = || {
        (1..).zip(dungeon.rooms()).flat_map(|(number, room)| {
            (0..).zip(&room.stages).map(move |(part, stage)| (number, room, part, stage))
        })
    };
    for (number, room, part, stage) in stages() {
        let mut scene = stage.puzzle.play().scene();
        stage.veil(&mut scene);
        writeln!(
            out,
            "<section><h2>{}</h2>{}</section>",
            heading(number, room, part),
            svg(&scene, &[])
        )?;
    }
    writeln!(out, "<section><h2>Clue cards, to cut out</h2>")?;
    for (number, clue) in
        stages().flat_map(|(number, .., stage)| stage.clues.iter().map(move |clue| (number, clue)))
    {
        writeln!(
            out,
            "<p class=card><b>Found in room {}, for room {number}.</b> {}</p>",
            clue.found_at.0 + 1,
            escape(&clue.secret.words)
        )?;
    }
    writeln!(out, "</section>")?;
    for (number, room, part, stage) in stages() {
        writeln!(
            out,
            "<section class=answer><h2>Host's sheet: {}</h2>",
            heading(number, room, part)
        )?;
        handover(dungeon, number - 1, part, out)?;
        help(stage, out)?;
        writeln!(out, "</section>")?;
    }
    Ok(())
}

fn heading(number: usize, room: &Room, part: usize) -> String {
    if room.is_boss() {
        format!("Room {number}, the boss, part {}", part + 1)
    } else {
        format!("Room {number}")
    }
}

fn handover(dungeon: &Dungeon, index: usize, part: usize, out: &mut impl Write) -> Result<()> {
    let (room, map) = (&dungeon.rooms()[index], dungeon.map());
    let clues = dungeon.rooms().iter().flat_map(|room| &room.stages).flat_map(|stage| &stage.clues);
    let mut duties: Vec<String> = clues
        .filter(|clue| clue.found_at == (index, part))
        .map(|clue| format!("Hand over the card “{}”", clue.secret.words))
        .collect();
    if part + 1 == room.stages.len() {
        let place = &map.rooms[room.place];
        duties.extend(place.gives.iter().map(|item| format!("Hand over {item}.")));
        for door in map.doors.iter().filter(|door| door.from.eq_ignore_ascii_case(&place.id)) {
            let lock: String = door
                .key
                .iter()
                .chain(&door.needs)
                .map(|item| format!(", once they have {item}"))
                .collect();
            duties.push(format!("Open the way to {}{lock}.", door.to));
        }
    }
    writeln!(out, "<h3>Afterwards</h3><ul>")?;
    duties.iter().try_for_each(|duty| writeln!(out, "<li>{}", escape(duty)))?;
    Ok(writeln!(out, "{}</ul>", if duties.is_empty() { "<li>Nothing to hand over." } else { "" })?)
}

fn help(stage: &Stage, out: &mut impl Write) -> Result<()> {
    let mut game = stage.puzzle.play();
    let whole = game.advise_to_the_end().context("a puzzle has no hints")?;
    writeln!(out, "<h3>Hints, gentlest first</h3><ol>")?;
    for _ in 0..HINTED_STEPS {
        let Some(advice) = game.advise() else { break };
        let words = &advice.reason;
        writeln!(
            out,
            "<li>{}<br>{}<br><b>{}</b>",
            escape(&words.nudge),
            escape(&words.guidance),
            escape(&words.step)
        )?;
        advice.step.iter().try_for_each(|action| game.act(action).map(drop))?;
    }

    let (mut solved, moves) = (stage.puzzle.play(), [whole.step, whole.rest].concat());
    moves.iter().try_for_each(|action| solved.act(action).map(drop))?;
    let answer = stage
        .puzzle
        .examine(Depth::Par, &mut Fuel::new(10_000_000))
        .solution
        .unwrap_or_else(|| moves.join(", "));
    Ok(writeln!(
        out,
        "</ol><h3>Answer</h3><p><code>{}</code></p>{}",
        escape(&answer),
        svg(&solved.scene(), &[])
    )?)
}

fn escape(text: &impl ToString) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;")
}
