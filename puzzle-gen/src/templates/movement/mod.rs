//! Templates of movement, space and physics.

#[cfg(feature = "traversal")]
mod crossing;
#[cfg(feature = "environmental")]
mod echo;
#[cfg(feature = "physics")]
mod fluids;
#[cfg(feature = "environmental")]
mod hidden_object;
#[cfg(feature = "traversal")]
mod maze;
#[cfg(feature = "physics")]
mod pendulums;
#[cfg(feature = "environmental")]
mod perspective;
#[cfg(feature = "traversal")]
mod platforms;
#[cfg(feature = "spatial")]
mod sokoban;
#[cfg(feature = "physics")]
mod truss;

#[cfg(test)]
mod brute_force;
#[cfg(any(feature = "environmental", feature = "physics"))]
mod finishing;
#[cfg(any(feature = "environmental", feature = "traversal", feature = "physics"))]
#[cfg_attr(not(feature = "all-genres"), allow(dead_code, reason = "each genre uses a part"))]
mod lettering;
#[cfg(any(feature = "spatial", feature = "traversal", feature = "physics"))]
#[cfg_attr(not(feature = "all-genres"), allow(dead_code, reason = "each genre uses a part"))]
mod moves;

use crate::catalogue::Entry;

pub const ENTRIES: &[Entry] = &[
    #[cfg(feature = "spatial")]
    Entry::of::<sokoban::Sokoban>(),
    #[cfg(feature = "environmental")]
    Entry::of::<hidden_object::HiddenObject>(),
    #[cfg(feature = "environmental")]
    Entry::of::<perspective::Perspective>(),
    #[cfg(feature = "environmental")]
    Entry::of::<echo::Echo>(),
    #[cfg(feature = "traversal")]
    Entry::of::<maze::Maze>(),
    #[cfg(feature = "traversal")]
    Entry::of::<crossing::Crossing>(),
    #[cfg(feature = "traversal")]
    Entry::of::<platforms::Platforms>(),
    #[cfg(feature = "physics")]
    Entry::of::<fluids::Fluids>(),
    #[cfg(feature = "physics")]
    Entry::of::<pendulums::Pendulums>(),
    #[cfg(feature = "physics")]
    Entry::of::<truss::Truss>(),
];
