//! The form of a position, and a form as a position.

use super::{Builder, Form};
use crate::ruleset::{AnyPosition, Term};
use crate::value::followers::{MAX_CHAIN, by_sides, make_room};
use crate::{
    Budget, Error, ErrorKind, Game, Meter, Outcome, Parts, Player, Result, Ruleset, Sum, with_stack,
};

impl Form {
    /// The game tree of a position, by its plain rules: no optional hook is used. Moves that lead
    /// to isomorphic trees count as one. It visits every position that can be reached.
    ///
    /// ```
    /// use cgt_core::{Form, Game, Sum};
    ///
    /// let position = Sum::of(Game::ONE).with(-Game::ONE);
    /// assert_eq!(Form::of(&position)?.to_string(), "{-1|1}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A position repeats, or gives one player more than 100,000 moves; or those of [`Form::sum`].
    pub fn of(position: &impl Ruleset) -> Result<Form> {
        Form::of_within(position, &Budget::new())
    }

    /// [`Form::of`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::of`], or the budget is spent.
    pub fn of_within(position: &impl Ruleset, budget: &Budget) -> Result<Form> {
        Form::of_sum(&Sum::of(position.clone()), budget)
    }

    fn of_sum(sum: &Sum, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| builder.unfold_sum(sum))
    }
}

impl Builder<'_> {
    fn unfold_sum(&mut self, sum: &Sum) -> Result<Form> {
        sum.terms().try_fold(Form::ZERO, |total, term| {
            let form = match term {
                Term::Value(value) => Form::from(*value),
                Term::Position(position, Player::Left) => self.unfold(position)?,
                Term::Position(position, Player::Right) => {
                    let form = self.unfold(position)?;
                    self.negative(&form)?
                }
            };
            self.sum(&total, &form)
        })
    }

    fn unfold(&mut self, position: &AnyPosition) -> Result<Form> {
        self.engine.meter().spend(1)?;
        if let Some(form) = position.get::<Form>() {
            return Ok(form.clone());
        }
        if let Some(known) = self.memos.positions.get(position) {
            return known.clone().ok_or_else(|| {
                let cause = format!("the position {position:?} can follow itself");
                Error::new(ErrorKind::Loopy, cause).with_note("its game tree has no end")
            });
        }
        self.engine.meter().advance(1)?;
        make_room(&mut self.memos.positions, self.engine.meter())?.insert(position.clone(), None);
        let sides = by_sides(|player| with_stack(|| self.unfold_moves(position, player)))?;
        let form = self.make(sides)?;
        self.memos.positions.insert(position.clone(), Some(form.clone()));
        Ok(form)
    }

    fn unfold_moves(&mut self, position: &AnyPosition, player: Player) -> Result<Vec<Form>> {
        let moves: Vec<_> = position.moves(player).take(MAX_CHAIN as usize + 1).collect();
        self.engine.meter().spend(moves.len() as u64)?;
        if moves.len() > MAX_CHAIN as usize {
            let cause = format!("{player} has more than {MAX_CHAIN} moves, too many for a form");
            return Err(Error::too_large(cause));
        }
        let option = |mv| {
            let mut parts = Parts::new();
            position.play(player, mv, &mut parts);
            let others = self.unfold_sum(parts.others())?;
            parts.positions().iter().try_fold(others, |total, part| {
                let form = self.unfold(part)?;
                self.sum(&total, &form)
            })
        };
        moves.iter().map(option).collect()
    }
}

/// A form plays as it is written. A move is the option that it leads to.
impl Ruleset for Form {
    type Move = Form;

    const IS_SPECIALIZED: bool = false;

    fn moves(&self, player: Player) -> impl Iterator<Item = Form> {
        self.options(player)
    }

    fn play(&self, _: Player, option: &Form, parts: &mut Parts<Form>) {
        parts.push(option.clone());
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        self.value_within(meter.budget()).map(Some)
    }

    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        Ok(Some(Form::outcome(self)))
    }
}
