//! Stops, thermographs, cooling and heating.

use cgt_core::Player::{Left, Right};
use cgt_core::{Dyadic, Game, Outcome, Player};
use proptest::prelude::*;

use crate::plain;
use crate::sample::{config, game, games, heights, numbers, small_games};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn gift_horse_principle(g in games(), gift in games()) {
        let with_gift = Game::new(g.options(Left).chain([gift]), g.options(Right));
        prop_assert_eq!(with_gift == g, gift.is_less_or_confused(g));
    }

    #[test]
    fn number_avoidance_theorem(g in games(), x in numbers()) {
        let x = Game::from(x);
        if !g.is_number() && (g + x).outcome().winner(Left) == Left {
            prop_assert!(g.options(Left).any(|option| option + x >= Game::ZERO));
        }
    }

    /// The sum of the forms has the moves in the number too, which the theorem says are no use.
    #[test]
    fn number_translation_theorem(g in small_games(), x in numbers()) {
        let x = Game::from(x);
        let literal = cgt_core::Form::from(g).sum(&x.into()).unwrap().value();
        let shifted = |player| g.options(player).map(move |option| option + x);
        prop_assert!(g.is_number() || literal == Game::new(shifted(Left), shifted(Right)));
    }

    #[test]
    fn the_confusion_interval_holds_the_confused_numbers(g in games(), x in numbers()) {
        for x in [x, g.stop(Left), g.stop(Right)] {
            prop_assert_eq!(g.confusion_interval().contains(x.clone()), g.is_confused_with(x.into()));
        }
    }

    #[test]
    fn an_adorned_stop_is_the_best_of_the_replies(g in games()) {
        let replies = |player: Player| g.options(player).map(move |h| h.adorned_stop(player.opponent()));
        if !g.is_number() {
            prop_assert_eq!(Some(g.adorned_stop(Left)), replies(Left).max());
            prop_assert_eq!(Some(g.adorned_stop(Right)), replies(Right).min());
        }
    }

    #[test]
    fn only_an_integer_has_no_incentive_of_minus_one_or_more(g in small_games()) {
        let incentives = g.incentives(Left).unwrap();
        prop_assert!(incentives.iter().all(|i| i.is_less_or_confused(Game::ZERO)));
        prop_assert!(g.as_integer().is_some() || incentives.iter().any(|&i| i >= -Game::ONE));
    }

    #[test]
    fn cooling_follows_its_definition(g in games(), t in heights(-3)) {
        prop_assert_eq!(g.cool(t.clone()).unwrap(), plain::cool(g, &t));
    }

    #[test]
    fn walls_are_the_stops_of_the_cooled_game(g in games(), t in heights(-3)) {
        let cooled = plain::cool(g, &t);
        for player in Player::BOTH {
            prop_assert_eq!(g.wall(player, t.clone()).unwrap(), cooled.stop(player));
            prop_assert_eq!(g.thermograph().wall(player, t.clone()).unwrap(), cooled.stop(player));
        }
    }

    #[test]
    fn the_walls_first_meet_at_the_temperature(g in games()) {
        let (thermograph, t) = (g.thermograph(), g.temperature());
        prop_assert_eq!((thermograph.temperature(), thermograph.mean()), (t.clone(), g.mean()));
        if !g.is_number() {
            prop_assert!((g.freeze() - g.mean().into()).is_infinitesimal() && !g.freeze().is_number());
        }
        if t > Dyadic::ZERO {
            let warmer = plain::cool(g, &(t - Dyadic::new(1, 12)));
            prop_assert!(warmer.stop(Left) > warmer.stop(Right));
        }
    }

    #[test]
    fn mean_is_additive(g in small_games(), h in small_games()) {
        prop_assert_eq!((g + h).mean(), g.mean() + h.mean());
    }

    #[test]
    fn the_temperature_of_a_sum_is_at_most_the_largest(g in small_games(), h in small_games()) {
        let largest = g.temperature().max(h.temperature());
        prop_assert!((g + h).temperature() <= largest);
        prop_assert!(g.temperature() == h.temperature() || (g + h).temperature() == largest);
    }

    #[test]
    fn cooling_is_linear(g in small_games(), h in small_games(), t in heights(0)) {
        let cool = |g: Game| g.cool(t.clone()).unwrap();
        prop_assert_eq!(cool(g - h), cool(g) - cool(h));
    }

    #[test]
    fn cooling_keeps_order(g in games(), extra in games(), t in heights(0)) {
        let better = Game::new(g.options(Left).chain([extra]), g.options(Right));
        prop_assert!(better >= g && better.cool(t.clone()).unwrap() >= g.cool(t).unwrap());
    }

    #[test]
    fn coolings_add_up(g in games(), s in heights(0), t in heights(0)) {
        prop_assert_eq!(g.cool(s.clone()).unwrap().cool(t.clone()), g.cool(s + t));
    }

    #[test]
    fn heating_follows_its_definition(g in small_games(), t in bonuses()) {
        prop_assert_eq!(g.heat(t).unwrap(), plain::heat(g, t));
    }

    #[test]
    fn overheating_follows_its_definition(g in small_games(), s in bonuses(), t in bonuses()) {
        prop_assert_eq!(g.overheat(s, t).unwrap(), plain::overheat(g, s, t));
    }
}

fn bonuses() -> impl Strategy<Value = Game> {
    let texts = &["0", "1", "2", "1/2", "-1", "-1/4", "*", "1*", "^", "+-1"][..];
    proptest::sample::select(texts).prop_map(game)
}

#[test]
fn the_corners_of_a_wall_run_from_the_bottom_to_the_mast() {
    let thermograph = game("{{7|4}|-1,{1|-5}}").thermograph();
    let corners = |player| -> Vec<String> {
        thermograph
            .corners(player)
            .iter()
            .map(|c| format!("{} at {}", c.position, c.height))
            .collect()
    };
    assert_eq!(corners(Left), ["4 at -1", "4 at 3/2", "7/4 at 15/4"]);
    assert_eq!(corners(Right), ["-2 at -1", "1 at 2", "1 at 3", "7/4 at 15/4"]);
}

#[test]
fn numbers_are_colder_than_infinitesimals() {
    for (g, t) in [("5", "-1"), ("1/2", "-1/2"), ("-11/8", "-1/8"), ("3v*7", "0"), ("Tiny(9)", "0")]
    {
        assert_eq!(game(g).temperature().to_string(), t);
    }
    assert_eq!(game("1/2").cool(Dyadic::new(-1, 1)), Ok(game("1/2*")));
}

#[test]
fn there_are_1_4_22_and_1474_values_by_days_0_to_3() {
    let counts = [0, 1, 2, 3].map(|day| Game::born_by(day).unwrap().len());
    assert_eq!(counts, [1, 4, 22, 1474]);
}

#[test]
fn the_possible_outcomes_of_a_sum_are_those_that_occur() {
    let games = Game::born_by(2).unwrap();
    let with = |outcome| games.iter().filter(move |g| g.outcome() == outcome);
    let all = [Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous];
    for (a, b) in all.into_iter().flat_map(|a| all.map(|b| (a, b))) {
        let occurs = |c: &Outcome| with(a).any(|&g| with(b).any(|&h| (g + h).outcome() == *c));
        assert_eq!(a.of_sum_with(b), all.into_iter().filter(occurs).collect::<Vec<_>>());
    }
}
