//! Measures levels that people have played, for `puzzle-gen/peers/fit.py`. It reads rows of
//! `level,plays,success_rate` after a heading, and prints how hard each was, and then its measures.

use std::error::Error;

use puzzlewright_genre_spatial::sokoban::Sokoban;
use puzzlewright_kit::Fuel;
use puzzlewright_kit::frames::shortest_plan::Surprise;
use puzzlewright_kit::template::Template;

fn main() -> Result<(), Box<dyn Error>> {
    let read = Sokoban::READER.ok_or("sokoban has a reader")?;
    for row in std::io::read_to_string(std::io::stdin())?.lines().skip(1) {
        let [level, _, success, ..] = row.split(',').collect::<Vec<_>>()[..] else { continue };
        let level = read(&level.replace('|', "\n")).pop().ok_or("a row has no level")??;
        let surprise = Surprise::of(&level, 1.0, &mut Fuel::new(u64::MAX)).ok_or("no plan")?;
        let failure = 1.0 - success.parse::<f64>()?;
        println!("{failure},{},{}", libm::log1p(surprise.any_plan), surprise.dead_ends);
    }
    Ok(())
}
