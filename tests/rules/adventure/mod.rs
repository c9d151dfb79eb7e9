//! The adventure's levels, times and progress.

mod estimate;
mod hands;
mod levels;
mod routes;
mod search;
