//! Measures car parks that people have played, for `puzzle-gen/peers/fit.py`. It reads rows of
//! `squares,players,success_rate,seconds` after a heading, and prints the seconds and then the score.

use std::error::Error;

use puzzlewright_kit::Fuel;
use puzzlewright_kit::solver::Square;
use puzzlewright_kit::template::Model;
use traffic::{Car, Traffic};

fn main() -> Result<(), Box<dyn Error>> {
    for row in std::io::read_to_string(std::io::stdin())?.lines().skip(1) {
        let [squares, _, _, seconds] = row.split(',').collect::<Vec<_>>()[..] else { continue };
        let car = |name: char| {
            let (first, length) = (squares.find(name)?, squares.matches(name).count());
            let is_upright = squares.rfind(name)? - first >= length;
            let (width, height) = if is_upright { (1, length as u8) } else { (length as u8, 1) };
            Some(Car { at: Square::at(first, 6), width, height })
        };
        let park = Traffic(('A'..='Z').filter_map(car).collect());
        let fuel = &mut Fuel::new(u64::MAX);
        let plan = park.find_one(fuel).any().ok_or("no plan")?;
        println!("{seconds},{}", park.grade(&plan, fuel).ok_or("no grade")?.score);
    }
    Ok(())
}
