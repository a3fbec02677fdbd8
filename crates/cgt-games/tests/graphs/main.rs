//! The toolkit for games on a graph.

mod formats;
mod keys;
mod pictures;
mod random;
mod rules;

use std::str::FromStr;

use cgt_games::Error;

fn read<P: FromStr<Err = Error>>(text: &str) -> P {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal<P: FromStr<Err = Error>>(text: &str) -> String {
    text.parse::<P>().err().expect(text).to_string()
}
