//! The notations of games, forms, numbers and ordinals.
#![no_main]

use cgt_fuzz::{budget, prints_readably, reads_back};
use cgt_games::text::Cursor;
use cgt_games::typeset::Latex;
use cgt_games::{Dyadic, Form, Game, Nimber, Ordinal};

libfuzzer_sys::fuzz_target!(|text: &str| {
    reads_back::<Dyadic>(text);
    reads_back::<Nimber>(text);

    let game = Game::parse_within(text, &budget());
    let form = Form::parse_within(text, &budget());
    if let Ok(game) = game {
        assert_eq!(game.to_shared_string().parse(), Ok(game));
        if let Ok(value) = form.clone().and_then(|form| form.value_within(&budget())) {
            assert_eq!(value, game, "one text has two values");
        }
        if game.to_string_within(&budget()).is_err() {
            return;
        }
        assert_eq!(game.to_latex().parse(), Ok(game));
    }
    prints_readably(game);
    prints_readably(form);

    let ordinal = Ordinal::read(&mut Cursor::new(text), &budget());
    if let Ok(ordinal) = &ordinal {
        assert_eq!(ordinal.to_unicode().parse().as_ref(), Ok(ordinal));
        assert_eq!(ordinal.to_latex().parse().as_ref(), Ok(ordinal));
    }
    prints_readably(ordinal);
});
