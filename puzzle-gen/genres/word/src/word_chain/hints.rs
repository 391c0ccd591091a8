//! The next word, and where each other word that fits leads; or what is wrong with one that is placed.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::template::Explanation;
use puzzlewright_kit::word::capitals;
use puzzlewright_solver::Advice;

use super::WordChain;
use super::web::{End, Fork, Row, Web};

impl WordChain {
    /// Why `choice` comes next at an `end` of a row.
    pub(super) fn lead(&self, row: &Row, end: End, choice: u8) -> Option<Advice<Explanation>> {
        let Fork { place, neighbour, link, false_trails } =
            Web::new(self).fork(row, end, choice)?;
        let (nudge, guidance, beside) = match end {
            End::Top => (
                Phrase::new("word-chain.nudge", "Work down from {last}."),
                Phrase::new("word-chain.guidance", "The link below {last} is “{link}”."),
                place.checked_sub(1).map_or("first".into(), |above| self.name(above)),
            ),
            End::Bottom => (
                Phrase::new("word-chain.nudge.up", "Work up from {last}."),
                Phrase::new("word-chain.guidance.up", "The link above {last} is “{link}”."),
                if place + 1 == self.slots() { "last".into() } else { self.name(place + 1) },
            ),
        };
        let start = Phrase::new("word-chain.initial", "Look for a word that starts with {letter}.");
        let word = capitals(self.word(choice));
        let guidance = match self.links[end.gap(place)] {
            Some(_) => start.with("letter", String::from_iter(word.chars().take(1))),
            None => guidance.with("last", capitals(neighbour)).with("link", link.name()),
        };
        let found = match false_trails.len() {
            0 => Phrase::new("word-chain.step", "Only {word} fits, by “{link}”."),
            1 | 2 => Phrase::new("word-chain.step.lead", "That leaves {word}, by “{link}”."),
            _ => Phrase::new(
                "word-chain.step.leads",
                "The others fail too, which leaves {word}, by “{link}”.",
            ),
        };
        let ruled_out = false_trails.iter().take(2).map(|trail| self.dead_end(trail, end));
        let nudge = nudge.with("last", capitals(neighbour));
        let found = found.with("word", word).with("link", link.name());
        let step = Phrase::sentences([nudge.clone()].into_iter().chain(ruled_out).chain([found]));
        let words = Explanation { nudge, guidance, step };
        Some(words.about(&[beside.to_string()]).rests_on([beside, self.name(place)]))
    }

    /// Why the word at `place` is wrong, judged by the words between it and an end.
    pub(super) fn take_back(&self, row: &Row, place: usize, choice: u8) -> Advice<Explanation> {
        let sides = [(End::Top, 0..place + 1), (End::Bottom, place..row.len())];
        let why = sides.into_iter().take(self.ends().len()).find_map(|(end, side)| {
            row[side.clone()].iter().all(Option::is_some).then_some(())?;
            let kept: Row =
                (0..row.len()).map(|at| row[at].filter(|_| side.contains(&at))).collect();
            Some(self.flaw(&kept).unwrap_or_else(|| self.refute(row, kept, end, choice)))
        });
        let guidance = match self.links[place] {
            Some(_) => Phrase::new(
                "word-chain.slip.given",
                "Does {word} fit both the link above it and the link below?",
            ),
            None => {
                Phrase::new("word-chain.slip.guidance", "Which links would get you past {word}?")
            }
        };
        let [nudge, guidance, stranded, ending] = [
            Phrase::new("word-chain.slip", "Look at {word}."),
            guidance,
            Phrase::new(
                "word-chain.stranded",
                "The links cannot join {word} to both ends from there.",
            ),
            Phrase::new("word-chain.slip.step", "Take {word} back."),
        ]
        .map(|it| it.with("word", capitals(self.word(choice))));
        let step = Phrase::sentences([why.unwrap_or(stranded), ending]);
        Explanation { nudge, guidance, step }.with_warning().mistake_in(&[self.name(place)])
    }

    /// Where `choice`, the last word `kept`, leads: along the player's own `row` as far as that holds.
    fn refute(&self, row: &Row, mut kept: Row, end: End, choice: u8) -> Phrase {
        let (web, mut trail) = (Web::new(self), vec![choice]);
        let has_fork = web.extensions(&kept, end).len() > 1;
        while let Some(own) = end.next_place(&kept).and_then(|it| row[it])
            && let Some((_, longer)) = web.extensions(&kept, end).into_iter().find(|it| it.0 == own)
        {
            trail.push(own);
            kept = longer;
        }
        trail.extend(web.trail(&kept, end));
        let others = Phrase::new("word-chain.no-other", "Its other ways on fail too.");
        Phrase::sentences(
            [self.dead_end(&trail, end)].into_iter().chain(has_fork.then_some(others)),
        )
    }

    fn dead_end(&self, trail: &[u8], end: End) -> Phrase {
        let mut words = Vec::from_iter(trail.iter().map(|&it| capitals(self.word(it))));
        let phrase = match (trail.len(), end) {
            (1, _) => Phrase::new(
                "word-chain.dead-end",
                "{word} fits, but then no word fits the links that are left.",
            ),
            (_, End::Top) => Phrase::new(
                "word-chain.trail",
                "{word} fits, but after {trail} no word fits the links that are left.",
            ),
            (_, End::Bottom) => Phrase::new(
                "word-chain.trail.up",
                "{word} fits, but above {trail} no word fits the links that are left.",
            ),
        };
        let phrase = phrase.with("word", words[0].clone());
        if end == End::Bottom {
            words.reverse();
        }
        phrase.with("trail", words.join("–"))
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::frames::fill_in::Tutor;
    use puzzlewright_kit::{AdviceKind, Command, Fuel, Tier, TypedPuzzle};

    use super::*;
    use crate::word_chain::Action;

    #[test]
    fn a_hint_does_not_submit_the_chain_that_it_takes_a_word_from() {
        let puzzle = TypedPuzzle::<WordChain>::generate(Tier::nearest(3), 1.into()).unwrap();
        assert!(!puzzle.wins_at_once());
        let mut words = puzzle.study(&mut Fuel::new(u64::MAX)).unwrap().verdict.any().unwrap();
        words[0] = puzzle.options(0).find(|it| !words.contains(it)).unwrap();
        let mut game = puzzle.play();
        for (place, &word) in words.iter().enumerate() {
            game.act(Action::Put(place.into(), puzzle.word(word).into())).unwrap();
        }
        let advice = game.advise().unwrap();
        assert_eq!(advice.told.kind, AdviceKind::Mistake);
        assert_eq!(advice.step, [Command::Act(Action::Clear(0.into()))]);
    }
}
