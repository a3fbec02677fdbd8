//! Sums of transfinite games of different rulesets.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use cgt_core::{Budget, Error, Meter, Result};

use crate::{Dice, Ordinal, TransfiniteRuleset};

/// Positions of any transfinite rulesets, played side by side: a move is a move in one of them.
///
/// Its Grundy value is the nim sum of theirs. `==` means equal components in the same order. It
/// prints as the `Debug` text of the components, joined by `+`.
#[derive(Clone, Default)]
pub struct TransfiniteSum {
    components: Vec<Shared>,
}

impl TransfiniteSum {
    /// The sum of no games, which the player to move loses.
    pub fn new() -> TransfiniteSum {
        TransfiniteSum::default()
    }

    /// Adds a component. Another sum adds each of its own.
    pub fn push(&mut self, position: impl TransfiniteRuleset) {
        match (&position as &dyn Any).downcast_ref::<TransfiniteSum>() {
            Some(sum) => self.components.extend_from_slice(&sum.components),
            None => self.components.push(Arc::new(position)),
        }
    }

    /// [`TransfiniteSum::push`], for chaining.
    #[must_use]
    pub fn with(mut self, position: impl TransfiniteRuleset) -> TransfiniteSum {
        self.push(position);
        self
    }

    /// The number of components.
    pub fn len(&self) -> usize {
        self.components.len()
    }

    /// Whether it has no component.
    pub fn is_empty(&self) -> bool {
        self.components.is_empty()
    }

    /// The component with this index, if it is a `P`.
    pub fn get<P: TransfiniteRuleset>(&self, index: usize) -> Option<&P> {
        downcast(&**self.components.get(index)?)
    }

    /// The sum after the move from the component with this index to `option`.
    ///
    /// # Errors
    /// There is no such component, or it has no such option.
    pub fn play(&self, index: usize, option: impl TransfiniteRuleset) -> Result<TransfiniteSum> {
        match self.components.get(index) {
            Some(before) if before.leads_to(&option) => Ok(self.replaced(index, Arc::new(option))),
            Some(before) => Err(Error::invalid(format_args!(
                "no move leads from component {index}, {before:?}, to {option:?}"
            ))),
            None => Err(Error::invalid(format_args!(
                "there is no component {index} in a sum of {}",
                self.len()
            ))),
        }
    }

    /// A winning move in each component where one lowers the value. There is none exactly if the
    /// player to move loses.
    ///
    /// There may be infinitely many more: other options of the same value, and moves that raise a
    /// component's value.
    ///
    /// # Errors
    /// A component's ruleset returns an error, or gives no option for a smaller value.
    pub fn winning_moves(&self) -> Result<Vec<TransfinitePlay>> {
        self.winning_moves_within(&Budget::new())
    }

    /// [`TransfiniteSum::winning_moves`] under a budget.
    ///
    /// # Errors
    /// Those of [`TransfiniteSum::winning_moves`], or the budget is spent.
    pub fn winning_moves_within(&self, budget: &Budget) -> Result<Vec<TransfinitePlay>> {
        let mut meter = Meter::new(budget, "components");
        let values = self.values(&mut meter)?;
        let before = Arc::new(self.clone());
        let play = |(component, target)| {
            meter.check()?;
            let option = self.lowered(component, &target, meter.budget())?;
            Ok(TransfinitePlay { before: Arc::clone(&before), component, option })
        };
        Ordinal::nim_moves(&values, &Ordinal::ZERO).map(play).collect()
    }

    fn values(&self, meter: &mut Meter) -> Result<Vec<Ordinal>> {
        let value = |component: &Shared| {
            meter.advance(1)?;
            component.value(meter.budget())
        };
        self.components.iter().map(value).collect()
    }

    fn lowered(&self, index: usize, value: &Ordinal, budget: &Budget) -> Result<Shared> {
        let component = &self.components[index];
        component.lowered(value, budget)?.ok_or_else(|| {
            Error::invalid(format_args!(
                "component {index}, {component:?}, gives no option of the smaller value {value}; \
                 test its ruleset with `check_transfinite`"
            ))
        })
    }

    fn replaced(&self, index: usize, option: Shared) -> TransfiniteSum {
        let mut sum = self.clone();
        sum.components[index] = option;
        sum
    }

    /// The pairs of components that differ, or `None` if the lengths do.
    fn changes<'a>(
        &'a self,
        other: &'a TransfiniteSum,
    ) -> Option<impl Iterator<Item = (&'a Shared, &'a Shared)>> {
        let pairs = self.components.iter().zip(&other.components);
        let changes = pairs.filter(|(a, b)| !Arc::ptr_eq(a, b) && !a.equals(&***b));
        (self.len() == other.len()).then_some(changes)
    }
}

impl TransfiniteRuleset for TransfiniteSum {
    fn has_option(&self, option: &TransfiniteSum) -> bool {
        self.changes(option).is_some_and(|mut changes| {
            changes.next().is_some_and(|(a, b)| changes.next().is_none() && a.leads_to(&**b))
        })
    }

    fn random_option(&self, dice: &mut Dice) -> Option<TransfiniteSum> {
        let first = dice.index(self.len())?;
        (first..self.len()).chain(0..first).find_map(|index| {
            self.components[index].random(dice).map(|option| self.replaced(index, option))
        })
    }

    fn grundy_value(&self) -> Result<Ordinal> {
        self.grundy_value_within(&Budget::new())
    }

    fn option_with_value(&self, value: &Ordinal) -> Result<Option<TransfiniteSum>> {
        self.option_with_value_within(value, &Budget::new())
    }

    fn grundy_value_within(&self, budget: &Budget) -> Result<Ordinal> {
        Ok(Ordinal::nim_sum_of(&self.values(&mut Meter::new(budget, "components"))?))
    }

    fn option_with_value_within(&self, value: &Ordinal, budget: &Budget) -> Result<Option<Self>> {
        let mut meter = Meter::new(budget, "components");
        let values = self.values(&mut meter)?;
        let Some((index, target)) = Ordinal::nim_moves(&values, value).next() else {
            return Ok(None);
        };
        Ok(Some(self.replaced(index, self.lowered(index, &target, meter.budget())?)))
    }
}

impl PartialEq for TransfiniteSum {
    fn eq(&self, other: &TransfiniteSum) -> bool {
        self.changes(other).is_some_and(|mut changes| changes.next().is_none())
    }
}

impl Eq for TransfiniteSum {}

impl fmt::Display for TransfiniteSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.components.split_first() else { return f.write_str("0") };
        write!(f, "{first:?}")?;
        rest.iter().try_for_each(|component| write!(f, " + {component:?}"))
    }
}

impl fmt::Debug for TransfiniteSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A move in a [`TransfiniteSum`]. Prints as `component 1: before -> after`.
#[derive(Clone, Debug)]
pub struct TransfinitePlay {
    before: Arc<TransfiniteSum>,
    component: usize,
    option: Shared,
}

impl TransfinitePlay {
    /// The index of the component that is moved in.
    pub fn component(&self) -> usize {
        self.component
    }

    /// The position that the component is moved to, if it is a `P`.
    pub fn after<P: TransfiniteRuleset>(&self) -> Option<&P> {
        downcast(&*self.option)
    }

    /// The whole sum after the move.
    pub fn to_sum(&self) -> TransfiniteSum {
        self.before.replaced(self.component, Arc::clone(&self.option))
    }
}

impl fmt::Display for TransfinitePlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let before = &self.before.components[self.component];
        write!(f, "component {}: {before:?} -> {:?}", self.component, self.option)
    }
}

type Shared = Arc<dyn Component>;

/// [`TransfiniteRuleset`] with the type erased.
trait Component: Any + fmt::Debug + Send + Sync {
    fn equals(&self, other: &dyn Component) -> bool;
    fn leads_to(&self, option: &dyn Component) -> bool;
    fn random(&self, dice: &mut Dice) -> Option<Shared>;
    fn value(&self, budget: &Budget) -> Result<Ordinal>;
    fn lowered(&self, value: &Ordinal, budget: &Budget) -> Result<Option<Shared>>;
}

fn downcast<P: Any>(component: &dyn Component) -> Option<&P> {
    (component as &dyn Any).downcast_ref()
}

impl<P: TransfiniteRuleset> Component for P {
    fn equals(&self, other: &dyn Component) -> bool {
        downcast(other) == Some(self)
    }

    fn leads_to(&self, option: &dyn Component) -> bool {
        downcast(option).is_some_and(|option| self.has_option(option))
    }

    fn random(&self, dice: &mut Dice) -> Option<Shared> {
        Some(Arc::new(self.random_option(dice)?))
    }

    fn value(&self, budget: &Budget) -> Result<Ordinal> {
        self.grundy_value_within(budget)
    }

    fn lowered(&self, value: &Ordinal, budget: &Budget) -> Result<Option<Shared>> {
        Ok(self.option_with_value_within(value, budget)?.map(|option| Arc::new(option) as Shared))
    }
}
