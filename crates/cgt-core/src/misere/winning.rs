//! The questions of a user: theorems first, and then the search.

use std::any::Any;
use std::fmt::Debug;
use std::iter::once;
use std::sync::Arc;

use super::Search;
use super::fold::{count_moves, pieces};
use crate::ruleset::{AnyMove, Term};
use crate::{Error, Meter, Play, Player, Result, Ruleset, Sum};

/// The most winning moves that are listed in one part.
const MAX_LISTED: usize = 1_000_000;

/// What is known of misère play in particular rulesets. Each sum has one part in each component.
pub trait Theorems {
    /// Whether `first` wins `sum` moving first, or else a sum with that answer to search.
    fn apply(&mut self, sum: Sum, first: Player, meter: &mut Meter) -> Result<Verdict>;

    /// Moves in `part` that include those which win beside `rest`. `None` stands for all moves.
    fn candidates(
        &mut self,
        part: &Sum,
        rest: &Sum,
        player: Player,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Candidate>>>;
}

/// The result of [`Theorems::apply`].
#[derive(Debug)]
pub enum Verdict {
    /// Whether the first player wins.
    Wins(bool),
    /// This sum has the same answer.
    Search(Sum),
}

/// Legal moves of any ruleset that all win or all lose. There may be too many to list.
pub struct Candidate(Box<dyn Iterator<Item = AnyMove>>);

impl Candidate {
    /// They must have the type of the part's moves.
    pub fn new<M: Any + Debug + Send + Sync>(
        moves: impl Iterator<Item = M> + 'static,
    ) -> Candidate {
        Candidate(Box::new(moves.map(AnyMove::new)))
    }

    /// How many of its moves are used at most: one more than may be listed, or what the budget asks for.
    pub fn most_wanted(meter: &Meter) -> usize {
        meter.moves_per_value().unwrap_or(usize::MAX).min(MAX_LISTED + 1)
    }
}

impl Debug for Candidate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Candidate")
    }
}

impl<T: Theorems> Search<T> {
    /// Whether `first` wins `sum` moving first.
    pub fn wins(&mut self, sum: &Sum, first: Player, meter: &mut Meter) -> Result<bool> {
        match self.theorems.apply(Sum::from_terms(sum.terms().cloned()), first, meter)? {
            Verdict::Wins(wins) => Ok(wins),
            Verdict::Search(sum) => self.search(&sum, first, meter),
        }
    }

    /// The moves in `position` with which `player` wins `position + rest`: at most `most` in each part.
    pub fn winning_moves<P: Ruleset>(
        &mut self,
        position: &P,
        rest: &Sum,
        player: Player,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Play<P>>> {
        let sum = Sum::of(position.clone());
        let terms: Vec<Term> = sum.terms().chain(rest.terms()).cloned().collect();
        // A bare value is refused even if no move is tried.
        pieces(terms.clone(), meter)?;
        let (before, mut plays) = (Arc::new(position.clone()), Vec::new());
        for (at, term) in sum.terms().enumerate() {
            let others = Sum::from_terms(terms[..at].iter().chain(&terms[at + 1..]).cloned());
            for mv in self.moves_in(term, &others, player, most, meter)? {
                let mv = match (position as &dyn Any).downcast_ref::<Sum>() {
                    Some(sum) => AnyMove::new(sum.move_in(at, mv)),
                    None => mv,
                };
                meter.spend(64)?;
                plays.push(Play::new(Arc::clone(&before), player, mv.of::<P>().clone()));
            }
        }
        Ok(plays)
    }

    fn moves_in(
        &mut self,
        term: &Term,
        rest: &Sum,
        player: Player,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<AnyMove>> {
        let (position, mover) = term.position(player);
        let part = Sum::from_terms([term.clone()]);
        let candidates = match self.theorems.candidates(&part, rest, player, meter)? {
            Some(candidates) => candidates,
            None => {
                count_moves(&position, mover, meter)?;
                position.moves(mover).map(|mv| Candidate(Box::new(once(mv)))).collect()
            }
        };
        let mut winning = Vec::new();
        for Candidate(mut alike) in candidates {
            meter.spend(1 + rest.len() as u64)?;
            let Some(mv) = alike.next().filter(|_| winning.len() < most) else { continue };
            let after = Sum::from_terms(term.after(player, &mv)) + rest.clone();
            if !self.wins(&after, player.opponent(), meter)? {
                winning.extend(once(mv).chain(alike).take(Candidate::most_wanted(meter)));
            }
            if winning.len() > MAX_LISTED {
                return Err(Error::too_large(format_args!(
                    "a part has over {MAX_LISTED} winning moves; `Budget::moves_per_value` gives the first"
                )));
            }
        }
        winning.truncate(most);
        Ok(winning)
    }
}
