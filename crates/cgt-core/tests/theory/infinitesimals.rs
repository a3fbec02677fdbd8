//! Atomic weight, uptimals, the reduced form, and the products and sums that build small games.

use cgt_core::{Form, Game, Outcome, Player, Uptimal};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::plain;
use crate::sample::{all_small, config, game, games, games_of_depth, numbers, small_games};

fn weight(g: Game) -> Game {
    g.atomic_weight().unwrap()
}

fn units() -> impl Strategy<Value = Game> {
    proptest::sample::select(&["1", "2", "1/2", "3/4", "^", "^^*", "1*", "{2|1}"][..])
        .prop_map(game)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn atomic_weight_is_additive(g in all_small(), h in all_small()) {
        prop_assert_eq!(weight(g + h), weight(g) + weight(h));
    }

    /// The definition: beside a remote star, the game is within one up of that many ups.
    #[test]
    fn a_game_is_like_its_atomic_weight_in_ups(g in all_small()) {
        let rest = g - weight(g).norton_product(Game::UP).unwrap() + Game::nimber(8u8);
        prop_assert!(Game::DOWN < rest && rest < Game::UP);
    }

    #[test]
    fn two_ahead_rule(g in all_small()) {
        let ahead = g + Game::ups(2) - weight(g).norton_product(Game::UP).unwrap();
        prop_assert_eq!((weight(ahead), ahead.outcome()), (Game::from(2), Outcome::Left));
    }

    #[test]
    fn all_small_means_that_both_can_move_or_neither(g in games_of_depth(1), h in all_small()) {
        for g in [g, h, Game::new([h], [g.tiny()])] {
            let can_move = |form: &Form, player| form.options(player).next().is_some();
            let is_fair = |form: &Form| can_move(form, Player::Left) == can_move(form, Player::Right);
            prop_assert_eq!(g.is_all_small(), Form::from(g).followers().unwrap().iter().all(is_fair));
        }
    }

    #[test]
    fn the_reduced_form_is_infinitesimally_close(g in games()) {
        prop_assert!((g - g.reduced()).is_infinitesimal());
    }

    #[test]
    fn infinitesimally_close_games_have_one_reduced_form(g in games(), small in all_small()) {
        prop_assert_eq!((g + small).reduced(), g.reduced());
        prop_assert_eq!((g + Game::ONE.tiny()).reduced(), g.reduced());
    }

    #[test]
    fn the_ordinal_sum_of_values_is_that_of_their_forms(g in small_games(), h in small_games(), x in numbers()) {
        for (g, h) in [(g, h), (x.clone().into(), h), (g, x.clone().into()), (x.into(), h.mean().into())] {
            let literal = Form::from(g).ordinal_sum(&h.into()).unwrap();
            prop_assert_eq!(g.ordinal_sum(h).unwrap(), literal.value());
        }
    }

    #[test]
    fn the_norton_product_follows_its_definition(g in games_of_depth(1), unit in units()) {
        prop_assert_eq!(g.norton_product(unit).unwrap(), plain::norton(g, unit));
    }

    #[test]
    fn the_norton_product_is_additive(g in games_of_depth(1), h in games_of_depth(0), unit in units()) {
        let times = |g: Game| g.norton_product(unit).unwrap();
        prop_assert_eq!(times(g + h), times(g) + times(h));
    }

    #[test]
    fn an_uptimal_is_found_from_its_value(digits in vec(-3..=3, 0..5), x in numbers(), nimber in 0..5u8) {
        let uptimal = Uptimal::new(digits).with_number(x).with_nimber(nimber);
        prop_assert_eq!(game(&uptimal.to_string()), uptimal.value());
        prop_assert_eq!(uptimal.value().as_uptimal(), Some(uptimal));
    }

    #[test]
    fn an_expansion_that_is_found_has_the_value(g in all_small()) {
        prop_assert!(g.as_uptimal().is_none_or(|uptimal| uptimal.value() == g));
    }
}

#[test]
fn the_scale_of_infinitesimals() {
    let falling = ["1/64", "^", "^<2>", "^<3>", "Tiny(1/2)", "Tiny(1)", "Tiny(2)"].map(game);
    for (i, g) in falling.into_iter().enumerate() {
        for (j, h) in falling.into_iter().enumerate() {
            assert_eq!(g.is_infinitesimal_beside(h), Ok(i > j), "{g} beside {h}");
            assert_eq!((-g).is_infinitesimal_beside(h.times(5)), Ok(i > j), "-{g} beside 5.{h}");
        }
    }
}

#[test]
fn positive_games_of_day_3_are_placed_on_that_scale() {
    for g in Game::born_by(3).unwrap().into_iter().filter(|&g| g > Game::ZERO).step_by(12) {
        for h in ["1", "^", "^<2>", "Tiny(1)"].map(game) {
            for (g, h) in [(g, h), (h, g)] {
                // Days so early leave no ratio as large as this.
                let expected = g.mean() == 0.into()
                    && g.times(24) < h
                    && !(h.is_infinitesimal() && g >= Game::UP);
                assert_eq!(g.is_infinitesimal_beside(h), Ok(expected), "{g} beside {h}");
            }
        }
    }
}

#[test]
fn games_that_are_no_uptimals() {
    for text in ["Tiny(2)", "+-1", "{^^*|v*}", "{^3|v3}"] {
        assert_eq!(game(text).as_uptimal(), None, "{text}");
    }
}

#[test]
fn an_uptimal_takes_any_kind_of_whole_number() {
    let up = || cgt_core::Uptimal::new([1]).with_number(1);
    let big = cgt_core::BigUint::from(2u8);
    for uptimal in [up().with_nimber(2), up().with_nimber(2u8), up().with_nimber(big)] {
        assert_eq!(uptimal.value(), game("1^*2"));
    }
}
