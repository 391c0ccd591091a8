//! Templates of deduction: logic, machines, light and locks.

#[cfg(feature = "logic")]
pub mod nonogram;

#[cfg(feature = "logic")]
pub mod liars;

#[cfg(feature = "logic")]
pub mod syllogism;

#[cfg(feature = "spatial")]
pub mod mirrors;

#[cfg(feature = "mechanical")]
pub mod gears;

#[cfg(feature = "mechanical")]
pub mod pipes;

#[cfg(feature = "mechanical")]
pub mod circuit;

#[cfg(feature = "mechanical")]
pub mod balance;

#[cfg(feature = "environmental")]
pub mod light;

#[cfg(feature = "combination")]
pub mod lock;

#[cfg(feature = "combination")]
pub mod codebreaker;

#[cfg_attr(not(feature = "all-genres"), allow(unused, reason = "each genre uses a part of it"))]
mod worksheet;
