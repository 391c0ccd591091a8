//! A reader gives every puzzle in a file, or an error that names the real cause.

use std::fmt::Display;

use puzzlewright_solver::{ReadError, crossword, light, nonogram, pipes, sliding, sokoban, sudoku};

const G: &str = ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........";
const SOLVED: &str =
    "632574891918363725457921386285749163176283549394615287523897614749136258861452937";

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/files/{name}")).unwrap()
}

fn file(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

/// Each result, written out, must hold the text that is expected of it.
#[track_caller]
fn check(found: Vec<Result<impl Display, ReadError>>, expected: &[&str]) {
    let write = |found: &Result<_, _>| match found {
        Ok(puzzle) => format!("{puzzle}"),
        Err(error) => format!("{error}"),
    };
    let found: Vec<String> = found.iter().map(write).collect();
    let is_met = found.iter().zip(expected).all(|(found, expected)| found.contains(expected));
    assert!(is_met && found.len() == expected.len(), "{found:#?}");
}

#[test]
fn every_sudoku_on_a_line_is_read() {
    let pack = file("one-line.opensudoku");
    check(sudoku::read(&pack), &[G, ".942..5.83..8"]);
    let named = pack.replacen("<game", "<name>Pack #1</name>\n<game data=\"123\"/><game", 1);
    check(sudoku::read(&named), &["line 2: a Sudoku has 16, 36 or 81 cells, not 3", G, ".942"]);
    check(sudoku::read(&pack[..120]), &[G, "the XML is"]);

    let other = G.replacen('3', ".", 1);
    check(sudoku::read(&format!(r#"["{G}", "{}", "{other}"]"#, &G[1..])), &[G, "not 80", &other]);
    check(sudoku::read(&format!("7,{SOLVED},{G}\n8:{G}\n9:{}", G.replace('.', "_"))), &[G, G, G]);
}

#[test]
fn a_solo_id_is_read_or_refused_by_name() {
    let found = sudoku::read(&file("solo-variants.txt"));
    check(found, &["...1..349", "line 2: this is a killer", "line 3: this is a jigsaw"]);
    let ids = "1: Small ones\n2:1b4b1b1b4b1\n3x3x:zzzc\n4x4:z\n3x3db#12345\n3:d4d";
    check(sudoku::read(ids), &["1..4..1..1..4..1", "diagonal", "16×16", "seed", "9 cells"]);
}

#[test]
fn a_game_id_may_give_one_side_or_follow_a_name() {
    check(light::read(&file("mixed-id.txt")), &["3x3:d4d", "3x3:d4d", "line 3: a game ID needs"]);
    let named =
        "1: Easy ones\nEasy 3x3: mine\n# 3x3:i\n1,3x3:d4d\nhttps://example.com/a.html#3x3:d4d";
    check(light::read(named), &["3x3:d4d", "3x3:d4d"]);
    check(pipes::read("2:9c22\n2w#1"), &["2x2:9c22", "seed"]);
    check(nonogram::read("2:2/1/2/1"), &["2x2:2/1/2/1"]);
    check(sliding::read("1: Easy\n2:1,2,0,3\n4x4#12"), &["2x2:1,2,0,3", "seed"]);
}

#[test]
fn tabs_and_trailing_delimiters_read_like_commas() {
    let tabs = file("sudoku-tabs.tsv");
    let clean = "97.68541..3...7...5.1....723.7..68...68...13...58..2.424....5.1...5...4..56431.29";
    for delimiter in ["\t", ",", ";"] {
        for padding in 0..3 {
            let end = delimiter.repeat(padding) + "\n";
            let rows = tabs.lines().map(|row| row.replace('\t', delimiter) + &end);
            check(sudoku::read(&rows.collect::<String>()), &[clean]);
        }
    }
    check(sudoku::read("1\t\t\t4\n\t\t\t\n\t1\t\t\n4\t\t\t1"), &["1..4.....1..4..1"]);
    check(sliding::read("\t1\t2\n3\t4\t5\n6\t7\t8\n"), &["3x3:0,1,2,3,4,5,6,7,8"]);
    check(sliding::read("\t1\t2\t3\n\t4\t5\t6\n\t7\t8\t\n"), &["3x3:1,2,3,4,5,6,7,8,0"]);
}

#[test]
fn another_kind_of_sudoku_gets_one_error_that_names_it() {
    let large = file("sudoku16.txt");
    let number = |symbol: char| symbol.to_digit(17).unwrap_or(0).to_string();
    let in_numbers = |row: &str| row.chars().map(number).collect::<Vec<_>>().join(" ") + "\n";
    for form in [large.replace('\n', ""), large.lines().map(in_numbers).collect(), large] {
        check(sudoku::read(&format!("{G}\n{form}\n{G}")), &[G, "line 2: this is a 16×16", G]);
    }
    check(sudoku::read(&"1..4..1..1..4..1\n".repeat(16)), &["1..4..1..1..4..1"; 16]);

    let band =
        "| 6 3 2 | 5 7 4 | 8 9 1 |\n".to_string() + &"| 9 17 8 | 136 6 13 | 47 2 5 |\n".repeat(2);
    let marks = format!("+---+---+\n{band}").repeat(3);
    check(
        sudoku::read(&format!("{marks}+---+\n{G}")),
        &["line 2: this is a grid of candidates", G],
    );
    check(sudoku::read(&"1.3...7..".repeat(81)), &["candidates"]);
    check(sudoku::read(&file("sudoku-kind.ipuz")), &["this is ipuz"]);
}

#[test]
fn an_slc_pack_gives_each_level_or_its_fault() {
    let (pack, level) = (file("one.slc"), "######\n#@$ .#\n######");
    check(sokoban::read(&pack), &[level]);
    check(sokoban::read(&pack.replace('\n', "")), &[level]);
    let bad = "<Level><L>#####</L><L>#@$$#</L><L>#####</L></Level><Level/><Level ";
    check(sokoban::read(&pack.replace("<Level ", bad)), &["line 5: each box", "no rows", level]);
    check(sokoban::read(pack.split("</LevelC").next().unwrap()), &[level, "cut short"]);
}

#[test]
fn an_empty_row_is_part_of_its_level_and_a_rule_is_not() {
    let level = file("empty-row.sok");
    check(sokoban::read(&level), &[level.trim_end()]);
    let small = "#####\n#@$.#\n#####";
    check(sokoban::read(&format!("---\n{small}\n-----\n{small}\n---\n")), &[small, small]);
}

#[test]
fn a_non_file_may_hold_unknown_lines_or_run_into_the_next() {
    let (unknown, property, clean) = (file("unknown-line.non"), file("prop.non"), "2x2:2/1/2/1");
    check(nonogram::read(&unknown), &[clean]);
    check(nonogram::read(&property), &[clean]);
    check(nonogram::read(&property.replace("2\n1\n", "2\n// top\n1\n2027-03-28\n")), &[clean]);
    check(nonogram::read(&format!("{unknown}\nRows of fun\n{property}")), &[clean, clean]);
}

/// These files were written by another program, puzpy.
#[test]
fn a_puz_file_is_read_or_refused_by_name() {
    let read = |bytes: &[u8]| {
        let write = |it: crossword::Puz| format!("{} {}", it.solution, it.clues.join("/"));
        crossword::read_puz(bytes).unwrap().into_iter().map(|it| it.map(write)).collect::<Vec<_>>()
    };
    let files = ["farm.puz", "farm-2.0.puz", "locked.puz", "rebus.puz"].map(bytes);
    let farm = "CAT/O#O/WET Café mouser/Milk giver/Toddler/“Damp”";
    check(read(&files.concat()), &[farm, farm, "locked", "rebus"]);
    check(read(&[b"Some words first\n", &files[0][..]].concat()), &[farm]);

    let mut damaged = files[0].clone();
    damaged[0x34] = b'B';
    check(read(&damaged), &["checksum"]);
    (14..files[0].len() - "A note\0".len())
        .for_each(|end| check(read(&files[0][..end]), &["cut short"]));
}

#[test]
fn a_spreadsheets_quotes_and_floats_are_read_and_its_errors_are_no_blanks() {
    let rows = "1,,,4.0\n,,1,\n0E+00,1,,\n4,,,1\n";
    check(sudoku::read(rows), &["1..4..1..1..4..1"]);
    check(sudoku::read(&rows.replace("4,,,1", "4,,2,#N/A")), &["line 4: this row is not"]);
    check(sudoku::read(&format!("https://example.com/play?grid={G}&level=2")), &[G]);
    check(sliding::read("\"1\",\"2\"\n\"\",\"3\""), &["2x2:1,2,0,3"]);
}
