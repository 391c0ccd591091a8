//! The peers from crates.io, as contestants: `peer-crates TASK`.

#[path = "../../src/contestant.rs"]
mod contestant;

use anyhow::{Context, Result, bail};
use contestant::compete;
use ingrid_core::backtracking_search::find_fill;
use ingrid_core::grid_config::{generate_grid_config_from_template_string, render_grid};
use ingrid_core::word_list::{WordList, WordListSourceConfig, WordListSourceConfigProvider};
use nonogrid::{BinaryBlock, Board, Description, FullProbe, LineSolver, RcBoard};
use slidy::puzzle::puzzle::Puzzle;
use slidy::solver::Solver4x4Stm;
use slidy::solver::solver::Solver as _;
use soukoban::solver::{Algorithm, Solver, Strategy as Aim};
use sudoku::strategy::{Strategy, StrategySolver};
use sudoku::{Sudoku, Symmetry};

/// Easiest first. The first two are singles, and the third is locked candidates.
const STRATEGIES: [Strategy; 14] = {
    use Strategy::*;
    [
        NakedSingles,
        HiddenSingles,
        LockedCandidates,
        NakedPairs,
        HiddenPairs,
        NakedTriples,
        HiddenTriples,
        NakedQuads,
        HiddenQuads,
        XWing,
        Swordfish,
        Jellyfish,
        XyWing,
        XyzWing,
    ]
};

fn main() -> Result<()> {
    let minimal = || Sudoku::generate_with_symmetry(Symmetry::None);
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "sudoku-minimal" => make_sudokus(|| Some(minimal())),
        "sudoku-locked" => make_sudokus(|| Some(minimal()).filter(|&it| needs(it, 2, 3))),
        "sudoku-beyond" => {
            make_sudokus(|| Some(minimal()).filter(|&it| needs(it, 3, STRATEGIES.len())))
        }
        "sudoku-count" => compete(
            |line| Sudoku::from_str_line(line).ok().context("not a Sudoku"),
            |sudoku| sudoku.solutions_count_up_to(2),
            |count| count.to_string(),
        ),
        "nonogram-count" => compete(nonogram_clues, count_nonogram, |count| count.to_string()),
        "sliding-par" => {
            let mut solver = None;
            compete(
                fifteen,
                |puzzle| solver.get_or_insert_with(Solver4x4Stm::default).solve(&puzzle),
                |plan| plan.map_or("none".into(), |plan| plan.len_stm::<u64>().to_string()),
            )
        }
        "sokoban-par" => compete(
            |line| Ok(line.parse()?),
            |map| Solver::new(map, Aim::PushOptimal).search(Algorithm::AStar),
            |plan| plan.map_or("none".into(), |plan| plan.shifts().to_string()),
        ),
        "crossword-fill" => fill_crosswords(),
        task => bail!("no peer does {task:?}"),
    }
}

fn make_sudokus(attempt: impl Fn() -> Option<Sudoku>) -> Result<()> {
    compete(
        |_| Ok(()),
        |()| std::iter::repeat_with(&attempt).flatten().next(),
        |made| made.map(|sudoku| sudoku.to_str_line().to_string()).unwrap_or_default(),
    )
}

/// Whether the first `too_few` strategies stall, and the first `enough` finish from there.
fn needs(sudoku: Sudoku, too_few: usize, enough: usize) -> bool {
    let stall = |sudoku, count| {
        let outcome = StrategySolver::from_sudoku(sudoku).solve(&STRATEGIES[..count]);
        outcome.err().map(|(reached, _)| reached)
    };
    stall(sudoku, too_few).is_some_and(|reached| stall(reached, enough).is_none())
}

type Clues = Vec<Description<BinaryBlock>>;

/// The columns and rows of a Pattern game ID.
fn nonogram_clues(id: &str) -> Result<(Clues, Clues)> {
    let (width, rest) = id.split_once('x').context("no width")?;
    let clue = |line: &str| {
        let runs = line.split_terminator('.').map(|run| Ok(BinaryBlock(run.parse()?)));
        Ok(Description::new(runs.collect::<Result<_>>()?))
    };
    let lines = rest.split_once(':').context("no clues")?.1.split('/');
    let mut columns = lines.map(clue).collect::<Result<Clues>>()?;
    let rows = columns.split_off(width.parse()?);
    Ok((columns, rows))
}

fn count_nonogram((columns, rows): (Clues, Clues)) -> usize {
    let board = RcBoard::new(Board::with_descriptions_and_palette(rows, columns, None));
    match nonogrid::solve::<_, LineSolver<_>, FullProbe<_>>(board, Some(2)) {
        Ok(Some(searched)) => searched.count(),
        Ok(None) => 1,
        Err(_) => 0,
    }
}

fn fifteen(id: &str) -> Result<Puzzle> {
    let tiles: Vec<&str> = id.trim_start_matches("4x4:").split(',').collect();
    Ok(tiles.chunks(4).map(|row| row.join(" ")).collect::<Vec<_>>().join("/").parse()?)
}

fn fill_crosswords() -> Result<()> {
    const SCORE: u16 = 50;
    let words: Vec<_> = contestant::words()?.into_iter().map(|word| (word, SCORE)).collect();
    let read = |grid: &str| {
        let provider = WordListSourceConfigProvider::Memory { words: words.clone() };
        let source =
            WordListSourceConfig { id: "0".into(), enabled: true, provider, normalization: None };
        let list = WordList::new(vec![source], None, grid.find('/'), None);
        Ok((list, grid.replace('/', "\n")))
    };
    let fill = |(list, grid): (WordList, String)| {
        let config = generate_grid_config_from_template_string(list, &grid, SCORE);
        (find_fill(&config.to_config_ref(), None, None), config)
    };
    compete(read, fill, |(fill, config)| {
        let rows = fill.map(|fill| render_grid(&config.to_config_ref(), &fill.choices));
        rows.unwrap_or_default().replace('.', "#").replace('\n', "/")
    })
}
