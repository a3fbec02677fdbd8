//! Computing the walls of a game from those of its options.
//!
//! The Left wall of `G` at height `t` is the Left stop of `G` cooled by `t`. Below the mast it is
//! the best of the Right walls of the Left options, less `t`. An integer has only a mast.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};

use super::Thermograph;
use super::trajectory::Trajectory;
use crate::value::followers::{is_hot, signed, split_integer};
use crate::{Dyadic, Game, Meter, NumberUpStar, Player, Result, with_stack};

/// A wall can gain a piece at each level of a deep game, but a mast depends on its top alone. So a
/// search for the mast keeps only this many pieces at first, and starts over if they are too few.
const TOP_PIECES: usize = 8;

/// The height from which walls are computed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Base {
    /// From here up every number has only a mast, so walls commute with adding any number.
    Zero,
    /// From here up walls commute with adding an integer.
    MinusOne,
}

/// A cache of thermographs. A game shares its entry with its translates and their negatives.
pub(crate) struct Thermography {
    base: Base,
    index: HashMap<Game, usize>,
    cache: Vec<Thermograph>,
    /// The most pieces that are kept of a wall, from the top.
    pieces: usize,
    /// Whether two walls met below the pieces that were kept, which makes the cache invalid.
    needs_more_pieces: bool,
}

/// A game as `offset` plus or minus the game cached at `index`.
struct Translate {
    offset: Dyadic,
    negated: bool,
    index: usize,
}

impl Thermography {
    /// A cache for temperatures and means only, which keeps just the tops of the walls.
    pub(crate) fn for_masts() -> Thermography {
        let (index, cache) = (HashMap::new(), Vec::new());
        Thermography {
            base: Base::Zero,
            index,
            cache,
            pieces: TOP_PIECES,
            needs_more_pieces: false,
        }
    }

    pub(crate) fn temperature(&mut self, g: Game, meter: &mut Meter) -> Result<Dyadic> {
        if !is_hot(g) {
            return Ok(g.as_number().map_or(Dyadic::ZERO, |x| Dyadic::new(-1, x.exponent())));
        }
        let found = self.find_mast(g, meter)?;
        Ok(self.cache[found.index].temperature())
    }

    pub(crate) fn mean(&mut self, g: Game, meter: &mut Meter) -> Result<Dyadic> {
        if !is_hot(g) {
            return Ok(g.stop(Player::Left));
        }
        let Translate { offset, negated, index } = self.find_mast(g, meter)?;
        let mean = self.cache[index].mean();
        Ok(if negated { offset - mean } else { offset + mean })
    }

    /// The whole walls, from `base` up.
    pub(crate) fn thermograph(g: Game, base: Base, meter: &mut Meter) -> Result<Thermograph> {
        let mut whole = Thermography { base, pieces: usize::MAX, ..Thermography::for_masts() };
        let Translate { offset, negated, index } = whole.find(g, meter)?;
        let mut thermograph = whole.cache.swap_remove(index);
        if negated {
            thermograph.walls.reverse();
        }
        for player in Player::BOTH {
            thermograph.walls[player as usize].shift(&signed(player, offset.clone()));
        }
        Ok(thermograph)
    }

    fn find_mast(&mut self, g: Game, meter: &mut Meter) -> Result<Translate> {
        loop {
            let found = self.find(g, meter)?;
            if !self.needs_more_pieces {
                return Ok(found);
            }
            *self = Thermography { pieces: 4 * self.pieces, ..Thermography::for_masts() };
        }
    }

    fn find(&mut self, g: Game, meter: &mut Meter) -> Result<Translate> {
        let (offset, rest) = match self.base {
            Base::Zero if is_hot(g) => g.centred(),
            Base::Zero => (g.stop(Player::Left), Game::ZERO),
            Base::MinusOne => split_integer(with_the_same_walls(g)),
        };
        for negated in [false, true] {
            if let Some(&index) = self.index.get(&if negated { -rest } else { rest }) {
                return Ok(Translate { offset, negated, index });
            }
        }
        let thermograph = with_stack(|| self.compute(rest, meter))?;
        meter.insert(&mut self.index, rest, self.cache.len())?;
        self.cache.push(thermograph);
        Ok(Translate { offset, negated: false, index: self.cache.len() - 1 })
    }

    fn compute(&mut self, g: Game, meter: &mut Meter) -> Result<Thermograph> {
        meter.advance(1)?;
        if self.base == Base::Zero && g == Game::ZERO {
            let walls = [Trajectory::vertical(), Trajectory::vertical()];
            return Ok(Thermograph { walls, temperature: Dyadic::ZERO });
        }
        if let Some(x) = g.as_number() {
            let walls = [Trajectory::of_number(&x, meter)?, Trajectory::of_number(&-&x, meter)?];
            return Ok(Thermograph { walls, temperature: Dyadic::new(-1, x.exponent()) });
        }
        let left = self.scaffold(g, Player::Left, meter)?;
        let right = self.scaffold(g, Player::Right, meter)?;
        let temperature = left.meeting(&right);
        // The scaffolds of a hot game are apart at height 0, so complete ones meet above their start.
        self.needs_more_pieces |= temperature == *left.start().max(right.start());
        let mut walls = [left, right];
        for wall in &mut walls {
            wall.add_mast(&temperature);
            wall.keep_top(self.pieces);
        }
        Ok(Thermograph { walls, temperature })
    }

    /// The best score of `player` at each tax, if made to move.
    fn scaffold(&mut self, g: Game, player: Player, meter: &mut Meter) -> Result<Trajectory> {
        let mut best: Option<Trajectory> = None;
        for option in g.raw_options(player) {
            let Translate { offset, negated, index } = self.find(option, meter)?;
            let replier = if negated { player } else { player.opponent() };
            let score =
                self.cache[index].walls[replier as usize].before_move(&signed(player, offset));
            meter.spend(score.cost())?;
            best = Some(match best {
                Some(best) => best.max(&score),
                None => score,
            });
        }
        Ok(best.expect("a game that is not a number has options for both players"))
    }
}

/// The simplest game with the thermograph of `g`, if that is a number plus ups plus a nimber.
///
/// By induction `x*n` has the walls of `x*`, and each `{x | x^n*m}` has those of `x^`.
fn with_the_same_walls(g: Game) -> Game {
    let Some(NumberUpStar { number, ups, nimber }) = g.as_number_up_star() else { return g };
    let one = BigUint::from(1u8);
    let starred = match *ups.magnitude() == BigUint::ZERO {
        true => nimber != BigUint::ZERO,
        false => *ups.magnitude() == one && nimber == one,
    };
    let ups = BigInt::from_biguint(ups.sign(), one);
    Game::from(NumberUpStar { number, ups, nimber: u8::from(starred).into() })
}
