//! Templates of movement, space and physics.

#[cfg(feature = "spatial")]
pub mod sokoban;

#[cfg(feature = "environmental")]
pub mod hidden_object;

#[cfg(feature = "environmental")]
pub mod perspective;

#[cfg(feature = "environmental")]
pub mod echo;

#[cfg(feature = "traversal")]
pub mod maze;

#[cfg(feature = "traversal")]
pub mod crossing;

#[cfg(feature = "traversal")]
pub mod platforms;

#[cfg(feature = "physics")]
pub mod fluids;

#[cfg(feature = "physics")]
pub mod pendulums;

#[cfg(feature = "physics")]
pub mod truss;

#[cfg(any(feature = "spatial", feature = "traversal", feature = "physics"))]
#[cfg_attr(not(feature = "all-genres"), allow(dead_code, reason = "each genre uses a part"))]
mod moves;
