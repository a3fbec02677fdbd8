//! The form of a position, and a form as a position.

use hashbrown::HashMap;

use super::play::find;
use super::{AnyPosition, Presentation, Term};
use crate::form::tree::GameTree;
use crate::form::{Builder, Form};
use crate::value::followers::{MAX_CHAIN, by_sides};
use crate::{
    Budget, Error, ErrorKind, Game, Meter, Outcome, Parts, Player, Result, Ruleset, Sum, with_stack,
};

impl Form {
    /// The game tree of a position, from `moves` and `play` alone: no optional hook is used. Moves that lead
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
        Builder::run(budget, |builder| {
            let mut trees = GameTrees { builder, forms: HashMap::new() };
            let form = trees.of_sum(&Sum::of(position.clone()));
            trees.builder.memos.positions = Some((trees.forms.len(), Box::new(trees.forms)));
            form
        })
    }
}

struct GameTrees<'a, 'e> {
    builder: &'a mut Builder<'e>,
    /// `None` for the positions on the current line of play.
    forms: HashMap<AnyPosition, Option<Form>>,
}

impl GameTrees<'_, '_> {
    fn of_sum(&mut self, sum: &Sum) -> Result<Form> {
        sum.terms().try_fold(Form::ZERO, |total, term| {
            let form = match term {
                Term::Value(value) => Form::from(*value),
                Term::Position(position, Player::Left) => self.of_position(position)?,
                Term::Position(position, Player::Right) => {
                    let form = self.of_position(position)?;
                    self.builder.negative(&form)?
                }
            };
            self.builder.sum(&total, &form)
        })
    }

    fn of_position(&mut self, position: &AnyPosition) -> Result<Form> {
        self.builder.engine.meter().spend(1)?;
        if let Some(form) = position.get::<Form>() {
            return Ok(form.clone());
        }
        if let Some(tree) = position.get::<GameTree>() {
            return tree.build_form(self.builder, &mut HashMap::new());
        }
        if let Some(known) = self.forms.get(position) {
            return known.clone().ok_or_else(|| {
                let cause = format!("the position {position:?} can follow itself");
                Error::new(ErrorKind::Loopy, cause).with_note("its game tree has no end")
            });
        }
        self.builder.engine.meter().advance(1)?;
        self.builder.engine.meter().insert(&mut self.forms, position.clone(), None)?;
        let sides = by_sides(|player| with_stack(|| self.options(position, player)))?;
        let form = self.builder.make(sides)?;
        self.forms.insert(position.clone(), Some(form.clone()));
        Ok(form)
    }

    fn options(&mut self, position: &AnyPosition, player: Player) -> Result<Vec<Form>> {
        let moves: Vec<_> = position.moves(player).take(MAX_CHAIN as usize + 1).collect();
        self.builder.engine.meter().spend(moves.len() as u64)?;
        if moves.len() > MAX_CHAIN as usize {
            let cause = format!("{player} has more than {MAX_CHAIN} moves, too many for a form");
            return Err(Error::too_large(cause));
        }
        let option = |mv| {
            let mut parts = Parts::new();
            position.play(player, mv, &mut parts);
            let others = self.of_sum(parts.others())?;
            parts.positions().iter().try_fold(others, |total, part| {
                let form = self.of_position(part)?;
                self.builder.sum(&total, &form)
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

    fn presentation() -> Presentation<Form> {
        Presentation::debug().with_text()
    }

    fn allows_move(&self, player: Player, option: &Form, meter: &mut Meter) -> Result<bool> {
        Ok(find(self.options(player), |other| other == option, meter)?.is_some())
    }

    fn closed_form(&self, meter: &mut Meter) -> Result<Option<Game>> {
        self.value_within(meter.budget()).map(Some)
    }

    fn known_outcome(&self, _: &mut Meter) -> Result<Option<Outcome>> {
        Ok(Some(Form::outcome(self)))
    }
}
