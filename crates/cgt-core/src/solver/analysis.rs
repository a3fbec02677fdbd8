//! Moves ranked by their stops, and a line of best play.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Solver, winning};
use crate::ruleset::{AnyMove, Term};
use crate::value::followers::signed;
use crate::{Dyadic, Error, Game, Meter, Play, Player, Result, Ruleset, Sum};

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

    /// The stops that the moves of `player` lead to, each with the index of the component that the
    /// move is made in: sorted, and with no pair twice.
    ///
    /// It is [`Solver::ranked_moves`] without the winners, which can be much harder to find at a stop of 0.
    ///
    /// ```
    /// use cgt_core::{Game, Player, Solver, Sum};
    ///
    /// let sum = Sum::of("+-1".parse::<Game>()?).with("+-10".parse::<Game>()?);
    /// assert_eq!(Solver::new().move_stops(&sum, Player::Left)?, [(0, (-9).into()), (1, 9.into())]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::ranked_moves`].
    pub fn move_stops(
        &mut self,
        position: &impl Ruleset,
        player: Player,
    ) -> Result<Vec<(usize, Dyadic)>> {
        let (sum, meter) = (Sum::from_position(position), &mut self.meter());
        let (components, terms): (Vec<usize>, Vec<Term>) =
            sum.numbered_terms().map(|(component, term)| (component, term.clone())).unzip();
        let mut moves = Vec::new();
        for (at, term) in terms.iter().enumerate() {
            let count = if is_impartial(term) { 1 } else { usize::MAX };
            moves.extend(
                first_moves(term, player, meter)?.into_iter().take(count).map(|mv| (at, mv)),
            );
        }
        let stop = |Candidate { at, reply, .. }| (components[at], signed(player, -reply));
        let stops = self.candidates(&terms, moves, player, meter)?.into_iter().map(stop);
        Ok(stops.collect::<BTreeSet<_>>().into_iter().collect())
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
        let mut moves = Vec::new();
        for at in 0..terms.len() {
            let listed = self.moves_to_rank(&terms, at, player, meter)?;
            moves.extend(listed.into_iter().map(|mv| (at, mv)));
        }
        let mut candidates = self.candidates(&terms, moves, player, meter)?;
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

    /// Finds the stop after each of `moves`, which come with the index of their term.
    fn candidates(
        &mut self,
        terms: &[Term],
        moves: Vec<(usize, AnyMove)>,
        player: Player,
        meter: &mut Meter,
    ) -> Result<Vec<Candidate>> {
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
        let mut moves = first_moves(&terms[at], player, meter)?;
        if moves.len() <= Solver::MAX_RANKED_MOVES {
            return Ok(moves);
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

/// The moves in `term`, up to one more than can be ranked. Only an impartial term may have so many.
fn first_moves(term: &Term, player: Player, meter: &mut Meter) -> Result<Vec<AnyMove>> {
    let ((position, mover), most) = (term.position(player), Solver::MAX_RANKED_MOVES);
    let moves = position.moves(mover).take(most + 1).map(|mv| meter.spend(64).map(|()| mv));
    let moves: Vec<AnyMove> = moves.collect::<Result<_>>()?;
    if moves.len() > most && !is_impartial(term) {
        return Err(Error::too_large(format_args!(
            "{player} has more than {most} moves in `{position:.40}`, too many to rank"
        )));
    }
    Ok(moves)
}

/// Whether `term` is impartial but for a number, so that no move in it changes a stop.
fn is_impartial(term: &Term) -> bool {
    term.centred().0.position(Player::Left).0.is_impartial()
}

fn without(terms: &[Term], at: usize) -> Vec<Term> {
    [&terms[..at], &terms[at + 1..]].concat()
}
