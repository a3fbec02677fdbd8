//! Who wins, and by which moves.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use cgt_games::misere::{GameTree, MisereSolver, Universe};
use cgt_games::prelude::*;
use fastrand::Rng;

use crate::plain::{self, Plain};
use crate::sample::{self, RULESETS, form};

fn solver() -> MisereSolver {
    MisereSolver::new().threads(1)
}

fn nim(heaps: impl IntoIterator<Item = impl TryInto<BigUint>>) -> Sum {
    Sum::of(Partizan(Nim::new(heaps)))
}

fn huge() -> BigUint {
    BigUint::from(10u8).pow(30)
}

/// Checks the outcome and each player's winning moves.
#[track_caller]
fn check(sum: &Sum, solver: &mut MisereSolver) {
    let plain = &mut Plain::default();
    assert_eq!(solver.outcome(sum), Ok(plain.outcome(sum)), "{sum:?}");
    for player in Player::BOTH {
        let mut winning = plain::options(sum, player);
        winning.retain(|(_, after)| !plain.wins(after, player.opponent()));
        let plays = solver.winning_moves(sum, player).unwrap();
        let found: Vec<_> = plays.iter().map(|play| &play.after().positions()[0]).collect();
        assert_eq!(found, winning.iter().map(|play| &play.1).collect::<Vec<_>>(), "{sum:?}");
        let mut components: Vec<_> = winning.iter().map(|play| play.0.component()).collect();
        components.dedup();
        assert_eq!(solver.winning_components(sum, player), Ok(components));
    }
}

#[test]
fn random_sums_in_every_ruleset_follow_plain_recursion() {
    let (rng, solver) = (&mut Rng::with_seed(1), &mut solver());
    for make in RULESETS {
        for _ in 0..4 {
            check(&(make(rng) + make(rng)), solver);
            check(&(make(rng) - sample::position(rng)), solver);
        }
    }
}

#[test]
fn the_hooks_of_every_ruleset_keep_the_tree() {
    let rng = &mut Rng::with_seed(2);
    for make in RULESETS {
        let known = &mut HashMap::new();
        for position in (0..30).map(|_| make(rng)) {
            let tree = GameTree::of(&position, &Budget::new());
            assert_eq!(tree, Ok(plain::tree(&position, known)), "{position:?}");
        }
    }
}

#[test]
fn tombstones_count_as_ends_in_a_sum() {
    let (rng, solver) = (&mut Rng::with_seed(3), &mut solver());
    for text in ["{#|0}", "{#,0|0}", "{#,*|{*|#,0}}", "{#}", "{{#,0}|1}"].repeat(8) {
        let other = sample::tree(rng, Universe::All, 3);
        let sum = Sum::of(form(text)).with(other.clone());
        check(&sum, solver);
        let tree = form(text).sum(&other, &Budget::new()).unwrap();
        assert_eq!(Ok(tree.misere_outcome()), solver.outcome(&sum));
    }
}

#[test]
fn large_heaps_beside_other_games_follow_plain_recursion() {
    let (rng, solver) = (&mut Rng::with_seed(4), &mut solver());
    for round in 0..24 {
        let tree = match round % 4 {
            3 => form(rng.choice(["*2+*2", "{*}", "{{*2},0}", "{{*2},*}"]).unwrap()),
            universe => sample::tree(rng, sample::UNIVERSES[universe], 3),
        };
        let heap = format!("{{2, 4, 7}}, {}", rng.u32(257..270));
        check(&nim([rng.u32(33..36), rng.u32(..3)]).with(tree.clone()), solver);
        check(&Sum::of(heap.parse::<Partizan<SubtractionHeap>>().unwrap()).with(tree), solver);
    }
}

#[test]
fn sums_of_one_octal_game_follow_the_search() {
    let (rng, solver) = (&mut Rng::with_seed(6), &mut solver());
    // The last quotient is infinite, so the solver must fall back on the search.
    for code in ["0.77", "0.123", "0.15", "0.137", "0.31011"] {
        let heap = |size: u32| Partizan(OctalHeap::new(code.parse().unwrap(), size));
        let sum = Sum::of(heap(rng.u32(12..15))).with(heap(rng.u32(9..11)));
        let moves = |solver: &mut MisereSolver, rest: Sum| {
            let plays = solver.winning_moves_beside(&sum, &rest, Player::Left).unwrap();
            let outcome = solver.outcome(&(&sum + &rest));
            (outcome, plays.iter().map(Play::to_sum).collect::<Vec<_>>())
        };
        // An empty form changes nothing, but the sum is no longer of one game.
        assert_eq!(moves(solver, Sum::new()), moves(solver, Sum::of(form("0"))), "{code}");
    }
    let rows = Sum::of(Partizan(Kayles::new(huge() + 2u8))).with(Partizan(Kayles::new(9)));
    solver.set_budget(Budget::new().moves_per_value(2));
    let plays = solver.winning_moves(&rows, Player::Left).unwrap();
    assert!(!plays.is_empty());
    assert!(plays.iter().all(|play| solver.outcome(&play.to_sum()) == Ok(Outcome::Previous)));
}

#[test]
fn a_huge_nim_heap_is_played_without_listing_its_moves() {
    let solver = &mut solver();
    let plays = solver.winning_moves(&nim([huge(), 1u8.into()]), Player::Left).unwrap();
    assert_eq!(plays.iter().map(|play| play.to_sum().to_string()).collect::<Vec<_>>(), ["0, 1"]);

    let sum = nim([huge()]).with(form("-1"));
    assert_eq!(solver.outcome(&sum), Ok(Plain::default().outcome(&nim([9]).with(form("-1")))));
    let sum = nim([huge()]).with(form("{|{|*2}}")).with(form("-5"));
    assert_eq!(solver.outcome(&sum), Ok(Outcome::Left));
    solver.set_budget(Budget::new().moves_per_value(3));
    assert!((3..20).contains(&solver.winning_moves(&sum, Player::Left).unwrap().len()));

    let error = solver.outcome(&nim([huge(), huge()]).with(form("1"))).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}

#[test]
fn threads_and_a_small_table_change_no_answer() {
    let boards = [(3, 4), (2, 7), (3, 5)].map(|(rows, cols)| Domineering::new(rows, cols).unwrap());
    for sum in boards.map(|board| Sum::of(board).with(Partizan(Kayles::new(4)))) {
        let expected = solver().outcome(&sum);
        assert_eq!(MisereSolver::new().threads(4).outcome(&sum), expected);
        assert_eq!(MisereSolver::new().threads(2).table_limit(500).outcome(&sum), expected);
    }
}

#[test]
fn the_search_reports_progress_and_can_be_stopped() {
    let (cancel, done) = (Cancel::new(), Arc::new(AtomicU64::new(0)));
    let (flag, seen) = (cancel.clone(), done.clone());
    let budget = Budget::new().cancel(cancel).progress(move |progress| {
        seen.store(progress.done, Relaxed);
        flag.raise();
    });
    let (board, mut solver) = (Domineering::new(8, 8).unwrap(), MisereSolver::new().budget(budget));
    assert_eq!(solver.outcome(&board).unwrap_err().kind(), ErrorKind::Cancelled);
    assert!(done.load(Relaxed) > 0);
    solver.set_budget(Budget::new().time(Duration::from_millis(5)));
    assert_eq!(solver.outcome(&board).unwrap_err().kind(), ErrorKind::Timeout);
    let tree = GameTree::of(&board, &Budget::new().time(Duration::from_millis(5)));
    assert_eq!(tree.unwrap_err().kind(), ErrorKind::Timeout);
}

/// A user's game. Every hook of normal play panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Own {
    Countdown(u32),
    Cycle(u32),
    LeavesValue,
}

impl Ruleset for Own {
    type Move = ();
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, _: Player) -> impl Iterator<Item = ()> {
        (*self != Own::Countdown(0)).then_some(()).into_iter()
    }

    fn play(&self, _: Player, (): &(), parts: &mut Parts<Own>) {
        match self {
            Own::Countdown(n) => parts.push(Own::Countdown(n - 1)),
            Own::Cycle(n) => parts.push(Own::Cycle((n + 1) % 3)),
            Own::LeavesValue => parts.push_value(Game::ZERO),
        }
    }

    fn split(self, _: &mut Parts<Own>) {
        panic!("split")
    }

    fn normalize(&mut self) -> Symmetry {
        panic!("normalize")
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        panic!("closed_form")
    }

    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        panic!("known_outcome")
    }

    fn sensible_moves(&self, _: Player) -> impl Iterator<Item = ()> {
        std::iter::from_fn(|| panic!("sensible_moves"))
    }

    fn rank(&self, _: Player, (): &()) -> i32 {
        panic!("rank")
    }

    fn bound(&self, _: Player) -> Option<Game> {
        panic!("bound")
    }

    fn is_small(&self) -> bool {
        panic!("is_small")
    }

    fn moves_to(&self, _: Player, _: Game, _: &mut Meter) -> Result<Option<Vec<()>>> {
        panic!("moves_to")
    }
}

#[test]
fn no_hook_of_normal_play_is_called() {
    let sum = Sum::of(Own::Countdown(5)) + nim([2]);
    check(&sum, &mut solver());
    assert_eq!(GameTree::of(&sum, &Budget::new()), Ok(form("{{{{*}}}}+*2")));
    assert_eq!(solver().outcome(&Own::Countdown(20_001)), Ok(Outcome::Previous));
}

#[test]
fn bare_values_and_loops_are_refused() {
    let cases = [
        (Sum::of(Game::ZERO), ErrorKind::InvalidInput),
        (nim([3]).with(Game::STAR), ErrorKind::InvalidInput),
        (Sum::of(Own::LeavesValue), ErrorKind::InvalidInput),
        (
            Sum::of("{0|off}".parse::<cgt_games::loopy::LoopyGame>().unwrap()),
            ErrorKind::InvalidInput,
        ),
        (Sum::of(Own::Cycle(0)), ErrorKind::Loopy),
    ];
    for (sum, kind) in cases {
        assert_eq!(MisereSolver::new().outcome(&sum).unwrap_err().kind(), kind);
        assert_eq!(solver().winning_moves(&sum, Player::Left).unwrap_err().kind(), kind);
        assert_eq!(GameTree::of(&sum, &Budget::new()).unwrap_err().kind(), kind);
    }
}

#[test]
fn a_tree_plays_in_normal_play_unless_it_has_a_tombstone() {
    let rng = &mut Rng::with_seed(5);
    for position in (0..40).map(|_| sample::position(rng)) {
        assert_eq!(GameTree::of(&position, &Budget::new()).unwrap().value(), position.value());
    }
    let sum = Sum::of(form("{0|{#,1|0}}")).with(Game::ONE);
    let errors =
        [sum.outcome().unwrap_err(), sum.value().unwrap_err(), Form::of(&sum).unwrap_err()];
    assert!(errors.iter().all(|error| error.to_string().contains("tombstone")), "{errors:?}");
}
