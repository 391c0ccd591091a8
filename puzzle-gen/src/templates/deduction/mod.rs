//! Templates of deduction: logic, machines, light and locks.

#[cfg(feature = "mechanical")]
mod balance;
#[cfg(feature = "mechanical")]
mod circuit;
#[cfg(feature = "combination")]
mod codebreaker;
#[cfg(feature = "mechanical")]
mod gears;
#[cfg(feature = "logic")]
mod liars;
#[cfg(feature = "environmental")]
mod light;
#[cfg(feature = "combination")]
mod lock;
#[cfg(feature = "spatial")]
mod mirrors;
#[cfg(feature = "logic")]
mod nonogram;
#[cfg(feature = "mechanical")]
mod pipes;
#[cfg(feature = "logic")]
mod syllogism;
#[cfg_attr(not(feature = "all-genres"), allow(unused, reason = "each genre uses a part of it"))]
mod worksheet;

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[
    #[cfg(feature = "logic")]
    Entry::of::<worksheet::Form<nonogram::Nonogram>>(),
    #[cfg(feature = "logic")]
    Entry::of::<worksheet::Form<liars::Liars>>(),
    #[cfg(feature = "logic")]
    Entry::of::<worksheet::Form<syllogism::Syllogism>>(),
    #[cfg(feature = "spatial")]
    Entry::of::<worksheet::Form<mirrors::Mirrors>>(),
    #[cfg(feature = "mechanical")]
    Entry::of::<worksheet::Form<gears::Gears>>(),
    #[cfg(feature = "mechanical")]
    Entry::of::<worksheet::Form<pipes::Pipes>>(),
    #[cfg(feature = "mechanical")]
    Entry::of::<worksheet::Form<circuit::Circuit>>(),
    #[cfg(feature = "mechanical")]
    Entry::of::<worksheet::Form<balance::Balance>>(),
    #[cfg(feature = "environmental")]
    Entry::of::<worksheet::Form<light::Light>>(),
    #[cfg(feature = "combination")]
    Entry::of::<worksheet::Form<lock::Lock>>(),
    #[cfg(feature = "combination")]
    Entry::of::<worksheet::Form<codebreaker::Codebreaker>>(),
];
