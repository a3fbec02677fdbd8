//! The notation of loopy games.
#![no_main]

use cgt_fuzz::{budget, prints_readably};
use cgt_games::Game;
use cgt_games::loopy::LoopyGame;
use cgt_games::typeset::Latex;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let game = LoopyGame::parse_within(text, &budget());
    if let Ok(game) = game {
        if let Ok(short) = Game::parse_within(text, &budget()) {
            assert_eq!(game.as_short(), Some(short), "one text has two values");
        }
        if game.to_string_within(&budget()).is_err() {
            return;
        }
        assert_eq!(game.to_shared_string().parse(), Ok(game));
        assert_eq!(game.to_latex().parse(), Ok(game));
    }
    prints_readably(game);
});
