//! Networks of pipes.
