//! The solver against the definitions, on rulesets drawn at random.

use std::collections::HashMap;

use cgt_core::{
    Budget, Draw, Game, Meter, Outcome, Parts, Play, Player, Result, Ruleset, Solver, SolverMethod,
    Sum, SumMove, Symmetry,
};
use proptest::prelude::*;

use crate::sample::games;

/// A heap whose moves are drawn from a seed. They may split it, score, or change its ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Heap<const KIND: u8> {
    seed: u64,
    size: u8,
    swapped: bool,
}

const IMPARTIAL: u8 = 2;

impl<const KIND: u8> Ruleset for Heap<KIND> {
    type Move = u64;

    fn moves(&self, player: Player) -> impl Iterator<Item = u64> {
        let side = KIND != IMPARTIAL && (player == Player::Left) != self.swapped;
        let mut rng = fastrand::Rng::with_seed(
            self.seed ^ u64::from(self.size) << 8 ^ u64::from(KIND) << 1 ^ u64::from(side),
        );
        let count = if self.size == 0 { 0 } else { rng.usize(0..7) };
        std::iter::repeat_with(move || rng.u64(..)).take(count)
    }

    fn play(&self, _: Player, mv: &u64, parts: &mut Parts<Self>) {
        let mut rng = fastrand::Rng::with_seed(*mv);
        let size = rng.u8(0..self.size);
        let (seed, swapped, rest) =
            (self.seed, self.swapped != rng.bool(), rng.u8(0..self.size - size));
        parts.push(Heap { size, swapped, seed });
        let sign = if self.swapped { -1 } else { 1 };
        match (rng.u8(0..8), KIND) {
            (0 | 1, _) => parts.push(Heap { size: rest, ..*self }),
            (2, IMPARTIAL) => parts.push_value(Game::nimber(rest)),
            (2, _) => parts.push_value(Game::from(rng.i32(-1..=1)).times(sign)),
            (3, 0) => parts.push_other(Heap::<1> { seed, size: rest, swapped }),
            (3, 1) => parts.push_other(Heap::<0> { seed, size: rest, swapped }),
            (4, 0) => parts.push_other(Heap::<IMPARTIAL> { seed, size: rest, swapped }),
            _ => {}
        }
    }

    fn normalize(&mut self) -> Symmetry {
        if std::mem::take(&mut self.swapped) { Symmetry::Negative } else { Symmetry::Same }
    }

    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        Ok((self.size == 0).then_some(Game::ZERO))
    }

    fn is_impartial(&self) -> bool {
        KIND == IMPARTIAL
    }

    /// No play has more moves than the heap has counters, and each scores at most 1.
    fn bound(&self, player: Player) -> Option<Game> {
        Some(Game::from(player.pick(-2, 2) * i32::from(self.size)))
    }

    fn is_small(&self) -> bool {
        self.size < 3
    }
}

/// The value by `moves` and `play` alone.
fn plain(sum: &Sum, known: &mut HashMap<Sum, Game>) -> Game {
    let parts = (0..sum.len()).map(|index| sum.component(index).unwrap());
    let parts = parts.flat_map(|component| {
        (0..component.len()).map(move |index| component.component(index).unwrap())
    });
    parts.map(|part| plain_part(&part, known)).sum()
}

fn plain_part(part: &Sum, known: &mut HashMap<Sum, Game>) -> Game {
    if let Some(&value) = known.get(part).or(part.get(0)) {
        return value;
    }
    let [left, right] = Player::BOTH.map(|player| {
        part.moves(player).map(|mv| plain(&after(part, player, &mv), known)).collect::<Vec<_>>()
    });
    *known.entry(part.clone()).or_insert(Game::new(left, right))
}

fn after(sum: &Sum, player: Player, mv: &<Sum as Ruleset>::Move) -> Sum {
    let mut parts = Parts::new();
    sum.play(player, mv, &mut parts);
    parts.into_sum()
}

fn sums() -> impl Strategy<Value = Sum> {
    let component = (0..3u64, 0..8u8, any::<bool>(), 0..3u8).prop_map(
        |(seed, size, swapped, kind)| match kind {
            0 => Sum::of(Heap::<0> { seed, size, swapped }),
            1 => -Sum::of(Heap::<1> { seed, size, swapped }),
            _ => Sum::of(Heap::<IMPARTIAL> { seed, size, swapped }),
        },
    );
    let component = prop_oneof![5 => component, 1 => games().prop_map(Sum::of)];
    prop::collection::vec(component, 0..4).prop_map(Sum::from_iter)
}

proptest! {
    #![proptest_config(crate::config(300))]

    #[test]
    fn all_three_answers_follow_the_rules(sum in sums(), evicts: bool) {
        let known = &mut HashMap::new();
        let value = plain(&sum, known);
        let solver = || Solver::builder().table_limit(if evicts { 64 } else { usize::MAX }).build();
        prop_assert_eq!(solver().value(&sum)?, value);
        prop_assert_eq!(solver().outcome(&sum)?, value.outcome());
        for player in Player::BOTH {
            let wins = |mv: &_| plain(&after(&sum, player, mv), known).outcome().winner(player.opponent()) == player;
            let expected: Vec<Sum> = sum.moves(player).filter(wins).map(|mv| after(&sum, player, &mv)).collect();
            let found: Vec<Sum> = solver().winning_moves(&sum, player)?.iter().map(|play| play.to_sum()).collect();
            prop_assert_eq!(found, expected);
            prop_assert!(sum.moves(player).all(|mv| Play::checked(&sum, player, mv, &Budget::new()).is_ok()));
        }
    }
}

/// A ring of 32 pins. Right knocks down two neighbours, and Left two that have one place between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Pins(u32);

impl Ruleset for Pins {
    type Move = u32;

    fn moves(&self, player: Player) -> impl Iterator<Item = u32> {
        let hits = (0..32).map(move |at| player.pick(0b101u32, 0b11).rotate_left(at));
        hits.filter(|hit| self.0 & hit == *hit)
    }

    fn play(&self, _: Player, hit: &u32, parts: &mut Parts<Pins>) {
        parts.push(Pins(self.0 ^ hit));
    }
}

#[test]
fn no_answer_depends_on_threads_or_on_eviction() -> Result<()> {
    let pins = Pins((1 << 17) - 1);
    let value = Solver::builder().threads(1).build().value(&pins)?;
    for (threads, limit) in [(2, usize::MAX), (5, usize::MAX), (1, 20_000), (3, 20_000)] {
        let solver = || Solver::builder().threads(threads).table_limit(limit).build();
        assert_eq!(solver().value(&pins)?, value);
        assert_eq!(solver().outcome(&Sum::of(pins).with(-value))?, Outcome::Previous);
    }
    Ok(())
}

#[test]
fn a_huge_nimber_is_never_listed() -> Result<()> {
    let heap = |n: u64| Game::nimber(n);
    let sum = Sum::of(Game::ONE + heap(1 << 40)).with(heap(5) - Game::ONE);
    let plays = Solver::new().winning_moves(&sum, Player::Left)?;
    assert_eq!(
        plays.iter().map(|play| play.mv().get()).collect::<Vec<_>>(),
        [Some(&(Game::ONE + heap(5)))]
    );
    let beside = Sum::of(Pins(0b1111)).with(heap(1 << 40));
    assert_eq!(beside.outcome()?, (Pins(0b1111).value()? + heap(64)).outcome());
    Ok(())
}

#[test]
fn a_sum_is_shown_as_its_components_are() -> Result<()> {
    let (pins, up) = (Sum::of(Pins(3)), Sum::of(Game::UP));
    let sum = &up - &pins;
    assert_eq!((&up + &-&pins, Sum::new().to_string()), (sum.clone(), "0".into()));
    assert_eq!([sum.to_string(), sum.to_text()], ["^ - (Pins(3))", "^\nminus\nPins(3)"]);
    assert!(sum.to_svg().lines().any(|line| line == "-"));
    assert!(sum.to_tikz().contains(r"\texttt{Pins\char40{}3\char41{}}"));
    let plays = Solver::new().winning_moves(&sum, Player::Left)?;
    let plays: Vec<String> = plays.iter().map(Play::to_string).collect();
    assert_eq!(plays[1], "Left: play 3 in component 1, leaving ^ - (Pins(0))");
    assert!(Sum::from_iter([Pins(0); 103]).to_text().ends_with("\nand 3 more"));
    Ok(())
}

#[test]
fn only_a_legal_move_is_played_checked() -> Result<()> {
    let heap = |n: u64| Game::ONE + Game::nimber(n);
    let sum = Sum::of(heap(1 << 60)).with(Sum::of(Game::UP) - Sum::of(Pins(3)));
    let left = |mv| Play::checked(&sum, Player::Left, mv, &Budget::new());
    for (mv, is_legal) in [
        (SumMove::new(0, 0, heap(1 << 59)), true),
        (SumMove::new(0, 0, heap(1 << 60)), false),
        (SumMove::new(0, 0, Game::ZERO), false),
        (SumMove::new(1, 0, Game::ZERO), true),
        (SumMove::new(1, 0, Game::STAR), false),
        (SumMove::new(1, 1, 3u32), true),
        (SumMove::new(1, 1, 6u32), false),
        (SumMove::new(1, 1, "of another type"), false),
        (SumMove::new(0, 1, Game::ZERO), false),
        (SumMove::new(usize::MAX, 0, Game::ZERO), false),
    ] {
        assert_eq!(left(mv.clone()).is_ok(), is_legal, "{mv:?}");
    }
    let sum = Sum::of(Game::UP).with(Game::ONE);
    let named = |name| Play::named(&sum, Player::Left, name, &Budget::new());
    assert_eq!(named(" Move to 0  in component 1\n")?.to_sum().to_string(), "^ + 0");
    assert_eq!(named("pass").unwrap_err().to_string(), "`pass` is not a legal move for Left");
    Ok(())
}

/// An impartial heap with up to `moves` random moves, each to one smaller heap or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Splitting {
    seed: u64,
    moves: usize,
    size: usize,
}

impl Ruleset for Splitting {
    type Move = [usize; 2];

    fn moves(&self, _: Player) -> impl Iterator<Item = [usize; 2]> {
        let (mut rng, size) =
            (fastrand::Rng::with_seed(self.seed << 16 | self.size as u64), self.size);
        (0..rng.usize(..=self.moves.min(size * size))).map(move |_| {
            let first = rng.usize(..size);
            [first, if rng.bool() { 0 } else { rng.usize(..size - first) }]
        })
    }

    fn play(&self, _: Player, heaps: &[usize; 2], parts: &mut Parts<Splitting>) {
        heaps.iter().for_each(|&size| parts.push(Splitting { size, ..*self }));
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn rank(&self, _: Player, _: &[usize; 2]) -> i32 {
        0
    }

    fn is_small(&self) -> bool {
        self.size < self.seed as usize % 3
    }
}

/// The last rulesets have nimbers above 32 and over 512 moves, which the general search takes over.
#[test]
fn the_search_for_nimbers_finds_the_mex() -> Result<()> {
    let mut largest = 0;
    for (seed, moves) in (0..).zip([3, 6, 12].repeat(20).into_iter().chain([100, 900])) {
        let (threads, limit) =
            [(1, usize::MAX), (3, usize::MAX), (1, 64), (3, 64)][seed as usize % 4];
        let builder = Solver::builder().threads(threads).method(SolverMethod::Search);
        let (mut solver, mut nimbers) = (builder.table_limit(limit).build(), Vec::new());
        for size in 0..if limit == 64 { 30 } else { 60 } {
            let heap = Splitting { seed, moves, size };
            let options: Vec<usize> =
                heap.moves(Player::Left).map(|[a, b]| nimbers[a] ^ nimbers[b]).collect();
            nimbers.push((0..=options.len()).find(|n| !options.contains(n)).unwrap());
        }
        // The largest heap comes first, so that the tables know nothing yet.
        for (size, &nimber) in nimbers.iter().enumerate().rev() {
            let (heap, other) = (Splitting { seed, moves, size }, size * 2 / 3);
            let sum = Sum::of(heap).with(Splitting { size: other, ..heap });
            let sum = sum.with(Game::nimber(size % 4));
            let total = Game::nimber(nimber ^ nimbers[other] ^ (size % 4));
            assert_eq!(solver.outcome(&sum)?, total.outcome(), "{sum:?}");
            assert_eq!(solver.value(&heap)?, Game::nimber(nimber), "{heap:?}");
            largest = largest.max(nimber);
        }
    }
    assert!(largest > 32);
    Ok(())
}
