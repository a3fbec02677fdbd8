//! The moves and hooks of a sum.

use super::{Sum, SumMove, Term};
use crate::ruleset::{AnyPosition, Parts, Presentation, Ruleset};
use crate::{Game, Meter, Outcome, Player, Result, Symmetry};

impl Sum {
    fn split_by(mut self, split: fn(AnyPosition, &mut Parts<AnyPosition>), parts: &mut Parts<Sum>) {
        if let [(_, Term::Position(position, left))] = &self.terms[..] {
            let mut pieces = Parts::new();
            split(position.clone(), &mut pieces);
            pieces.others.drain().for_each(|term| parts.others.push_term(term.seen_by(*left)));
            for piece in pieces.positions {
                parts.push(Sum::from_terms([Term::Position(piece, *left)]));
            }
        } else {
            self.drain().for_each(|term| parts.others.push_term(term));
        }
    }

    fn normalize_by(&mut self, normalize: fn(&mut AnyPosition) -> Symmetry) -> Symmetry {
        match &mut self.terms[..] {
            [(_, Term::Position(position, _))] => normalize(position),
            _ => Symmetry::Same,
        }
    }

    fn listed(&self, player: Player, sensible: bool) -> impl Iterator<Item = SumMove> {
        let moves = move |(at, term)| {
            Term::moves(term, player, sensible).map(move |mv| self.move_in(at, mv))
        };
        self.terms().enumerate().flat_map(moves)
    }
}

/// A sum of one position has that position's hooks.
impl Ruleset for Sum {
    type Move = SumMove;
    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = SumMove> {
        self.listed(player, false)
    }

    fn play(&self, player: Player, mv: &SumMove, parts: &mut Parts<Sum>) {
        let (mut sum, at) = (self.clone(), self.index_of(mv));
        let after = self.terms[at].1.after(player, &mv.mv);
        sum.terms.splice(at..=at, after.into_iter().map(|term| (mv.component, term)));
        parts.push(sum);
    }

    fn presentation() -> Presentation<Sum> {
        Presentation::full()
    }

    fn allows_move(&self, player: Player, mv: &SumMove, meter: &mut Meter) -> Result<bool> {
        let Some((_, term)) = self.terms_of(mv.component).get(mv.part) else { return Ok(false) };
        let (position, mover) = term.position(player);
        position.allows_move(mover, &mv.mv, meter)
    }

    fn split_tree(self, parts: &mut Parts<Sum>) {
        self.split_by(AnyPosition::split_tree, parts);
    }

    fn normalize_tree(&mut self) -> Symmetry {
        self.normalize_by(AnyPosition::normalize_tree)
    }

    fn split(self, parts: &mut Parts<Sum>) {
        self.split_by(AnyPosition::split, parts);
    }

    fn normalize(&mut self) -> Symmetry {
        self.normalize_by(AnyPosition::normalize)
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        Ok(position.closed_form(meter)?.map(|value| value.seen_by(left)))
    }

    fn known_outcome(&self, meter: &mut Meter) -> Result<Option<Outcome>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        let wins = |outcome: Outcome, first: Player| outcome.winner(first) == first;
        let seen = |outcome| {
            Outcome::from_first_moves(wins(outcome, left), wins(outcome, left.opponent()))
        };
        Ok(position.known_outcome(meter)?.map(seen))
    }

    fn is_impartial(&self) -> bool {
        self.positions().all(|(position, _)| position.is_impartial())
    }

    fn sensible_moves(&self, player: Player) -> impl Iterator<Item = SumMove> {
        self.listed(player, true)
    }

    fn rank(&self, player: Player, mv: &SumMove) -> i32 {
        let (position, player) = self.terms[self.index_of(mv)].1.position(player);
        position.rank(player, &mv.mv)
    }

    fn bound(&self, player: Player) -> Option<Game> {
        let (position, left) = self.lone()?;
        position.bound(player.seen_by(left)).map(|bound| bound.seen_by(left))
    }

    fn bound_beside(&self, player: Player, first: Player, lead: i32) -> Option<Game> {
        let (position, left) = self.lone()?;
        let bound = position.bound_beside(player.seen_by(left), first.seen_by(left), lead);
        bound.map(|bound| bound.seen_by(left))
    }

    fn is_small(&self) -> bool {
        self.positions().all(|(position, _)| position.is_small())
    }

    fn moves_to(
        &self,
        player: Player,
        target: Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<SumMove>>> {
        let Some((position, left)) = self.lone() else { return Ok(None) };
        let moves = position.moves_to(player.seen_by(left), target, meter)?;
        Ok(moves.map(|moves| moves.into_iter().map(|mv| self.move_in(0, mv)).collect()))
    }
}
