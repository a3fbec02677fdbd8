//! The partizan games on rows, heaps and graphs, the checkers, and sums of all rulesets.

mod checkers;
mod hooks;
mod sample;
mod sizes;
mod sums;
mod text;
