//! Up-nth, `^<n>`, and the sums `^[n] = ^<1> + … + ^<n>`, each plus a nimber.
//!
//! For `n >= 2` their canonical forms are
//!
//! ```text
//! ^[n]*  = {0, ^[n-1]* | 0}
//! ^[n]*m = {^[n-1]*m | *(m xor 1)}                  for m != 1
//! ^<n>*m = {0, *, …, *m | v[n-1]*(m xor 1)}
//! ```

use std::fmt;

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use num_traits::One;

use super::named::only_option;
use crate::value::engine::Engine;
use crate::{Budget, Dyadic, Error, Game, NumberUpStar, Player, Result, with_stack};

/// The largest `n` in `^[n]` and `^<n>`, and the largest `m` in `^<n>*m`: each is stored as that
/// many options.
const MAX_EXPONENT: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// `^[n]`
    Sum,
    /// `^<n>`
    Nth,
}

/// `^[n]*m` or `^<n>*m` for Left, and their negatives for Right.
pub(super) struct UpTerm {
    pub(super) family: Family,
    pub(super) player: Player,
    pub(super) exponent: u64,
    pub(super) nimber: BigUint,
}

impl UpTerm {
    fn is_too_large(&self) -> bool {
        self.exponent > MAX_EXPONENT
            || self.family == Family::Nth && self.exponent > 1 && self.nimber > MAX_EXPONENT.into()
    }

    pub(super) fn game(&self, budget: &Budget) -> Result<Game> {
        if self.is_too_large() {
            return Err(Error::too_large(format_args!(
                "`n` in `^[n]` and `^<n>`, and `m` in `^<n>*m`, may be at most {MAX_EXPONENT}"
            )));
        }
        let game = Engine::run(budget, |engine| match (self.family, self.exponent) {
            (Family::Nth, 0) => Err(Error::invalid("`n` in `^<n>` must be at least 1")),
            (Family::Nth, n @ 2..) => {
                UpSum::new(n - 1, &flip(&self.nimber), engine)?.next_power(engine)
            }
            (_, 0) => Ok(Game::nimber(self.nimber.clone())),
            (_, n) => Ok(UpSum::new(n, &self.nimber, engine)?.game),
        })?;
        Ok(self.player.pick(game, -game))
    }
}

impl fmt::Display for UpTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (arrow, n) = (self.player.pick('^', 'v'), self.exponent);
        match self.family {
            Family::Sum => write!(f, "{arrow}[{n}]")?,
            Family::Nth => write!(f, "{arrow}<{n}>")?,
        }
        f.write_str(&super::layout::star_text(&self.nimber))
    }
}

fn flip(nimber: &BigUint) -> BigUint {
    nimber ^ BigUint::one()
}

/// `^[n]*m` for `n >= 1`, built one `n` at a time.
pub(crate) struct UpSum {
    game: Game,
    /// `*(m xor 1)`.
    right: Game,
}

impl UpSum {
    pub(crate) fn new(n: u64, m: &BigUint, engine: &mut Engine) -> Result<UpSum> {
        let game = NumberUpStar { number: Dyadic::ZERO, ups: 1.into(), nimber: m.clone() }.into();
        let mut sum = UpSum { game, right: Game::nimber(flip(m)) };
        (1..n).try_for_each(|_| sum.advance(engine)).map(|()| sum)
    }

    /// Increases `n` by 1.
    pub(crate) fn advance(&mut self, engine: &mut Engine) -> Result<()> {
        engine.meter().spend(1)?;
        let left = &[self.game, Game::ZERO][..if self.right == Game::ZERO { 2 } else { 1 }];
        engine.make(left, &[self.right]).map(|next| self.game = next)
    }

    /// `^<n+1>*(m xor 1)`.
    pub(crate) fn next_power(&self, engine: &mut Engine) -> Result<Game> {
        let left: Vec<Game> = self.right.raw_options(Player::Left).chain([self.right]).collect();
        engine.make(&left, &[-self.game])
    }
}

/// Recognises these games. It caches its results, so checking all followers of a game takes time
/// linear in their number.
#[derive(Default)]
pub(super) struct UpTermFinder {
    sums: HashMap<Game, Option<(u64, BigUint)>>,
}

impl UpTermFinder {
    /// The name of `g`, if it has one that can be read back.
    pub(super) fn name(&mut self, g: Game) -> Option<UpTerm> {
        let kinds = Player::BOTH.map(|player| [(player, Family::Sum), (player, Family::Nth)]);
        let found = kinds.into_iter().flatten().find_map(|(player, family)| {
            let (exponent, nimber) = self.find(player.pick(g, -g), family)?;
            Some(UpTerm { family, player, exponent, nimber })
        });
        found.filter(|up_term| !up_term.is_too_large())
    }

    /// `(n, m)` if `g` is the `n`th of the family plus `*m`, with `n >= 1`.
    pub(super) fn find(&mut self, g: Game, family: Family) -> Option<(u64, BigUint)> {
        if let Some(NumberUpStar { number, ups, nimber }) = g.as_number_up_star() {
            return (number == Dyadic::ZERO && ups == BigInt::one()).then_some((1, nimber));
        }
        let right = only_option(g, Player::Right)?;
        match family {
            Family::Sum => self.sum(g, flip(&right.as_nimber()?)),
            Family::Nth => {
                let (n, m) = self.find(-right, Family::Sum).map(|(n, m)| (n, flip(&m)))?;
                // The options are distinct, so `m + 1` nimbers up to `*m` are all of them.
                let count = g.raw_options(Player::Left).try_fold(0u64, |count, option| {
                    option.as_nimber().filter(|k| *k <= m).map(|_| count + 1)
                })?;
                (BigUint::from(count) == &m + 1u8).then_some((n + 1, m))
            }
        }
    }

    /// [`Self::find`] for a sum, once the Right option of `g` has determined `m`.
    fn sum(&mut self, g: Game, m: BigUint) -> Option<(u64, BigUint)> {
        if let Some(known) = self.sums.get(&g) {
            return known.clone();
        }
        let left: Vec<Game> = g.raw_options(Player::Left).take(3).collect();
        let previous = match left[..] {
            [previous] if !m.is_one() => previous,
            [Game::ZERO, previous] | [previous, Game::ZERO] if m.is_one() => previous,
            _ => return None,
        };
        let found = with_stack(|| self.find(previous, Family::Sum));
        let found = found.filter(|(_, nimber)| *nimber == m).map(|(n, m)| (n + 1, m));
        self.sums.insert(g, found.clone());
        found
    }
}
