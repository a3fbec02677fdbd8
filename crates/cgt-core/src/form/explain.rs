//! The simplification of a form to its canonical form, step by step.

use std::fmt;

use hashbrown::HashSet;

use super::{Builder, Form};
use crate::value::followers::{MAX_CHAIN, by_sides, listed};
use crate::{Budget, Engine, Game, Player, Result, sort_structurally};

/// The most characters of one game in a printed explanation.
const WIDTH: usize = 120;

/// Every simplification that leads from a [`Form`] to its value. See [`Form::explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// One for each follower that is not canonical, after those of its options.
    pub stages: Vec<Simplification>,
    /// The value of the whole form.
    pub value: Game,
}

/// The simplification of one follower, once its options have been simplified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simplification {
    /// The follower as it was written.
    pub form: Form,
    /// The same with each option in canonical form. The steps start from here.
    pub start: Form,
    /// The options that are removed, in order.
    pub steps: Vec<Removal>,
    /// The canonical form that is left.
    pub value: Game,
}

/// The removal of one option, which keeps the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// Whose option it is.
    pub player: Player,
    /// The option that is removed.
    pub option: Game,
    /// Why its removal keeps the value.
    pub reason: RemovalReason,
}

/// Why an option is not in the canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemovalReason {
    /// The player has this other option, which is better.
    DominatedBy(Game),
    /// The opponent has this reply, which is as good for them as the game was before the move.
    /// The player's options in the reply take the place of the option.
    ReversesThrough(Game),
}

impl Form {
    /// The dominated and reversible options that are removed on the way to the canonical form.
    ///
    /// The cost is a comparison for each pair of options, and each reply, in each follower.
    ///
    /// ```
    /// use cgt_core::{Form, Game, RemovalReason};
    ///
    /// let explanation = "{0,*|1}".parse::<Form>()?.explain()?;
    /// let step = explanation.stages[0].steps[0];
    /// assert_eq!((step.option, step.reason), (Game::STAR, RemovalReason::ReversesThrough(Game::ZERO)));
    /// assert_eq!(
    ///     explanation.to_string(),
    ///     "{0,*|1}\n  Left's * reverses through 0, which leaves her no move\n  = 1/2",
    /// );
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A step would list the options of a nimber above `*100000`.
    pub fn explain(&self) -> Result<Explanation> {
        self.explain_within(&Budget::new())
    }

    /// [`Form::explain`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::explain`], or the budget is spent.
    pub fn explain_within(&self, budget: &Budget) -> Result<Explanation> {
        Builder::run(budget, |builder| {
            let followers = self.walk(builder.engine.meter(), |form| Ok(!form.is_canonical()))?;
            let literal = followers.into_iter().filter(|form| !form.is_canonical());
            let stages = literal.map(|form| stage(form, builder)).collect::<Result<_>>()?;
            Ok(Explanation { stages, value: builder.value(self)? })
        })
    }
}

fn stage(form: Form, builder: &mut Builder<'_>) -> Result<Simplification> {
    let value = builder.value(&form)?;
    let sides = by_sides(|player| form.options(player).map(|g| builder.value(&g)).collect())?;
    let as_forms = |side: &Vec<Game>| side.iter().copied().map(Form::from).collect();
    let start = builder.make(sides.each_ref().map(as_forms))?;
    let mut steps = Vec::new();
    for (player, options) in Player::BOTH.into_iter().zip(sides) {
        Side { player, value, kept: Vec::new(), steps: &mut steps, engine: builder.engine }
            .simplify(options)?;
    }
    Ok(Simplification { form, start, steps, value })
}

/// One player's options in a game whose value is known.
struct Side<'a> {
    player: Player,
    value: Game,
    /// No one of them dominates another.
    kept: Vec<Game>,
    steps: &'a mut Vec<Removal>,
    engine: &'a mut Engine,
}

impl Side<'_> {
    fn simplify(&mut self, options: Vec<Game>) -> Result<()> {
        self.insert(options)?;
        // Whether an option reverses depends only on it and on the value, so each is tried once.
        let mut stays: HashSet<Game> =
            self.value.raw_options(self.player).take(MAX_CHAIN as usize).collect();
        while let Some(index) = self.kept.iter().position(|option| !stays.contains(option)) {
            self.engine.meter().spend(index as u64)?;
            let option = self.kept[index];
            let Some(reply) = self.reversal(option)? else {
                stays.insert(option);
                continue;
            };
            self.kept.remove(index);
            self.record(option, RemovalReason::ReversesThrough(reply));
            self.insert(listed(reply, self.player)?)?;
        }
        Ok(())
    }

    /// Adds `options`, and removes those that are then dominated.
    fn insert(&mut self, mut options: Vec<Game>) -> Result<()> {
        sort_structurally(&mut options);
        options.dedup();
        'options: for option in options {
            for index in (0..self.kept.len()).rev() {
                let other = self.kept[index];
                if self.no_better(option, other)? {
                    if option != other {
                        self.record(option, RemovalReason::DominatedBy(other));
                    }
                    continue 'options;
                }
                if self.no_better(other, option)? {
                    self.kept.remove(index);
                    self.record(other, RemovalReason::DominatedBy(option));
                }
            }
            self.kept.push(option);
        }
        Ok(())
    }

    fn reversal(&mut self, option: Game) -> Result<Option<Game>> {
        let opponent = self.player.opponent();
        for reply in option.options(opponent).take(MAX_CHAIN as usize) {
            if self.no_better(reply, self.value)? {
                return Ok(Some(reply));
            }
        }
        // That there is none is known only if those were all the replies.
        listed(option, opponent).map(|_| None)
    }

    fn no_better(&mut self, g: Game, h: Game) -> Result<bool> {
        self.engine.meter().spend(1)?;
        self.engine.le(g.seen_by(self.player), h.seen_by(self.player))
    }

    fn record(&mut self, option: Game, reason: RemovalReason) {
        self.steps.push(Removal { player: self.player, option, reason });
    }
}

/// The stages, or that there are none. Games of more than 120 characters are cut short.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((last, earlier)) = self.stages.split_last() else {
            return write!(f, "{:.WIDTH$} is in canonical form", Form::from(self.value));
        };
        earlier.iter().try_for_each(|stage| writeln!(f, "{stage}"))?;
        write!(f, "{last}")
    }
}

impl fmt::Display for Simplification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:.WIDTH$}", self.form)?;
        if self.start != self.form && !self.steps.is_empty() {
            writeln!(f, "  = {:.WIDTH$}, with its options simplified", self.start)?;
        }
        self.steps.iter().try_for_each(|step| writeln!(f, "  {step}"))?;
        write!(f, "  = {:.WIDTH$}", Form::from(self.value))?;
        if self.steps.is_empty() {
            f.write_str(", with its options simplified")?;
        }
        Ok(())
    }
}

impl fmt::Display for Removal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// The most options of a reply that are written out.
        const SHOWN: usize = 8;
        write!(f, "{}'s {:.WIDTH$} ", self.player, Form::from(self.option))?;
        let reply = match self.reason {
            RemovalReason::DominatedBy(g) => {
                return write!(f, "is dominated by {:.WIDTH$}", Form::from(g));
            }
            RemovalReason::ReversesThrough(reply) => reply,
        };
        let them = self.player.pick("her", "him");
        write!(f, "reverses through {:.WIDTH$}, which leaves {them} ", Form::from(reply))?;
        let mut options = reply.options(self.player).map(Form::from);
        let Some(first) = options.next() else { return f.write_str("no move") };
        write!(f, "{first:.WIDTH$}")?;
        options.by_ref().take(SHOWN - 1).try_for_each(|option| write!(f, ", {option:.WIDTH$}"))?;
        f.write_str(if options.next().is_some() { ", …" } else { "" })
    }
}
