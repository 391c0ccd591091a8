//! Games' own packs in any alphabet.
#![cfg(all(feature = "word", feature = "cryptographic"))]

use puzzlewright_gen::kit::word::OwnWords;
use puzzlewright_gen::words::Pack;
use puzzlewright_gen::{Error, Puzzle, Status, Tier, catalogue};

const RUSSIAN: &str = include_str!("../packs/russian.pack");

fn make(template: &str, tier: Tier, pack: &str) -> Result<Puzzle, Error> {
    let entry = catalogue::find(template)?;
    entry.job(entry.params(tier).with_pack(Pack::read(pack)?), 1.into()).run()
}

fn winning_actions(puzzle: &Puzzle) -> Vec<String> {
    let advice = puzzle.play().advise_to_the_end().unwrap();
    [advice.step, advice.rest].concat()
}

#[test]
fn a_pack_in_another_language_gives_only_its_own_words_and_letters() {
    for (id, tier) in ["anagram", "crossword", "cipher"]
        .into_iter()
        .flat_map(|id| Tier::all().map(move |it| (id, it)))
    {
        let puzzle = catalogue::open(&make(id, tier, RUSSIAN).unwrap().code()).unwrap();
        let mut game = puzzle.play();
        let scene = game.scene();
        assert!(scene.notes.iter().any(|note| note.to_string().contains("in Russian")), "{id}");
        assert!(
            scene.elements.iter().all(|it| !it.glyph.contains(|it: char| it.is_ascii_alphabetic()))
        );
        assert!(scene.input.unwrap().alphabet.contains("её"));
        for action in winning_actions(&puzzle) {
            let word = action.rsplit(' ').next().unwrap();
            assert!(RUSSIAN.to_lowercase().contains(word), "{id}: {word}");
            assert!(!game.act(&action.to_uppercase()).unwrap().outcome.wrong, "{id}: {word}");
        }
        assert_eq!(game.status(), Status::Solved, "{id} at tier {tier}");
    }
}

#[test]
fn a_template_that_needs_english_is_refused_by_name() {
    for id in ["riddle", "word-chain", "encoded", "runes"] {
        let cause = make(id, Tier::MIN, RUSSIAN).unwrap_err().to_string();
        assert!(cause.contains(id) && cause.contains("`ru`"), "{cause}");
    }
}

#[test]
fn a_letter_keeps_its_accent_which_only_english_may_leave_off() {
    for (language, is_wrong) in [("", false), ("@language es\n", true)] {
        let puzzle = make("anagram", Tier::MIN, &format!("{language}año: doce meses")).unwrap();
        assert_eq!(winning_actions(&puzzle), ["answer año"]);
        assert_eq!(puzzle.play().act("answer ano").unwrap().outcome.wrong, is_wrong);
        assert!(!puzzle.play().act("answer AN\u{303}O").unwrap().outcome.wrong);
    }
}

#[test]
fn blocked_words_follow_the_language() {
    assert!(Pack::read("dick: nicht dünn").is_err());
    assert!(Pack::read("@language de\ndick: nicht dünn").is_ok());
    assert_eq!(Pack::read("@language de\ndoof: nicht klug\n@blocked DOOF").unwrap_err().line, 2);
    assert_eq!(Pack::read("moat: a ditch\n@language de").unwrap_err().line, 2);
}

#[test]
fn a_pack_that_adds_to_english_never_makes_generation_fail() {
    for (id, pack) in [
        ("anagram", "sword: a long blade"),
        ("crossword", "jazzy: lively\nкнига: её читают"),
        ("cipher", "> Meet me at dawn"),
        ("encoded", "> Feliz año"),
    ] {
        Tier::all().for_each(|tier| drop(make(id, tier, pack).unwrap()));
    }
}

#[test]
fn a_third_column_is_no_part_of_the_clue() {
    let pack = Pack::read("word,clue,Remarks\nshire,\"green, quiet home\",checked").unwrap();
    assert_eq!(Vec::from_iter(pack.clues().values()), ["green, quiet home"]);
}
