//! Canonical form, order and sum.

use cgt_core::{BigInt, Dyadic, Game, Outcome, Player};
use num_rational::BigRational;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::Naive;
use crate::sample::{boundary_integers, games};

/// `g` with each number `x` at a stop moved to `stretch(x)`, for a `stretch` that keeps order.
fn stretched(g: Game, stretch: &impl Fn(Dyadic) -> Dyadic) -> Game {
    match g.as_number() {
        Some(x) => stretch(x).into(),
        None => {
            let [left, right] = Player::BOTH.map(|p| g.options(p).map(|o| stretched(o, stretch)));
            Game::new(left, right)
        }
    }
}

fn hot_games() -> impl Strategy<Value = Game> {
    (-4..4).prop_map(Game::from).prop_recursive(3, 10, 2, |inner| {
        let shifted =
            |games: Vec<Game>, by: i32| games.into_iter().map(move |g| g + Game::from(by));
        (vec(inner.clone(), 1..3), vec(inner, 1..3), 0..3).prop_map(move |(left, right, heat)| {
            // Left's options are raised above Right's, so that no follower is a number by simplicity.
            let low = left.iter().map(|g| g.stop(Player::Right)).min().unwrap();
            let high = right.iter().map(|g| g.stop(Player::Left)).max().unwrap();
            let gap = i32::try_from((high - low).ceil()).unwrap();
            Game::new(shifted(left, gap + heat), shifted(right, 0))
        })
    })
}

proptest! {
    #![proptest_config(crate::config(1500))]

    #[test]
    fn a_new_game_is_equal_and_simplified(left in vec(games(), 0..4), right in vec(games(), 0..4)) {
        let mut naive = Naive::default();
        let sides = [&left, &right].map(|side| side.iter().map(|&g| naive.tree(g)).collect());
        let (literal, g) = (naive.node(sides), Game::new(left, right));
        let canonical = naive.tree(g);
        prop_assert!(naive.equal(literal, canonical) && naive.is_simplified(canonical));
        prop_assert_eq!(g.birthday(), naive.height(canonical).into());
        prop_assert_eq!(Game::new(g.options(Player::Left), g.options(Player::Right)), g);
    }

    #[test]
    fn number_translation_theorem(left in vec(games(), 1..4), right in vec(games(), 1..4), x in boundary_integers(), sign in -1..=1) {
        let (g, x) = (Game::new(left.clone(), right.clone()), Game::from(x * sign));
        let [left, right] = [left, right].map(|side| side.into_iter().map(|option| option + x));
        prop_assert!(g.is_number() || Game::new(left, right) == g + x);
    }

    #[test]
    fn order_and_outcome_follow_the_definition(g in games(), h in games()) {
        let mut naive = Naive::default();
        let [a, b, zero] = [g, h, Game::ZERO].map(|g| naive.tree(g));
        prop_assert_eq!([g <= h, g >= h, g == h], [naive.le(a, b), naive.le(b, a), naive.equal(a, b)]);
        prop_assert_eq!(g.is_less_or_confused(h), !naive.le(b, a));
        prop_assert_eq!(g.outcome(), Outcome::from_first_moves(!naive.le(a, zero), !naive.le(zero, a)));
    }
}

proptest! {
    #![proptest_config(crate::config(200))]

    #[test]
    fn the_sum_follows_the_definition(g in games(), h in games()) {
        let mut naive = Naive::default();
        let [a, b, sum] = [g, h, g + h].map(|g| naive.tree(g));
        let literal = naive.sum(a, b);
        prop_assert!(naive.equal(literal, sum) && naive.is_simplified(sum));
    }

    #[test]
    fn games_are_an_ordered_abelian_group(g in games(), h in games(), k in games()) {
        prop_assert_eq!((g + h) + k, g + (k + h));
        prop_assert_eq!((g + h) - h, g);
        prop_assert_eq!(-(g + h), -g - h);
        prop_assert_eq!((g + k).partial_cmp(&(h + k)), g.partial_cmp(&h));
        prop_assert!(!(g <= h && h <= k) || g <= k);
    }

    #[test]
    fn a_multiple_is_a_repeated_sum(g in games(), count in -3..=3i32) {
        let copies = std::iter::repeat_n(if count < 0 { -g } else { g }, count.unsigned_abs() as usize);
        prop_assert_eq!(g.times(count), copies.sum::<Game>());
    }

    /// Scaling all stops is an isomorphism on these games, so large ones can be checked against small ones.
    #[test]
    fn large_stops_behave_as_small_ones(g in hot_games(), h in hot_games(), factor in boundary_integers(), places in 0..70u32) {
        let scale = Dyadic::new(factor, places.into());
        let scaled = |g: Game| stretched(g, &|x| x * &scale);
        prop_assert_eq!(scaled(g).partial_cmp(&scaled(h)), g.partial_cmp(&h));
        prop_assert_eq!((scaled(g) + scaled(h)).outcome(), (g + h).outcome());
        prop_assert_eq!((scaled(g) + scaled(h)) - scaled(g), scaled(h));
    }

    #[test]
    fn numbers_add_and_compare_as_rationals(a in boundary_integers(), b in boundary_integers(), e in 0..70u32, f in 0..70u32) {
        let ratio = |n: &BigInt, e: u32| BigRational::new(n.clone(), BigInt::from(1) << e);
        let (x, y) = (ratio(&a, e), ratio(&b, f));
        let (g, h) = (Game::try_from(x.clone()).unwrap(), Game::try_from(y.clone()).unwrap());
        prop_assert_eq!(BigRational::try_from(g - h).unwrap(), &x - &y);
        prop_assert_eq!(g.partial_cmp(&h), x.partial_cmp(&y));
        prop_assert_eq!(Game::new(g.options(Player::Left), g.options(Player::Right)), g);
    }

    #[test]
    fn large_counts_add_as_counts(a in boundary_integers(), b in boundary_integers()) {
        let (m, n) = (a.magnitude().clone(), b.magnitude().clone());
        let (g, h) = (Game::ups(a.clone()) + Game::nimber(m.clone()), Game::ups(b.clone()) + Game::nimber(n.clone()));
        prop_assert_eq!(g - h, Game::ups(&a - &b) + Game::nimber(m ^ n));
        prop_assert_eq!(Game::new(g.options(Player::Left), g.options(Player::Right)), g);
    }

    /// All nimbers beyond those in `g` are remote, and compare with it alike.
    #[test]
    fn a_huge_nimber_is_a_remote_star(g in games(), heap in boundary_integers()) {
        let mut naive = Naive::default();
        let [a, remote] = [g, Game::nimber(70u8)].map(|g| naive.tree(g));
        let huge = Game::nimber(heap.magnitude().clone());
        prop_assert_eq!([g <= huge, g >= huge], [naive.le(a, remote), naive.le(remote, a)]);
    }
}

#[test]
fn a_bypassed_option_may_lie_past_the_inline_range() {
    let g = |x: i32| {
        let n = |n: i32| Game::from(x + n);
        let reply = Game::new([Game::new([n(90)], [n(0)])], [n(-90)]);
        Game::new([Game::new([n(30)], [reply]), Game::new([n(1)], [n(0)])], [n(-70)]) - n(0)
    };
    assert!((65_400..65_600).all(|x| g(x) == g(0) && g(-x) == g(0)));
}

#[test]
fn huge_leaves_pass_through_a_hot_game() {
    let hot = Game::new([Game::new([Game::from(3)], [Game::ONE + Game::STAR])], [Game::UP]);
    let (m, n) = (Game::nimber(1u64 << 40), Game::nimber(3u64 << 50));
    assert_eq!((hot + m) + n, hot + (m + n));
    assert_eq!((hot + m) - (hot + n), m + n);
    assert_eq!(Game::new([Game::new([Game::ONE], [m])], [Game::ZERO]), Game::UP + Game::STAR);
}

#[test]
fn threads_make_the_same_handles() {
    let switches = || {
        (1..=9).map(|n| Game::new([Game::from(3 * n)], [Game::STAR - Game::from(n)])).sum::<Game>()
    };
    let sums: Vec<Game> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..4).map(|_| scope.spawn(switches)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert_eq!(sums, [switches(); 4]);
}

#[test]
fn a_deep_game_needs_no_deep_stack() {
    let work = || {
        let deep = |last: Game| (3..10_000).fold(last, |g, n| Game::new([Game::from(n)], [g]));
        let (g, h) = (
            deep(Game::new([Game::ONE], [-Game::ONE])),
            deep(Game::new([Game::from(2)], [-Game::ONE])),
        );
        assert!(g.birthday() > 1000u32.into());
        assert_eq!((g + Game::STAR) + Game::STAR, g);
        assert!(g < h);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap().join().unwrap();
}
