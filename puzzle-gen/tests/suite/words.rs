//! The word pack, typed answers, games' own packs, and words formed by accident.
#![cfg(all(feature = "word", feature = "cryptographic"))]

use std::collections::BTreeSet;

use puzzlewright_gen::kit::solver::crossword::Grid;
use puzzlewright_gen::word::word_chain::{Link, WordChain};
use puzzlewright_gen::words::{self, Pack};
use puzzlewright_gen::{Depth, Fuel, Puzzle, Status, Tier, TypedPuzzle, catalogue};

fn with_pack(template: &str, tier: i32, pack: &str) -> Puzzle {
    let entry = catalogue::find(template).unwrap();
    let params = entry.params(Tier::nearest(tier)).with_pack(Pack::read(pack).unwrap());
    entry.job(params, 1.into()).run().unwrap()
}

fn solution(puzzle: &Puzzle) -> String {
    puzzle.examine(Depth::Count, &mut Fuel::new(5_000_000)).solution.unwrap()
}

fn listen() -> Puzzle {
    let anagram = catalogue::find("anagram").unwrap();
    let params = anagram.params(None).with("words", "1").unwrap().with("length", "6").unwrap();
    let pack = Pack::read("listen: pay attention to a sound").unwrap();
    anagram.job(params.with_pack(pack), 1.into()).run().unwrap()
}

#[test]
fn the_pack_is_large_enough_small_enough_and_fair() {
    assert!(words::all_common().count() >= 15_000);
    assert!(include_bytes!("../../words/pack/english.bin").len() < 1_000_000);
    for entry in words::all_common() {
        let (word, clue) = (entry.word(), entry.clue().to_lowercase());
        assert!(words::is_known(&word) && !clue.contains(word.as_str()), "{word}: {clue}");
        assert!(!clue.split([' ', ',', '-']).any(words::is_blocked), "{word}: {clue}");
    }
    assert_eq!(words::all_known().find(|word| words::is_blocked(word)), None);
}

#[test]
fn case_spacing_and_accents_never_make_an_answer_wrong() {
    let cafe = with_pack("anagram", 1, "café: a small restaurant");
    let tries =
        [(listen(), [" Listen ", "LISTEN", "lis ten"]), (cafe, ["cafe", "CAFÉ", "cafe\u{301}"])];
    for (puzzle, spellings) in tries {
        for typed in spellings {
            let mut game = puzzle.play();
            game.act(&format!("answer {typed}")).unwrap();
            assert_eq!(game.status(), Status::Solved, "{typed:?}");
        }
    }
}

#[test]
fn a_word_that_fits_the_letters_but_not_the_clue_is_close_and_free() {
    let mut game = listen().play();
    let outcome = game.act("answer silent").unwrap().outcome;
    assert!(outcome.remark.unwrap().to_string().starts_with("Close"));
    assert_eq!((game.status(), game.counters().wrong), (Status::Playing, 0));
    assert!(game.act("answer nelsit").unwrap().outcome.wrong);
}

#[test]
fn a_games_own_words_and_messages_are_used_and_survive_in_the_code() {
    let pack = "zorn: the marsh god\nvelka: a sky barge\n> Zorn wakes";
    for (template, tier, expected) in [
        ("anagram", 1, "zorn"),
        ("crossword", 3, "velka"),
        ("cipher", 3, "zorn wakes"),
        ("encoded", 3, "zorn wakes"),
    ] {
        let pack = if template == "anagram" { "zorn: the marsh god" } else { pack };
        let puzzle = catalogue::open(&with_pack(template, tier, pack).code()).unwrap();
        let is_used = |text: &String| text.contains(expected);
        assert!(is_used(&solution(&puzzle)) || puzzle.answers().iter().any(is_used), "{template}");
    }
}

#[test]
fn a_bad_pack_is_refused_with_its_line() {
    for (bad, cause) in [
        ("no colon here", "`word: clue`"),
        ("r2d2: a robot", "no digits"),
        ("ox: a beast", "at least 3"),
        ("sword:", "needs a clue"),
        ("sword: a swordsman's tool", "gives it away"),
        ("Moat: a ditch", "already has a clue"),
        ("> oh shit", "blocked"),
        (">", "1 to 12 words"),
    ] {
        let error =
            Pack::read(&format!("\u{feff}# ours\r\nmoat: a ring of water\r\n{bad}")).unwrap_err();
        assert!(error.line == 3 && error.cause.contains(cause), "{bad}: {error}");
    }
}

#[test]
fn a_scramble_is_never_its_answer_or_a_blocked_word() {
    let anagram = catalogue::find("anagram").unwrap();
    let params = anagram.params(Tier::MIN).with_pack(Pack::read("hits: strikes").unwrap());
    for seed in 0..300 {
        let scene = anagram.job(params.clone(), seed.into()).run().unwrap().play().scene();
        let tiles = scene.elements.iter().filter(|element| element.role == "tile");
        let rack: String = tiles.map(|tile| tile.glyph.as_str()).collect();
        assert!(!["HITS", "SHIT", "THIS"].contains(&rack.as_str()), "{rack}");
    }
}

/// `PUZZLES=100000` gives the full count.
#[test]
fn no_puzzle_shows_a_blocked_word() {
    const TEMPLATES: [&str; 8] =
        ["anagram", "crossword", "riddle", "word-chain", "cipher", "encoded", "symbols", "runes"];
    let count: u64 = std::env::var("PUZZLES").map_or(800, |count| count.parse().unwrap());
    let requests = Tier::all().flat_map(|tier| TEMPLATES.map(|id| (id, tier))).collect::<Vec<_>>();
    for (seed, &(id, tier)) in (0..count).zip(requests.iter().cycle()) {
        let puzzle = catalogue::find(id).unwrap().generate(tier, seed.into()).unwrap();
        let (scene, answer) = (puzzle.play().scene(), solution(&puzzle));
        let labels = scene.elements.iter().map(|element| element.label.to_string());
        for text in labels.chain([answer.clone()]) {
            let mut shown = text.split(|it: char| !it.is_alphabetic()).map(words::normalise);
            assert_eq!(shown.find(|word| words::is_blocked(word)), None, "{puzzle:?}");
        }
        let letters = |role| scene.elements.iter().filter(move |it| it.role == role);
        let by_chance: Vec<String> = match id {
            "anagram" => letters("rack")
                .map(|rack| {
                    letters("tile")
                        .filter(|it| it.owner == rack.id)
                        .map(|it| it.glyph.as_str())
                        .collect()
                })
                .collect(),
            "cipher" => vec![letters("letter").map(|it| it.glyph.as_str()).collect()],
            "crossword" => answer.split('/').map(Into::into).collect(),
            _ => Vec::new(),
        };
        assert_eq!(by_chance.iter().find(|it| words::hides_blocked(it)), None, "{puzzle:?}");
    }
}

#[test]
fn a_bare_grid_is_filled_with_known_words() {
    let puzzle =
        catalogue::find("crossword").unwrap().import("C...\r\n....\r\n....\r\n....").unwrap();
    let fill = solution(&puzzle).to_lowercase();
    let rows: Vec<&str> = fill.split('/').collect();
    let columns: Vec<String> =
        (0..4).map(|at| rows.iter().map(|row| &row[at..=at]).collect()).collect();
    assert!(fill.starts_with('c'));
    assert!(
        rows.into_iter().chain(columns.iter().map(String::as_str)).all(words::is_known),
        "{fill}"
    );
}

#[test]
fn an_ipuz_file_is_played_with_its_own_clues() {
    let file = r##"ipuz({"puzzle": [[{"cell": 1}, 0, 0], [0, null, "#"], ["0", "#", "#"]],
        "solution": [["C", "A", {"value": "T"}], ["O", null, "#"], ["W", "#", "#"]],
        "clues": {"Across": [["1", "Mouser"]], "Down:Vertical": [{"number": 1, "clue": "Milker"}]}})"##;
    let crossword = catalogue::find("crossword").unwrap();
    let mut game = crossword.import(file).unwrap().play();
    assert_eq!(
        game.scene().element("1d").unwrap().text.as_ref().unwrap().to_string(),
        "1 down: Milker (3)"
    );
    game.act("answer Cat").unwrap();
    game.act("answer cow").unwrap();
    assert_eq!(game.status(), Status::Solved);

    let error = crossword.import(&file.replace("Down", "Up")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1: clues that run `Up:Vertical` cannot be read, only Across and Down"
    );
}

#[test]
fn a_crossword_can_be_fifteen_cells_wide() {
    let crossword = catalogue::find("crossword").unwrap();
    let puzzle =
        crossword.job(crossword.params(None).with("size", "15").unwrap(), 1.into()).run().unwrap();
    let blocks: Vec<bool> =
        solution(&puzzle).replace('/', "").chars().map(|it| it == '#').collect();
    assert!(blocks.len() == 225 && blocks.iter().eq(blocks.iter().rev()));
}

fn puzzles(id: &str, tier: i32, count: u64) -> impl Iterator<Item = Puzzle> {
    let entry = catalogue::find(id).unwrap();
    (0..count).map(move |seed| entry.generate(Tier::nearest(tier), seed.into()).unwrap())
}

#[test]
fn crosswords_are_dense_varied_and_of_written_answers() {
    let shape = |it: Puzzle| solution(&it).replace(char::is_alphabetic, ".");
    assert!(puzzles("crossword", 2, 40).map(shape).collect::<BTreeSet<_>>().len() >= 15);
    for fill in (3..=10).flat_map(|tier| puzzles("crossword", tier, 5)).map(|it| solution(&it)) {
        let grid: Grid = fill.parse().unwrap();
        let answers: Vec<String> = grid.slots().iter().map(|slot| grid.word(slot)).collect();
        let blocks = fill.matches('#').count();
        assert!(4 * blocks < grid.cells.len(), "{fill}");
        assert_eq!(answers.concat().len(), 2 * (grid.cells.len() - blocks), "{fill}");
        assert!(answers.iter().all(|word| words::Answer::find(word).is_some()), "{fill}");
        assert_eq!(words::sharing_a_stem(&answers), None, "{fill}");
    }
}

#[test]
fn stored_bytes_do_not_spell_out_an_answer() {
    for id in ["anagram", "crossword", "riddle", "encoded"] {
        for puzzle in [2, 9].into_iter().flat_map(|tier| puzzles(id, tier, 5)) {
            let stored = String::from_utf8_lossy(&puzzle.bytes()).into_owned();
            let answers = solution(&puzzle).to_lowercase();
            let mut answers = answers.split([' ', '/', '#']).filter(|word| word.len() > 3);
            assert_eq!(answers.find(|word| stored.contains(word)), None, "{puzzle:?}");
        }
    }
}

#[test]
fn a_fair_answer_to_a_riddle_costs_nothing() {
    let bicycle = puzzles("riddle", 1, 3_000).find(|it| solution(it) == "bicycle").unwrap();
    for typed in ["a bicycle", "The Bicycles", "bike", "it's a bike"] {
        let mut game = bicycle.play();
        game.act(&format!("answer {typed}")).unwrap();
        assert_eq!(game.status(), Status::Solved, "{typed}");
    }
    let mut game = bicycle.play();
    let guesses = ["xqzzv", "scooter", "a tyre", "colour", "fire engine", "hedge", "mist"];
    let are_wrong = guesses.map(|it| game.act(&format!("answer {it}")).unwrap().outcome.wrong);
    assert_eq!(are_wrong, [true, false, false, false, false, false, true]);
}

#[test]
fn riddles_have_no_filler_and_no_favourites() {
    let (mut with_e, is_filler) = (0, |text: String| text.contains("that people make"));
    for puzzle in puzzles("riddle", 9, 60).chain(puzzles("riddle", 1, 20)) {
        with_e += usize::from(solution(&puzzle).split(' ').any(|word| word.starts_with('e')));
        assert!(!puzzle.play().scene().elements.iter().any(|it| is_filler(it.label.to_string())));
    }
    assert!(with_e < 30, "{with_e}");
}

#[test]
fn a_chain_is_judged_as_a_person_would_and_a_refusal_names_the_link() {
    let chain = WordChain {
        first: "hold".into(),
        last: None,
        links: vec![Some(Link::Synonym), Some(Link::Change)],
        loose: Vec::new(),
        bank: ["dry", "grasp", "grass"].map(Into::into).into(),
    };
    let mut game = TypedPuzzle::new(chain).unwrap().erased().play();
    let mut play = |actions: [&str; 3]| actions.map(|it| game.act(it).unwrap().outcome)[2].clone();
    let refusal = play(["put 1 grasp", "put 2 dry", "submit"]).remark.unwrap().to_string();
    assert_eq!(refusal, "The link “letter change” does not lead from GRASP to DRY.");
    assert!(!play(["put 1 grasp", "put 2 grass", "submit"]).wrong);
}
