//! Partizan subtraction games.

mod period;
mod recurrence;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{
    BigInt, BigUint, Budget, Draw, Error, Game, Meter, NameMoves, Outcome, Parts, Player, Result,
    Ruleset, Symmetry, whole_number,
};
use num_integer::Integer;
pub use period::PartizanPeriod;

use crate::support::drawing::{MAX_DRAWN, text_picture, token_row};
use crate::support::notation::{by_text, joined, read_list};

/// A heap of at least this many times the largest move is solved by the recurrence.
const MIN_HEAP_RATIO: u32 = 16;

/// A heap of counters, and for each player the set of the numbers that they may take from it.
///
/// It is written `[1, 2], [2, 3], 9`: Left's set, Right's set, the heap. A move is the number taken.
///
/// ```
/// use cgt_games::prelude::*;
///
/// let game = PartizanSubtraction::new([1, 2], [2, 3], 10u128.pow(30) + 1)?;
/// assert_eq!(game.outcome()?, Outcome::Left);
/// let period = game.outcome_period(&Budget::new())?;
/// assert_eq!((period.preperiod(), period.period()), (0, 4));
/// # Ok::<(), Error>(())
/// ```
///
/// # Cost
/// The outcomes are always eventually periodic, so the winner of a heap of any size costs about one
/// period. So does its value, if the values repeat too. Often they grow ever more complex instead,
/// and then the value of a heap of over 2^20 largest moves is an error of kind
/// [`NotSettled`](cgt_core::ErrorKind::NotSettled).
#[derive(Clone, PartialEq, Eq)]
pub struct PartizanSubtraction {
    /// Left's and Right's, each in increasing order.
    sets: Arc<[Vec<BigUint>; 2]>,
    heap: BigUint,
}

impl PartizanSubtraction {
    /// The heap with these sets, in which order and repeats do not matter. A set may be empty.
    ///
    /// # Errors
    /// A set holds 0, or a number is negative.
    pub fn new<N: TryInto<BigUint>>(
        left: impl IntoIterator<Item = N>,
        right: impl IntoIterator<Item = N>,
        heap: impl TryInto<BigUint>,
    ) -> Result<PartizanSubtraction> {
        let taken = |number: N| whole_number::checked(number, "a move");
        let mut sets: [Vec<BigUint>; 2] = [
            left.into_iter().map(taken).collect::<Result<_>>()?,
            right.into_iter().map(taken).collect::<Result<_>>()?,
        ];
        for (player, set) in Player::BOTH.into_iter().zip(&mut sets) {
            set.sort_unstable();
            set.dedup();
            if set.first() == Some(&BigUint::ZERO) {
                return Err(Error::invalid(format_args!(
                    "{player}'s set holds 0, but a move must take at least 1"
                )));
            }
        }
        Ok(PartizanSubtraction {
            sets: Arc::new(sets),
            heap: whole_number::checked(heap, "a heap")?,
        })
    }

    /// The numbers that `player` may take, in increasing order.
    pub fn set(&self, player: Player) -> &[BigUint] {
        &self.sets[player.pick(0, 1)]
    }

    /// The number of counters.
    pub fn heap(&self) -> &BigUint {
        &self.heap
    }

    /// The proved period of the outcomes of all heaps under these two sets.
    ///
    /// # Errors
    /// A move is larger than [`PartizanPeriod::MAX_MOVE`], or the budget is spent.
    ///
    /// # Cost
    /// Time in proportion to the preperiod and period, and memory to the largest move.
    pub fn outcome_period(&self, budget: &Budget) -> Result<PartizanPeriod> {
        let sets = self.small_sets().ok_or_else(|| {
            Error::too_large(format_args!(
                "a period is sought only for moves of at most {}",
                PartizanPeriod::MAX_MOVE
            ))
        })?;
        PartizanPeriod::find(&sets, &mut Meter::new(budget, "heaps"))
    }

    fn small_sets(&self) -> Option<[Vec<usize>; 2]> {
        let small =
            |taken| usize::try_from(taken).ok().filter(|&taken| taken <= PartizanPeriod::MAX_MOVE);
        let [left, right] =
            Player::BOTH.map(|player| self.set(player).iter().map(small).collect::<Option<_>>());
        Some([left?, right?])
    }

    /// The sets, if the heap is so large that its followers are a large fraction of all smaller
    /// heaps.
    fn recurrence_sets(&self) -> Option<[Vec<usize>; 2]> {
        let largest = self.sets.iter().filter_map(|set| set.last()).max()?;
        let least = self.sets.iter().filter_map(|set| set.first()).min()?;
        // A follower is fixed by how often each move is made, which bounds their number.
        let moves: usize = self.sets.iter().map(Vec::len).sum();
        let is_dense = moves as u64 * (&self.heap / least).bits() >= self.heap.bits();
        if is_dense && self.heap >= largest * MIN_HEAP_RATIO { self.small_sets() } else { None }
    }

    fn caption(&self) -> [String; 3] {
        let rule = |player| match self.set(player) {
            [] => format!("{player} cannot move"),
            set => format!("{player} takes {}", joined(set, " or ")),
        };
        [format!("a heap of {}", self.heap), rule(Player::Left), rule(Player::Right)]
    }

    /// The counters in a picture, by rows. A large heap gets only a caption.
    fn rows(&self) -> impl Iterator<Item = usize> {
        let count =
            usize::try_from(&self.heap).ok().filter(|&count| count <= MAX_DRAWN).unwrap_or(0);
        (0..count).step_by(10).map(move |first| (count - first).min(10))
    }
}

impl Ruleset for PartizanSubtraction {
    type Move = BigUint;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = BigUint> {
        self.set(player).iter().take_while(|&taken| *taken <= self.heap).cloned()
    }

    fn play(&self, _: Player, taken: &BigUint, parts: &mut Parts<PartizanSubtraction>) {
        parts.push(PartizanSubtraction { sets: Arc::clone(&self.sets), heap: &self.heap - taken });
    }

    /// Moves larger than the heap are never legal, and a factor of all the others can be divided
    /// out.
    fn normalize_tree(&mut self) -> Symmetry {
        let legal = || self.sets.iter().flatten().filter(|&taken| *taken <= self.heap);
        let one = BigUint::from(1u8);
        let factor = legal().try_fold(BigUint::ZERO, |factor, taken| {
            Some(factor.gcd(taken)).filter(|factor| *factor != one)
        });
        if let Some(factor) = factor.filter(|factor| *factor > one) {
            self.sets = Arc::new(
                Player::BOTH
                    .map(|player| self.moves(player).map(|taken| taken / &factor).collect()),
            );
            self.heap /= factor;
        } else if legal().count() < self.sets.iter().map(Vec::len).sum() {
            self.sets = Arc::new(Player::BOTH.map(|player| self.moves(player).collect()));
        }
        Symmetry::Same
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        for player in Player::BOTH {
            // A player who alone can move takes as little as possible each time.
            if self.moves(player.opponent()).next().is_none() {
                let count =
                    self.set(player).first().map_or(BigUint::ZERO, |least| &self.heap / least);
                return Ok(Some(Game::from(BigInt::from(count) * player.pick(1, -1))));
            }
        }
        self.recurrence_sets().map(|sets| period::value(&sets, &self.heap, meter)).transpose()
    }

    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        let mut game = self.clone();
        game.normalize();
        game.recurrence_sets().map(|sets| period::outcome(&sets, &game.heap, meter)).transpose()
    }

    fn is_impartial(&self) -> bool {
        self.sets[0] == self.sets[1]
    }
}

/// Nearly all heaps in one solver share their sets, so only their sizes and maxima are hashed.
impl Hash for PartizanSubtraction {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.heap, self.sets.each_ref().map(|set| (set.len(), set.last()))).hash(state);
    }
}

impl NameMoves for PartizanSubtraction {
    fn name_move(&self, _: Player, taken: &BigUint) -> String {
        format!("take {taken}")
    }
}

impl Draw for PartizanSubtraction {
    fn to_text(&self) -> String {
        text_picture(self.rows().map(|count| "o ".repeat(count)).chain(self.caption()), None)
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::new();
        for (row, count) in self.rows().enumerate() {
            token_row(&mut scene, count, -22.0 * row as f64);
        }
        let lines = [(26.0, Rgb::BLACK), (44.0, Rgb::BLUE), (62.0, Rgb::RED)];
        for (text, (y, colour)) in self.caption().iter().zip(lines) {
            scene.text((0.0, y), Anchor::Start, text, colour);
        }
        scene
    }
}

impl FromStr for PartizanSubtraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<PartizanSubtraction> {
        let mut cursor = Cursor::new(text);
        let mut set = || read_list(&mut cursor).and_then(|set| cursor.expect(",").map(|()| set));
        let (left, right, heap) = (set()?, set()?, cursor.whole_number()?);
        cursor.expect_end()?;
        PartizanSubtraction::new(left, right, heap)
    }
}

impl fmt::Display for PartizanSubtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = Player::BOTH.map(|player| joined(self.set(player), ", "));
        write!(f, "[{left}], [{right}], {}", self.heap)
    }
}

by_text!(PartizanSubtraction);
