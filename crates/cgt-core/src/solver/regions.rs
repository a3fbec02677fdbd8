//! The independent regions of a position, each with its value, mean and temperature.

use super::Solver;
use super::schedule::Goal;
use crate::ruleset::Term;
use crate::theory::Thermography;
use crate::{Dyadic, Game, Meter, Parts, Result, Ruleset, Sum};

/// An independent part of a position. See [`Solver::regions`].
#[derive(Clone, Debug)]
pub struct Region {
    component: usize,
    position: Sum,
    value: Game,
    mean: Dyadic,
    temperature: Dyadic,
}

impl Region {
    /// The index of the component of a [`Sum`] that it lies in, and 0 in any other position.
    pub fn component(&self) -> usize {
        self.component
    }

    /// The region as a position by itself, to print, draw or solve. It may be of a private type
    /// that its ruleset splits into, which [`Sum::get`] does not give back.
    pub fn position(&self) -> &Sum {
        &self.position
    }

    /// Its value.
    pub fn value(&self) -> Game {
        self.value
    }

    /// The [mean](Game::mean) of its value.
    pub fn mean(&self) -> &Dyadic {
        &self.mean
    }

    /// The [temperature](Game::temperature) of its value.
    pub fn temperature(&self) -> &Dyadic {
        &self.temperature
    }
}

impl Solver {
    /// The independent regions of `position` that [`Ruleset::split`] finds, each with its value, mean
    /// and temperature. Their values add up to that of the position.
    ///
    /// ```
    /// use cgt_core::{Game, Solver, Sum};
    ///
    /// let regions = Solver::new().regions(&Sum::of(Game::UP).with("{4|1}".parse::<Game>()?))?;
    /// assert_eq!(format!("{} {}", regions[1].mean(), regions[1].temperature()), "5/2 3/2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::value`].
    pub fn regions(&mut self, position: &impl Ruleset) -> Result<Vec<Region>> {
        let (sum, mut meter) = (Sum::from_position(position), self.meter());
        let (mut regions, mut thermography) = (Vec::new(), Thermography::for_masts());
        for (component, term) in sum.numbered_terms() {
            // This would report a loop among the splits, which `split_fully` would follow for ever.
            self.threads.run(&meter, Goal::Winner, &|w| w.reduce_all([term.clone()]))?;
            for term in split_fully(term.clone(), &mut meter)? {
                let position = Sum::from_terms([term]);
                let value = self.value_of(&position, &meter)?;
                let mean = thermography.mean(value, &mut meter)?;
                let temperature = thermography.temperature(value, &mut meter)?;
                regions.push(Region { component, position, value, mean, temperature });
            }
        }
        Ok(regions)
    }
}

/// The pieces that `term` splits into. Those of another type are split again.
fn split_fully(term: Term, meter: &mut Meter) -> Result<Vec<Term>> {
    let (mut pieces, mut pending) = (Vec::new(), vec![term]);
    while let Some(term) = pending.pop() {
        meter.spend(64)?;
        let Term::Position(position, left) = term else {
            pieces.push(term);
            continue;
        };
        if let Some(regions) = position.shown_regions() {
            pieces.extend(regions.into_iter().map(|region| Term::Position(region, left)));
            continue;
        }
        let mut parts = Parts::new();
        position.split(&mut parts);
        pieces.extend(parts.positions.into_iter().map(|piece| Term::Position(piece, left)));
        let start = pending.len();
        let others = parts
            .others
            .drain()
            .filter(|other| !matches!(other, Term::Value(g) if *g == Game::ZERO));
        pending.extend(others.map(|other| other.seen_by(left)));
        pending[start..].reverse();
    }
    Ok(pieces)
}
