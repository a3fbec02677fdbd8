//! Sums whose terms are kept apart, and sums with large nimbers, against the sum itself.

use std::collections::BTreeSet;

use cgt_core::{BigUint, Dyadic, Game, Outcome, Parts, Player, Result, Ruleset, Solver, Sum};
use proptest::prelude::*;

use crate::naive::Naive;

/// A random game of at most this height. Its stops lie around `centre`, in steps of `unit`, and are
/// few, so that ties are common.
fn random_game(rng: &mut fastrand::Rng, height: u32, centre: i32, unit: &Dyadic) -> Game {
    if height == 0 || rng.u8(0..8) == 0 {
        let small = ["*", "*", "^", "v", "^*", "*2", "Tiny(1)", "{0|*,*2}"].get(rng.usize(0..20));
        let small = small.map_or(Game::ZERO, |text| text.parse().unwrap());
        return Game::from(Dyadic::from(centre) * unit) + small;
    }
    let [left, right] = [1, -1].map(|sign| {
        let option = |_| {
            let centre = centre + sign * rng.i32(0..4);
            random_game(rng, height - 1, centre, unit)
        };
        (0..1 + usize::from(height == 2 && centre == 0)).map(option).collect::<Vec<_>>()
    });
    Game::new(left, right)
}

/// Terms and their sum. Mostly one of its stops is 0.
fn random_sum(seed: u64) -> (Vec<Game>, Game) {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let unit = match rng.u8(0..16) {
        0 => Dyadic::new(BigUint::from(3u8).pow(50), 0),
        1 => Dyadic::new(1, 20),
        n => Dyadic::new(1, (n % 2).into()),
    };
    let mut terms: Vec<Game> = Vec::new();
    for _ in 0..rng.usize(3..6) {
        let height = [0, 1, 1, 2, 2, 2, 2, 3][rng.usize(0..8)];
        terms.push(match (rng.u8(0..12), terms.last()) {
            (0, Some(&last)) => last,
            (1, Some(&last)) => -last.reduced(),
            (2, _) => Game::nimber(rng.u8(0..40)),
            _ => random_game(rng, height, 0, &unit),
        });
    }
    let total: Game = terms.iter().copied().sum();
    let stop = Player::BOTH.get(rng.usize(0..3)).map_or(Dyadic::ZERO, |&first| total.stop(first));
    terms.push((-&stop).into());
    (terms, total - Game::from(stop))
}

/// A value as a position with no hooks, so that the solver must find what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Opaque(Game);

impl Ruleset for Opaque {
    type Move = Game;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = Game> {
        self.0.options(player)
    }

    fn play(&self, _: Player, option: &Game, parts: &mut Parts<Opaque>) {
        match option.is_number() {
            true => parts.push_value(*option),
            false => parts.push(Opaque(*option)),
        }
    }

    fn is_impartial(&self) -> bool {
        self.0.as_nimber().is_some()
    }
}

/// A solver on one thread or several, whose tables may forget.
fn solver(seed: u64) -> Solver {
    let limit = if seed.is_multiple_of(2) { 32 } else { usize::MAX };
    Solver::builder().threads(1 + (seed % 3) as usize).table_limit(limit).build()
}

fn wins_second(g: Game, player: Player) -> bool {
    g.outcome().winner(player.opponent()) == player
}

#[test]
fn winners_and_stops_are_those_of_the_sum() -> Result<()> {
    for seed in 0..2000 {
        let (terms, total) = random_sum(seed);
        // Only with a whole table: an opaque `*39` alone has 2³⁸ lines of play.
        let term = |&g: &Game| match seed % 10 == 5 && !g.is_number() {
            true => Sum::of(Opaque(g)),
            false => Sum::of(g),
        };
        let (sum, mut solver): (Sum, _) = (terms.iter().map(term).collect(), solver(seed));
        assert_eq!(solver.outcome(&sum)?, total.outcome(), "{sum}");
        for first in Player::BOTH {
            assert_eq!(solver.stop(&sum, first)?, total.stop(first), "{sum}");
        }
        let (g, h): (Sum, _) = (terms[1..].iter().map(term).collect(), term(&-terms[0]));
        assert_eq!(solver.compare(&g, &h)?, total.partial_cmp(&Game::ZERO), "{sum}");
    }
    Ok(())
}

#[test]
fn moves_are_ranked_by_the_sums_that_they_leave() -> Result<()> {
    for seed in 0..150 {
        let (terms, total) = random_sum(seed);
        let (sum, mut solver): (Sum, _) = (terms.iter().copied().collect(), solver(seed));
        let player = Player::BOTH[seed as usize / 6 % 2];
        let mut expected = Vec::new();
        for (index, term) in terms.iter().enumerate() {
            let rest: Game = terms[..index].iter().chain(&terms[index + 1..]).copied().sum();
            for option in term.options(player) {
                let after = rest + option;
                let stop = after.stop(player.opponent());
                expected.push((stop, wins_second(after, player), index, option));
            }
        }
        let winning = expected.iter().filter(|mv| mv.1).count();
        assert_eq!(solver.winning_moves(&sum, player)?.len(), winning, "{sum}");
        expected.sort_by_key(|(stop, wins, ..)| (player.pick(-stop, stop.clone()), !wins));
        let ranked = solver.ranked_moves(&sum, player)?;
        let found = ranked.iter().map(|ranked| {
            let mv = ranked.play().mv();
            (ranked.stop().clone(), ranked.wins(), mv.component(), *mv.get().unwrap())
        });
        assert_eq!(found.collect::<Vec<_>>(), expected, "{sum}");
        let stops: BTreeSet<_> =
            expected.into_iter().map(|(stop, _, index, _)| (index, stop)).collect();
        assert_eq!(solver.move_stops(&sum, player)?, Vec::from_iter(stops), "{sum}");

        // Along a line of best play the winner stays the same, and so does the stop of a hot game.
        let (line, winner) = (solver.best_line(&sum, player, 4)?, total.outcome().winner(player));
        assert!(line.iter().all(|best| best.wins() == (best.play().player() == winner)), "{sum}");
        assert!(total.is_number() || *line[0].stop() == total.stop(player), "{sum}");
    }
    Ok(())
}

#[test]
fn a_large_heap_beside_hot_games_has_the_winning_moves_of_its_nimbers() -> Result<()> {
    for seed in 0..60 {
        let (terms, total) = random_sum(seed);
        let rest: Sum = terms.into_iter().collect();
        for player in Player::BOTH {
            let plays = solver(seed).winning_moves_beside(&Game::nimber(258), &rest, player)?;
            let found: Vec<Game> = plays.iter().map(|play| *play.mv()).collect();
            let wins = |&heap: &Game| player.pick(total >= heap, total <= heap);
            assert_eq!(
                found,
                (0..258).map(Game::nimber).filter(wins).collect::<Vec<_>>(),
                "{rest}"
            );
        }
    }
    Ok(())
}

#[test]
fn twenty_hot_games_are_solved_alike_on_any_threads() -> Result<()> {
    let rng = &mut fastrand::Rng::with_seed(20);
    let term = |k: i32| random_game(rng, 2, 0, &Dyadic::from(k % 7 + 2));
    let sum: Sum = (0..20).map(term).collect();
    let stop = Solver::builder().threads(1).build().stop(&sum, Player::Left)?;
    for (threads, limit) in [(3, usize::MAX), (1, 2000), (3, 2000)] {
        let mut solver = Solver::builder().threads(threads).table_limit(limit).build();
        assert_eq!(solver.ranked_moves(&sum, Player::Left)?[0].stop(), &stop);
        let above = Game::from(&stop + Dyadic::new(1, 3));
        assert_eq!(solver.outcome(&sum.clone().with(-above))?, Outcome::Right);
    }
    Ok(())
}

/// Games whose leaves have these nimbers.
fn games_with(nimbers: &'static [u32]) -> impl Strategy<Value = Game> {
    let leaf = (-8..=8, -3..=3, prop::sample::select(nimbers))
        .prop_map(|(x, ups, n)| Game::from(x / 8) + Game::ups(ups / 2) + Game::nimber(n));
    leaf.prop_recursive(3, 10, 2, |inner| {
        let side = || prop::collection::vec(inner.clone(), 1..3);
        (side(), side()).prop_map(|(left, right)| Game::new(left, right))
    })
}

proptest! {
    #![proptest_config(crate::config(300))]

    #[test]
    fn a_sum_with_large_nimbers_follows_the_definition(
        g in games_with(&[0, 0, 0, 0, 1, 1, 2, 3, 5]),
        h in prop_oneof![3 => (32..42u32).prop_map(Game::nimber), 1 => games_with(&[0, 1, 33, 38])],
    ) {
        let mut naive = Naive::default();
        let [a, b, sum] = [g, h, g + h].map(|game| naive.tree(game));
        let expected = naive.sum(a, b);
        prop_assert!(naive.equal(sum, expected) && naive.is_simplified(sum));
    }

    #[test]
    fn all_remote_stars_give_one_outcome(games in prop::collection::vec(games_with(&[0, 1, 2]), 2..4)) {
        let sum = Sum::from_iter(games.clone()).with(Game::nimber(BigUint::from(10u8).pow(30)));
        prop_assert_eq!(sum.outcome()?, (games.into_iter().sum::<Game>() + Game::nimber(16)).outcome());
    }
}

#[test]
fn a_nimber_costs_only_its_digits() -> Result<()> {
    let n = BigUint::from(10u8).pow(30);
    let sum: Game = format!("*{n} + {{0|*,*2}}").parse()?;
    assert_eq!(sum, format!("{{0|*{},*{}}}", &n + 1u8, &n + 2u8).parse()?);
    assert_eq!((sum + Game::nimber(n)).to_string(), "{0|*,*2}");
    Ok(())
}
