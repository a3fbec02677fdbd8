//! The options of a canonical form.

use std::iter::FusedIterator;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use smallvec::{SmallVec, smallvec};

use super::{Game, sort_structurally};
use crate::value::engine::or_out_of_memory;
use crate::value::store::Offset;
use crate::{Dyadic, Player};

/// One player's options in a value. See [`Game::options`].
#[derive(Clone, Debug)]
pub struct Options(Source);

#[derive(Clone, Debug)]
enum Source {
    Listed(smallvec::IntoIter<[Game; 8]>),
    /// `offset + *n` for `next <= n < end`.
    Nimbers {
        offset: Offset,
        next: u64,
        end: BigUint,
    },
}

impl Game {
    /// The options of `player` in the canonical form.
    ///
    /// Their order depends only on their structure: numbers, nimbers and ups come first. They are
    /// made on demand, since `*4000000000` has that many.
    ///
    /// ```
    /// use cgt_core::{Game, Player};
    ///
    /// let options: Vec<Game> = (Game::UP + Game::STAR).options(Player::Left).collect();
    /// assert_eq!(options, [Game::ZERO, Game::STAR]);
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn options(self, player: Player) -> Options {
        match self.raw_options(player).0 {
            Source::Listed(options) => {
                let mut options: SmallVec<[Game; 8]> = options.collect();
                sort_structurally(&mut options);
                Options(Source::Listed(options.into_iter()))
            }
            nimbers => Options(nimbers),
        }
    }

    /// The options in an order that depends on what was computed before. It must not reach a user.
    pub(crate) fn raw_options(self, player: Player) -> Options {
        let Game { offset, shape } = self.seen_by(player);
        let shifted = |g: Game| Game { offset: g.offset + offset, ..g }.seen_by(player);
        let listed: SmallVec<[Game; 8]> = if self.is_number() {
            // The Left option of an odd m/2^e is (m-1)/2^e. Of the integers only positive ones have one.
            let x = offset.number();
            let exists = !x.is_integer() || x > Dyadic::ZERO;
            exists
                .then(|| Game::from(&x - Dyadic::new(1, x.exponent())).seen_by(player))
                .into_iter()
                .collect()
        } else if let Some(leaf) = shape.is_lazy().then(|| shape.as_up_star()).flatten() {
            if leaf.ups.is_zero() {
                return Options(Source::Nimbers { offset: self.offset, next: 0, end: leaf.nimber });
            }
            smallvec![shifted(Game::from_shape(or_out_of_memory(leaf.left_option().shape())))]
        } else {
            shape.options().iter().copied().map(shifted).collect()
        };
        Options(Source::Listed(listed.into_iter()))
    }
}

impl Iterator for Options {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        match &mut self.0 {
            Source::Listed(options) => options.next(),
            Source::Nimbers { offset, next, end } => {
                end.to_u64().is_none_or(|end| *next < end).then(|| {
                    *next += 1;
                    Game { offset: *offset, ..Game::nimber(*next - 1) }
                })
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            Source::Listed(options) => options.size_hint(),
            Source::Nimbers { next, end, .. } => {
                let left = (end - next).to_usize();
                (left.unwrap_or(usize::MAX), left)
            }
        }
    }
}

impl FusedIterator for Options {}
