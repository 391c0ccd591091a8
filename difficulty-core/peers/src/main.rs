//! The skill model beside Elo and Glicko-2, on simulated players and on real Sokoban attempts.

mod raters;
mod simulated;
mod sokoban;

fn main() {
    simulated::report();
    sokoban::report();
}
