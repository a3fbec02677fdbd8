//! Best moves, a line of best play, and the regions of a position.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Solver, winning};
use crate::ruleset::{AnyMove, Term};
use crate::theory::Thermography;
use crate::value::followers::signed;
use crate::{Dyadic, Error, Game, Meter, Parts, Play, Player, Result, Ruleset, Sum};

/// How many winning moves stand for those of an impartial component that has too many to rank.
const FEW_WINNING: usize = 20;

/// A legal move, with the stop that it leads to. See [`Solver::ranked_moves`].
#[derive(Clone, Debug)]
pub struct RankedMove<P: Ruleset> {
    play: Play<P>,
    stop: Dyadic,
    wins: bool,
}

impl<P: Ruleset> RankedMove<P> {
    /// The move, and the positions before and after it.
    pub fn play(&self) -> &Play<P> {
        &self.play
    }

    /// The stop of the whole position after the move, with the opponent to move.
    pub fn stop(&self) -> &Dyadic {
        &self.stop
    }

    /// Whether the move wins. The sign of the stop says so, unless the stop is 0.
    pub fn wins(&self) -> bool {
        self.wins
    }
}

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

    /// The region as a position by itself.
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

/// A move in the term at `at`, and the Left stop of the negative of what it leaves, as the mover sees it.
struct Candidate {
    at: usize,
    mv: AnyMove,
    reply: Dyadic,
}

impl Solver {
    /// The most moves in one component that [`Solver::ranked_moves`] lists.
    pub const MAX_RANKED_MOVES: usize = 10_000;

    /// All moves of `player`, best first: by the stop that they lead to, and then those that win.
    /// Equally good moves are in the order of [`Ruleset::moves`].
    ///
    /// All moves in an impartial component lead to the same stop. If they are more than
    /// [`Solver::MAX_RANKED_MOVES`], at most 20 winning ones are listed, and the first move if it loses.
    ///
    /// ```
    /// use cgt_core::{Game, Player, Solver, Sum};
    ///
    /// let sum = Sum::of("+-1".parse::<Game>()?).with("+-10".parse::<Game>()?).with(Game::from(-20));
    /// let moves = Solver::new().ranked_moves(&sum, Player::Left)?;
    /// assert_eq!(moves[0].play().mv().component(), 1);
    /// assert_eq!((moves[0].stop().to_string(), moves[0].wins()), ("-11".into(), false));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Cost
    /// One [`Solver::stop`] for each move, with the tables shared. So each region is evaluated, and
    /// on one large board [`Solver::winning_moves`] reaches much further.
    ///
    /// # Errors
    /// As [`Solver::value`], or a partizan component has more than [`Solver::MAX_RANKED_MOVES`] moves.
    pub fn ranked_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
    ) -> Result<Vec<RankedMove<P>>> {
        self.best_moves(position, player, usize::MAX, &mut self.meter())
    }

    /// A line of best play from `position`, with `first` to move: the best of the
    /// [ranked moves](Solver::ranked_moves) at each turn.
    ///
    /// It ends when the player to move has no move, when only bare numbers are left, or after
    /// `max_moves` moves. Each move is made in the [`Sum`] that the last one left.
    ///
    /// ```
    /// use cgt_core::{Game, Player, Solver, Sum};
    ///
    /// let sum = Sum::of("+-1".parse::<Game>()?).with("{5|3||0}".parse::<Game>()?);
    /// let line = Solver::new().best_line(&sum, Player::Right, 100)?;
    /// let sums: Vec<String> = line.iter().map(|best| best.play().to_sum().to_string()).collect();
    /// assert_eq!(sums, ["+-1 + 0", "1 + 0"]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::ranked_moves`].
    pub fn best_line(
        &mut self,
        position: &impl Ruleset,
        first: Player,
        max_moves: usize,
    ) -> Result<Vec<RankedMove<Sum>>> {
        let (mut sum, mut player) = (Sum::from_position(position), first);
        let (mut line, mut meter) = (Vec::new(), self.meter());
        let is_number = |term: &Term| matches!(term, Term::Value(value) if value.is_number());
        while line.len() < max_moves && !sum.terms().all(is_number) {
            let Some(best) = self.best_moves(&sum, player, 1, &mut meter)?.pop() else { break };
            (sum, player) = (best.play.after().positions()[0].clone(), player.opponent());
            line.push(best);
        }
        Ok(line)
    }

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
            self.threads.run(&meter, super::Goal::Winner, &|w| w.reduce_all([term.clone()]))?;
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

    /// The first `count` of the ranked moves.
    fn best_moves<P: Ruleset>(
        &mut self,
        position: &P,
        player: Player,
        count: usize,
        meter: &mut Meter,
    ) -> Result<Vec<RankedMove<P>>> {
        let (sum, before) = (Sum::of(position.clone()), Arc::new(position.clone()));
        let terms: Vec<Term> = sum.terms().cloned().collect();
        let mut candidates = self.candidates(&terms, player, meter)?;
        candidates.sort_by(|a, b| a.reply.cmp(&b.reply));
        let mut ranked = Vec::new();
        for equals in candidates.chunk_by(|a, b| a.reply == b.reply) {
            let (start, reply) = (ranked.len(), &equals[0].reply);
            for Candidate { at, mv, .. } in equals {
                meter.spend(terms.len() as u64)?;
                let wins = match reply.cmp(&Dyadic::ZERO) {
                    std::cmp::Ordering::Equal => winning::wins_with(
                        self,
                        &terms[*at],
                        mv,
                        &without(&terms, *at),
                        player,
                        meter,
                    )?,
                    sign => sign.is_lt(),
                };
                ranked.push((*at, mv, signed(player, -reply), wins));
            }
            ranked[start..].sort_by_key(|&(.., wins)| Reverse(wins));
            if ranked.len() >= count {
                break;
            }
        }
        let with_play = |(at, mv, stop, wins): (usize, &AnyMove, Dyadic, bool)| {
            meter.spend(64 + terms.len() as u64)?;
            Ok(RankedMove { play: winning::play_in(&before, at, mv.clone(), player), stop, wins })
        };
        ranked.into_iter().take(count).map(with_play).collect()
    }

    /// The moves to rank, in their own order.
    fn candidates(
        &mut self,
        terms: &[Term],
        player: Player,
        meter: &mut Meter,
    ) -> Result<Vec<Candidate>> {
        let mut moves = Vec::new();
        for at in 0..terms.len() {
            let listed = self.moves_to_rank(terms, at, player, meter)?;
            moves.extend(listed.into_iter().map(|mv| (at, mv)));
        }
        let mut replier_values = |terms: Vec<Term>| {
            meter.advance(1)?;
            let values = self.partizan_values(&terms, meter)?;
            Ok(values.into_iter().map(|value| value.seen_by(player.opponent())).collect())
        };
        // The value of a term is needed only beside a move in another.
        let is_needed = |at: usize| moves.iter().any(|mv| mv.0 != at);
        let before = terms.iter().enumerate().map(|(at, term)| {
            replier_values(is_needed(at).then(|| term.clone()).into_iter().collect())
        });
        let before: Vec<Vec<Game>> = before.collect::<Result<_>>()?;
        let after = moves.iter().map(|(at, mv)| replier_values(terms[*at].after(player, mv)));
        let after: Vec<Vec<Game>> = after.collect::<Result<_>>()?;
        let values = |index: usize| {
            let at = moves[index].0;
            before[..at]
                .iter()
                .chain([&after[index]])
                .chain(&before[at + 1..])
                .flatten()
                .copied()
                .collect()
        };
        let replies = self.left_stops(moves.len(), &values, meter)?;
        Ok(moves
            .into_iter()
            .zip(replies)
            .map(|((at, mv), reply)| Candidate { at, mv, reply })
            .collect())
    }

    fn moves_to_rank(
        &mut self,
        terms: &[Term],
        at: usize,
        player: Player,
        meter: &mut Meter,
    ) -> Result<Vec<AnyMove>> {
        let ((position, mover), mut moves) = (terms[at].position(player), Vec::new());
        for mv in position.moves(mover).take(Solver::MAX_RANKED_MOVES + 1) {
            meter.spend(64)?;
            moves.push(mv);
        }
        if moves.len() <= Solver::MAX_RANKED_MOVES {
            return Ok(moves);
        }
        if !terms[at].centred().0.position(player).0.is_impartial() {
            let most = Solver::MAX_RANKED_MOVES;
            return Err(Error::too_large(format_args!(
                "{player} has more than {most} moves in `{position:.40}`, too many to rank"
            )));
        }
        moves.truncate(1);
        let beside = without(terms, at);
        if winning::wins_with(self, &terms[at], &moves[0], &beside, player, meter)? {
            moves.clear();
        }
        let count = meter.moves_per_value().map_or(FEW_WINNING, |count| count.min(FEW_WINNING));
        let meter = &mut Meter::new(&meter.budget().clone().moves_per_value(count), "positions");
        moves.extend(winning::moves_in(self, &terms[at], &beside, player, FEW_WINNING, meter)?);
        Ok(moves)
    }
}

fn without(terms: &[Term], at: usize) -> Vec<Term> {
    [&terms[..at], &terms[at + 1..]].concat()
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
        let mut parts = Parts::new();
        position.split(&mut parts);
        pieces.extend(parts.positions.into_iter().map(|piece| Term::Position(piece, left)));
        let start = pending.len();
        pending.extend(parts.others.drain().map(|other| other.seen_by(left)));
        pending[start..].reverse();
    }
    Ok(pieces)
}
