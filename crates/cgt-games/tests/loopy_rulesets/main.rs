//! The loopy rulesets: their bitboards against their plain rules, their text, and their pictures.

mod pictures;
mod rules;
mod text;
