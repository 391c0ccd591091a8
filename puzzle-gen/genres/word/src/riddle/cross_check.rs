//! Has every thing tell all that is true of it, and looks for the riddle's words there.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};

use super::things::{THINGS, Thing};
use super::{Action, Line, Riddle, Riddles};

fn could_say(thing: &Thing, line: Line, subject: &Thing) -> bool {
    match line {
        Line::Not(kind) => thing.kind != kind,
        Line::Part(part) => thing.parts.contains(&part.name()),
        Line::Link => thing.tell(Line::Initial) == subject.tell(Line::Initial),
        Line::About(link) => include_str!("links.txt").lines().any(|row| {
            row.strip_prefix(link.about()).and_then(|it| it.strip_prefix(": ")).is_some_and(
                |lines| {
                    lines.split('|').any(|it| {
                        it.trim_start_matches('!').split_once('=')
                            == Some((thing.name, link.words()))
                    })
                },
            )
        }),
        _ => thing.tell(line) == subject.tell(line),
    }
}

impl CrossCheck for Riddles {
    fn recount(&self) -> Recount {
        let ways = |riddle: &Riddle| {
            let subject = riddle.thing().unwrap();
            let same_length = THINGS.iter().filter(|thing| thing.name.len() == subject.name.len());
            same_length
                .filter(|it| riddle.lines.iter().all(|&line| could_say(it, line, subject)))
                .count()
        };
        Recount::of(self.riddles.iter().map(ways).product())
    }

    /// A place alone seldom settles a riddle.
    fn loosened(&self) -> Vec<Self> {
        let mut riddle = self.riddles[0].clone();
        riddle.lines = [Line::Place].into_iter().collect();
        vec![Riddles { riddles: vec![riddle], is_numbered: true }]
    }

    fn essence(&self) -> String {
        let mut subjects: Vec<_> = self.riddles.iter().map(|it| it.subject.as_str()).collect();
        subjects.sort_unstable();
        subjects.join(" ")
    }
}

impl DepthCheck for Riddles {
    const LAZY_WAY: &str = "skip the riddling line, and name the first thing that fits the rest";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for riddle in game.puzzle().riddles.clone() {
            let subject = riddle.thing().unwrap();
            let general = riddle
                .lines
                .iter()
                .filter(|it| !matches!(it, Line::Plain | Line::Oblique | Line::About(_)));
            let fits = |thing: &&Thing| {
                thing.name.len() == subject.name.len()
                    && general.clone().all(|&it| could_say(thing, it, subject))
            };
            drop(game.act(Action::answer(THINGS.iter().find(fits).unwrap().name)));
        }
    }

    /// Which riddle each speaks of.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(format!(
            "{:?}",
            Vec::from_iter(self.riddles.iter().map(|it| self.position(it.link()?.about())))
        ))
    }
}

#[test]
fn a_word_that_fits_a_line_as_well_as_its_answer_is_free_and_earns_a_letter() {
    use puzzlewright_kit::frames::typed_answers::TypedAnswers;
    let cases =
        [("snowman", "puddle", "carrot"), ("apple", "seed", "core"), ("apple", "seed", "aworm")];
    for (about, speaker, typed) in cases {
        let link = (about.to_string(), speaker.to_string()).try_into().unwrap();
        let lines = [Line::About(link)].into_iter().collect();
        let riddles = vec![super::Riddle { subject: speaker.into(), lines }];
        let remark = Riddles { riddles, is_numbered: true }.near_miss(0, typed).unwrap();
        assert_eq!(remark.key(), "riddle.rival");
    }
}
