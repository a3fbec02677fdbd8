//! Order, canonical forms, sides and sums.

use std::cmp::Ordering;

use cgt_core::loopy::{LoopyGame, LoopySolver};
use cgt_core::{Budget, Cancel, ErrorKind, Game, Player, Ruleset, Sum};
use fastrand::Rng;

use crate::plain::{CAROUSEL, Graph, cases, game};

fn side(game: LoopyGame, favoured: Player) -> cgt_core::Result<LoopyGame> {
    favoured.pick(game.onside(), game.offside())
}

#[test]
fn each_side_is_a_stopper_that_equals_the_game_when_its_player_wins_endless_play() {
    let (mut loopy, mut two_sided) = (0, 0);
    for mut rng in cases(1500) {
        let graph = Graph::random(&mut rng, 10);
        let value = graph.value();
        assert_eq!(value.outcome(), graph.outcome(), "{graph:?}");
        assert!(Graph::of(value).0.equals(&graph), "{graph:?} is not {value}");
        for favoured in Player::BOTH {
            let Ok(side) = side(value, favoured) else { continue };
            let form = Graph::of(side).0;
            assert!(form.is_stopper() && form.equals_if(&graph, favoured), "{graph:?} {side}");
        }
        loopy += usize::from(value.as_short().is_none());
        two_sided += usize::from(value.onside() != value.offside());
    }
    assert!(loopy > 400 && two_sided > 100, "{loopy} {two_sided}");
}

#[test]
fn a_stored_form_has_no_dominated_or_reversible_option_and_no_equal_positions() {
    for mut rng in cases(600) {
        let value = Graph::random(&mut rng, 9).value() + Graph::random(&mut rng, 4).value();
        let Ok(stopper) = value.onside() else { continue };
        let (form, _) = Graph::of(stopper);
        assert_eq!(stopper.follower_count(&Budget::new()), Ok(form.0.len()));
        let at_least = form.at_least(&form, Player::Left);
        for at in 0..form.0.len() {
            assert!((0..at).all(|to| !(at_least[at][to] && at_least[to][at])), "{stopper}");
            for player in Player::BOTH {
                let prefers = |g: usize, h: usize| player.pick(at_least[g][h], at_least[h][g]);
                for &option in form.options(at, player) {
                    let others = form.options(at, player).iter();
                    assert_eq!(others.filter(|&&g| prefers(g, option)).count(), 1, "{stopper}");
                    let replies = form.options(option, player.opponent());
                    assert!(!replies.iter().any(|&reply| prefers(at, reply)), "{stopper}");
                }
            }
        }
    }
}

/// A random graph, which now and then holds Bach's carousel.
fn operand(rng: &mut Rng, max_len: usize) -> Graph {
    let mut graph = Graph::random(rng, max_len);
    if rng.u8(..25) == 0 {
        let (len, (carousel, _)) = (graph.0.len(), Graph::of(game(CAROUSEL)));
        graph.0[rng.usize(..2)][rng.usize(..2)].push(len);
        let shifted = |options: Vec<usize>| options.into_iter().map(|to| to + len).collect();
        graph.0.extend(carousel.0.into_iter().map(|sides| sides.map(shifted)));
    }
    graph
}

#[test]
fn order_is_that_of_the_difference_games() {
    let mut seen = std::collections::HashSet::new();
    for mut rng in cases(600) {
        let (g, h) = (operand(&mut rng, 8), operand(&mut rng, 6));
        let expected = match (g.is_at_least(&h), h.is_at_least(&g)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        };
        let values = (g.value(), h.value());
        assert_eq!(values.0.partial_cmp(&values.1), expected, "{g:?} {h:?}");
        assert_eq!(values.0 == values.1, expected == Some(Ordering::Equal), "{g:?} {h:?}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn sums_and_negatives_are_those_of_the_graphs() {
    for mut rng in cases(250) {
        let (g, h) = (operand(&mut rng, 6), Graph::random(&mut rng, 5));
        let (sum, product) = (g.value() + h.value(), g.plus(&h));
        assert!(Graph::of(sum).0.equals(&product), "{g:?} {h:?}");
        assert_eq!(sum, product.value(), "{g:?} {h:?}");
        assert_eq!(Ok(sum), LoopySolver::new().value(&Sum::of(g.token()).with(h.token())));
        assert_eq!(g.value().upsum(h.value(), &Budget::new()), sum.onside());
        assert_eq!(g.value().downsum(h.value(), &Budget::new()), sum.offside());
        assert_eq!(-g.value(), g.negative().value(), "{g:?}");
    }
}

#[test]
fn a_game_without_cycles_has_the_value_that_the_short_solver_finds() {
    for mut rng in cases(200) {
        let mut graph = Graph::random(&mut rng, 12);
        for (at, sides) in graph.0.iter_mut().enumerate() {
            sides.iter_mut().for_each(|options| options.retain(|&to| to > at));
        }
        assert_eq!(graph.value().as_short(), Some(graph.token().value().unwrap()));
    }
}

#[test]
fn a_cycle_is_stored_once_however_it_is_unrolled() {
    let cycle = |inner: &str| format!("{{0||||0|||{inner}|*||*}}");
    let once = game(&format!("a{}", cycle("a")));
    assert_eq!(once.follower_count(&Budget::new()), Ok(6));
    assert_eq!(game(&format!("a{}", cycle(&cycle("a")))), once);
    assert_eq!(game(&cycle(&once.to_string())), once);
    assert_eq!(game("{0|over}"), LoopyGame::over());
}

#[test]
fn threads_that_make_the_same_cycles_get_the_same_handles() {
    let make = || (1000..1200).map(|n| game(&format!("a{{{n}||||{n}|||a|{n}*||{n}*}}"))).collect();
    let made: Vec<Vec<_>> = std::thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(make)).map(|thread| thread.join().unwrap()).into()
    });
    assert!(made[0] == made[1] && made[1] == made[2]);
}

#[test]
fn bachs_carousel_has_no_side_but_still_has_an_order() {
    let carousel = game(CAROUSEL);
    for favoured in Player::BOTH {
        assert_eq!(side(carousel, favoured).unwrap_err().kind(), ErrorKind::NotSettled);
    }
    assert_eq!(carousel.is_stopper(&Budget::new()), Ok(false));
    assert!(carousel < Game::ONE.into() && carousel + LoopyGame::over() > carousel);
    assert_eq!(LoopyGame::new([carousel, game("5")], [game("0")]).to_string(), "{5|0}");
    assert_eq!(LoopyGame::new([carousel], []).as_short(), Some(Game::ZERO));
}

#[test]
fn huge_numbers_cost_only_their_digits() {
    let huge = format!("1{}", "0".repeat(40));
    assert!(game("on") > game(&huge) && game(&format!("{huge}over")) > game(&huge));
    assert_eq!(game(&format!("{{pass|{huge}}}")).to_string(), format!("{huge}under"));
    assert_eq!(game(&format!("{huge}.over + 1/1048576")).to_string(), "1/1048576over");
    let refusal = "over + *4000000000".parse::<LoopyGame>().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TooLarge);
}

#[test]
fn a_spent_budget_is_an_error() {
    let flag = Cancel::new();
    flag.raise();
    let refusal = LoopyGame::upon().times_within(100, &Budget::new().cancel(flag)).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Cancelled);
}
