//! Sampling a claimed Grundy function against the two facts that characterise it.

use std::collections::HashMap;
use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

use cgt_core::{Budget, Error, Meter, Result};

use crate::{Dice, Ordinal, TransfiniteRuleset};

/// How many positions of one value are kept, to be tried as options of each other.
const POSITIONS_PER_VALUE: usize = 32;
/// How many values are kept before the cache is cleared.
const VALUES: usize = 1 << 12;

/// A counterexample to what a [`TransfiniteRuleset`] claims.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TransfiniteFault<P> {
    /// A legal move keeps the value.
    #[non_exhaustive]
    ValueKept {
        /// Where the move starts.
        position: P,
        /// Where it ends.
        option: P,
        /// The value claimed for both.
        value: Ordinal,
    },
    /// The ruleset gives no option with a value that is less than the position's.
    #[non_exhaustive]
    ValueMissed {
        /// Where the move should start.
        position: P,
        /// The smaller value.
        value: Ordinal,
        /// The option of another value that it gave, if any.
        option: Option<P>,
    },
    /// The ruleset gives an option that its own rules do not allow.
    #[non_exhaustive]
    IllegalOption {
        /// Where the move starts.
        position: P,
        /// Where it ends.
        option: P,
    },
    /// `random_option` finds no move, though there is one. The check would have nothing to sample.
    #[non_exhaustive]
    NoRandomOption {
        /// The position that has a move.
        position: P,
    },
}

impl<P: fmt::Debug> fmt::Display for TransfiniteFault<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ValueKept { position, option, value } => {
                write!(f, "the move from {position:?} to {option:?} keeps the value {value}")
            }
            Self::ValueMissed { position, value, option } => {
                write!(f, "{position:?} gives no option of the smaller value {value}")?;
                option.iter().try_for_each(|option| write!(f, ": {option:?} has another"))
            }
            Self::IllegalOption { position, option } => {
                write!(f, "the move from {position:?} to {option:?} is not legal")
            }
            Self::NoRandomOption { position } => {
                write!(f, "{position:?} has a move, but no random option")
            }
        }
    }
}

/// Looks for a counterexample to a ruleset's Grundy values, in `samples` positions of random plays
/// from `starts`.
///
/// At each position it checks that a random move changes the value, that no move joins it to an
/// earlier position of the same value, and that a random smaller value is reached by a legal move.
///
/// `None` is evidence and **no proof**: infinitely many positions and moves were not tried. Nor is
/// it checked that every play ends. [`TransfiniteRuleset`] has an example.
///
/// # Errors
/// There is no start, or the ruleset returns an error.
pub fn check_transfinite<P: TransfiniteRuleset>(
    starts: &[P],
    samples: u64,
    seed: u64,
) -> Result<Option<TransfiniteFault<P>>> {
    check_transfinite_within(starts, samples, seed, &Budget::new())
}

/// [`check_transfinite`] under a budget.
///
/// # Errors
/// Those of [`check_transfinite`], or the budget is spent.
pub fn check_transfinite_within<P: TransfiniteRuleset>(
    starts: &[P],
    samples: u64,
    seed: u64,
    budget: &Budget,
) -> Result<Option<TransfiniteFault<P>>> {
    if starts.is_empty() {
        return Err(Error::invalid("the check needs at least one position to start from"));
    }
    let mut meter = Meter::new(budget, "positions").with_total(samples);
    let mut sampler =
        Sampler { dice: Dice::new(seed), seen: HashMap::new(), budget: meter.budget().clone() };
    let (mut starts, mut next) = (starts.iter().cycle().cloned(), None);
    for _ in 0..samples {
        let Some(position) = next.or_else(|| starts.next()) else { break };
        match sampler.sample(position)? {
            Break(fault) => return Ok(Some(fault)),
            Continue(option) => next = option,
        }
        meter.advance(1)?;
        meter.check()?;
    }
    Ok(None)
}

struct Sampler<P> {
    dice: Dice,
    seen: HashMap<Ordinal, Vec<P>>,
    budget: Budget,
}

impl<P: TransfiniteRuleset> Sampler<P> {
    /// A fault, or else the option that play continues from, unless the game is over.
    fn sample(&mut self, position: P) -> Result<ControlFlow<TransfiniteFault<P>, Option<P>>> {
        use TransfiniteFault::{IllegalOption, NoRandomOption, ValueKept, ValueMissed};

        let value = position.grundy_value_within(&self.budget)?;
        let random = position.random_option(&mut self.dice);
        let smaller = self.dice.ordinal_below(&value);
        let targeted = match &smaller {
            Some(smaller) => position.option_with_value_within(smaller, &self.budget)?,
            None => None,
        };
        let value_of = |option: &Option<P>| {
            option.as_ref().map(|option| option.grundy_value_within(&self.budget)).transpose()
        };
        let (random_value, targeted_value) = (value_of(&random)?, value_of(&targeted)?);

        let illegal = random.iter().chain(&targeted).find(|option| !position.has_option(option));
        let fault = match (illegal.cloned(), smaller, random.clone()) {
            (Some(option), ..) => IllegalOption { position, option },
            (_, Some(value), _) if targeted_value.as_ref() != Some(&value) => {
                ValueMissed { position, value, option: targeted }
            }
            (_, Some(_), None) => NoRandomOption { position },
            (.., Some(option)) if random_value.as_ref() == Some(&value) => {
                ValueKept { position, option, value }
            }
            _ => match self.move_within_value(position, &value) {
                Some((position, option)) => ValueKept { position, option, value },
                None => {
                    return Ok(Continue(self.dice.choose(random.into_iter().chain(targeted))));
                }
            },
        };
        Ok(Break(fault))
    }

    /// A move between `position` and an earlier one of its value. Among infinitely many moves, a
    /// random one would hardly ever hit that value.
    fn move_within_value(&mut self, position: P, value: &Ordinal) -> Option<(P, P)> {
        if self.seen.len() == VALUES {
            self.seen.clear();
        }
        let peers = self.seen.entry(value.clone()).or_default();
        if peers.contains(&position) {
            return None;
        }
        let found = peers
            .iter()
            .flat_map(|peer| [(peer, &position), (&position, peer)])
            .find(|(a, b)| a.has_option(b))
            .map(|(a, b)| (a.clone(), b.clone()));
        if peers.len() == POSITIONS_PER_VALUE {
            peers.swap_remove(self.dice.index(POSITIONS_PER_VALUE)?);
        }
        peers.push(position);
        found
    }
}
