//! Files as people have them give the same puzzle as a clean one.

use puzzlewright_solver::sliding::{self, Board};
use puzzlewright_solver::sokoban;
use puzzlewright_solver::sudoku::{self, Grid};

const G: &str = ".3...4.9.9.8.....54...2.3..285..9.6...6........4.1..8.5.38.........362..8........";
const SOLVED: &str =
    "632574891918363725457921386285749163176283549394615287523897614749136258861452937";

/// The rows of `G`, with `blank` for a blank and `between` between cells.
fn rows(blank: &str, between: &str) -> Vec<String> {
    let cell = |symbol: char| if symbol == '.' { blank.into() } else { symbol.to_string() };
    (0..9)
        .map(|row| G[9 * row..][..9].chars().map(cell).collect::<Vec<_>>().join(between))
        .collect()
}

/// `G` as a data frame saves it.
fn as_floats(ending: &str, between: &str) -> String {
    let rows = rows("0", &format!("{ending}{between}"));
    rows.iter().map(|row| format!("{row}{ending}\n")).collect()
}

fn ruled(rule: &str, bar: &str) -> String {
    let barred: Vec<_> =
        rows(".", "").iter().map(|row| [&row[..3], &row[3..6], &row[6..]].join(bar)).collect();
    barred.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

#[test]
fn every_way_of_writing_a_sudoku_reads_alike() {
    let mut forms: Vec<String> = ["0", "_", "*", "-"].map(|blank| G.replace('.', blank)).into();
    forms.extend(
        [
            ("0", " "),
            ("0", ","),
            ("", ","),
            ("", ";"),
            (".", "\t"),
            ("_", ""),
            ("-", ""),
            ("-", " "),
        ]
        .map(|(blank, between)| rows(blank, between).join("\n")),
    );
    forms.extend([
        rows("", ",").join(","),
        as_floats(".0", ","),
        as_floats(".000000000000000000e+00", " "),
        rows("0", ",")
            .chunks(3)
            .map(|band| band.join("\n"))
            .collect::<Vec<_>>()
            .join("\n,,,,,,,,\n"),
        ruled("---+---+---", "|"),
        ruled("-----------", "|"),
        ruled("------+-------+------", " | "),
        ruled("", " "),
        format!("\u{feff}# 2027-03-28, number 1234\r\n\r\n{G}  \r\n"),
        format!("Puzzle of the day\n{}\nversion 1.2\n", rows(".", "").join("\n")),
        format!("2027-03-28\n{}\n", rows(".", "").join("\n")),
        format!("[Puzzle]\n{}\n[State]\n{}", rows(".", "").join("\n"), rows("1", "").join("\n")),
        format!("00015097c6c3 {}  7.2", G.replace('.', "0")),
        format!("id,puzzle,solution\n1234123412341234,\"{G}\",{SOLVED}"),
        "3x3:a3c4a9a9a8e5_4c2a3b2_8_5b9a6c6h4a1b8a5a3_8i3_6_2b8h".into(),
    ]);
    for form in forms {
        assert_eq!(form.parse::<Grid>().map(|grid| grid.to_string()).as_deref(), Ok(G), "{form}");
    }
}

#[test]
fn a_bad_sudoku_names_its_line_and_loses_no_other() {
    let grid = rows(".", "");
    let short_row = [&grid[..4], &[grid[4][1..].into()], &grid[5..]].concat().join("\n");
    let dirty_first_row = rows("0", ",").join("\n").replacen('3', "n/a", 1);
    for (bad, line) in [
        (G[1..].into(), 2),
        (dirty_first_row, 2),
        (G.replace('5', "S"), 2),
        (short_row, 6),
        (grid[1..].join("\n"), 2),
    ] {
        let found = sudoku::read(&format!("{G}\n{bad}\n\n{}", grid.join("\n")));
        let lines: Vec<_> =
            found.iter().map(|found| found.as_ref().err().map(|error| error.line)).collect();
        assert_eq!(lines, [None, Some(line), None], "{bad}");
    }
}

#[test]
fn every_way_of_writing_a_sliding_board_reads_alike() {
    let clean: Board = "3x3:1,2,3,4,0,5,7,8,6".parse().unwrap();
    for form in [
        "Level 1\n1 2 3\n4 _ 5\n7 8 6\n",
        "1;2;3\r\n4;;5\r\n7;8;6",
        "1 2 3 4 0 5 7 8 6",
        "Level 1,,,\n1,2,3,\n4,0,5,\n7,8,6,",
        "1.0,2.0,3.0\n4.0,,5.0\n7.0,8.0,6e0",
        "3X3: 1, 2, 3, 4, 0, 5, 7, 8, 6 ",
    ] {
        assert_eq!(form.parse(), Ok(clean), "{form}");
    }
    let found = sliding::read("3x3:1,2,3,4,4,5,7,8,6\n2x2:1,2,3,0");
    assert_eq!(
        found[0].as_ref().unwrap_err().to_string(),
        "line 1: each of 0 to 8 must stand once, but 0 is missing"
    );
    assert!(found[1].is_ok());
    let dirty = "n/a,2,3\n4,0,5\n7,8,6".parse::<Board>().unwrap_err();
    assert_eq!(dirty.to_string(), "line 1: this row holds something that is no tile");
    assert_eq!("1,2,\n4,5,3".parse::<Board>(), "3x2:1,2,0,4,5,3".parse());
}

#[test]
fn sokoban_levels_need_no_line_between_them() {
    let levels =
        ["#####\n#@$.#\n#####", " ####\n##  #\n#.$@#\n#####", "####\n#*+#\n# $#\n#  #\n####"];
    assert!(
        sokoban::read(&levels.join("\n")).into_iter().eq(levels.map(|it| Ok(it.parse().unwrap())))
    );
}

#[test]
fn nested_runs_unfold_from_the_inside() {
    let level = |row: &str| sokoban::read(&format!("10#|{row}|#@$.5-#|10#")).remove(0).unwrap();
    assert_eq!(level("2(2(#-)#)"), level("#-#-##-#-#"));
}

#[test]
fn a_row_of_xml_over_two_lines_is_refused_alike_however_they_end() {
    for ending in ["\n", "\r\n"] {
        let text = format!("<SokobanLevels><Level><L>#@{ending}$.#</L></Level></SokobanLevels>");
        let found = puzzlewright_solver::sokoban::read(&text);
        assert_eq!(found[0].as_ref().unwrap_err().cause, "this row runs over several lines");
    }
}
