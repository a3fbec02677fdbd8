//! A query's tree read as a literal form, in which nothing is simplified.

use std::collections::HashMap;

use cgt_games::{Form, Game, Result, with_stack};

use super::syntax::{Id, Term};
use super::{Evaluator, Value};

impl Evaluator<'_> {
    /// Braces and sums stay as they are typed. A position gives its whole tree, and a name or a call
    /// that has a game for its value gives the canonical form.
    pub fn form(&self, id: Id, known: &mut HashMap<Id, Form>) -> Result<Form> {
        if let Some(form) = known.get(&id) {
            return Ok(form.clone());
        }
        self.count_term()?;
        let form = with_stack(|| self.build(id, known))?;
        known.insert(id, form.clone());
        Ok(form)
    }

    fn build(&self, id: Id, known: &mut HashMap<Id, Form>) -> Result<Form> {
        let budget = self.budget();
        let mut form = |id: &Id| self.form(*id, known);
        match self.term(id) {
            Term::Braces(sides) => {
                let mut side = |ids: &[Id]| self.collect(ids.iter().map(&mut form));
                Form::new_within(side(&sides[0])?, side(&sides[1])?, budget)
            }
            Term::Add(g, h) => form(g)?.sum_within(&form(h)?, budget),
            Term::Negate(g) => form(g)?.neg_within(budget),
            Term::Times(count, g) => form(g)?.times_within((**count).clone(), budget),
            _ => match self.value(id)? {
                Value::Position(position) => Form::of_within(&position.sum(), budget),
                value => self.convert::<Game>(&value, id).map(Form::from),
            },
        }
    }
}
