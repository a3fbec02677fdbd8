//! Making forms: from options, and as sums, negatives and multiples.

use hashbrown::{HashMap, HashSet};
use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use super::node::{self, Node};
use super::{Form, Repr};
use crate::value::followers::{MAX_CHAIN, by_sides};
use crate::{Budget, Engine, Error, ErrorKind, Game, Player, Result, Sorter, with_stack};

/// Freeing a form takes under a microsecond, so freeing this many does not delay a timeout.
const MAX_FREED_INLINE: usize = 50_000;

/// The state of one computation with forms.
pub(crate) struct Builder<'e> {
    pub(crate) engine: &'e mut Engine,
    /// Whether only values are wanted, so that each result is put in canonical form.
    pub(super) by_value: bool,
    /// Whether the text being read is saved data, which must load in time proportional to its length.
    pub(super) is_loading: bool,
    sorter: Sorter,
    pub(crate) memos: Memos,
}

/// The forms made so far.
#[derive(Default)]
pub(crate) struct Memos {
    sums: HashMap<(Form, Form), Form>,
    negatives: HashMap<Form, Form>,
    pub(super) products: HashMap<(Form, Form), Form>,
    /// The size and the memo of a caller that maps positions to forms, to be freed with the rest.
    pub(crate) positions: Option<(usize, Box<dyn Send>)>,
}

impl Memos {
    fn free_after(self, error: &Error) {
        let positions = self.positions.as_ref().map_or(0, |memo| memo.0);
        free_after(error, self.sums.len() + self.negatives.len() + positions, move || {
            drop(self);
            node::NODES.shrink();
        });
    }
}

/// Frees `count` forms once the budget is spent. After a timeout or a cancellation many are freed on
/// another thread, to return promptly.
pub(crate) fn free_after(error: &Error, count: usize, free: impl FnOnce() + Send + 'static) {
    let is_late = matches!(error.kind(), ErrorKind::Timeout | ErrorKind::Cancelled);
    if is_late && count > MAX_FREED_INLINE {
        // If no thread can be started, the closure is dropped here, and the forms with it.
        let _ = std::thread::Builder::new().spawn(free);
    } else if error.is_budget_spent() {
        free();
    }
}

impl Builder<'_> {
    pub(crate) fn run<T>(
        budget: &Budget,
        work: impl FnOnce(&mut Builder<'_>) -> Result<T>,
    ) -> Result<T> {
        Engine::run(budget, |engine| {
            let (sorter, memos) = Default::default();
            let mut builder = Builder { engine, by_value: false, is_loading: false, sorter, memos };
            work(&mut builder).inspect_err(|error| builder.memos.free_after(error))
        })
    }

    pub(crate) fn make(&mut self, mut sides: [Vec<Form>; 2]) -> Result<Form> {
        self.engine.meter().spend(1 + sides.iter().flatten().count() as u64)?;
        if self.by_value {
            return self.value_of_options(|player| &sides[player as usize]).map(Form::from);
        }
        for side in &mut sides {
            node::sort(side, &mut self.sorter);
        }
        if sides.iter().flatten().all(Form::is_canonical) {
            let value = self.value_of_options(|player| &sides[player as usize])?;
            if Player::BOTH.into_iter().all(|p| are_options(&sides[p as usize], value, p)) {
                return Ok(value.into());
            }
        }
        Ok(Form(Repr::Literal(Node::intern(sides, self.engine.meter())?)))
    }

    pub(super) fn value(&mut self, g: &Form) -> Result<Game> {
        self.engine.meter().spend(1)?;
        let node = match &g.0 {
            Repr::Canonical(value) => return Ok(*value),
            Repr::Literal(node) => node,
        };
        if let Some(&value) = node.value.get() {
            return Ok(value);
        }
        let value = with_stack(|| self.value_of_options(|player| node.options(player)))?;
        Ok(*node.value.get_or_init(|| value))
    }

    fn value_of_options<'a>(&mut self, options: impl Fn(Player) -> &'a [Form]) -> Result<Game> {
        let [left, right] = by_sides(|p| options(p).iter().map(|g| self.value(g)).collect())?;
        self.engine.make(&left, &right)
    }

    pub(crate) fn negative(&mut self, g: &Form) -> Result<Form> {
        if self.by_value || g.is_canonical() {
            return Ok((-self.value(g)?).into());
        }
        if let Some(negative) = self.memos.negatives.get(g) {
            return Ok(negative.clone());
        }
        let sides = by_sides(|player| {
            g.options(player.opponent()).map(|h| with_stack(|| self.negative(&h))).collect()
        })?;
        let negative = self.make(sides)?;
        self.engine.meter().insert(&mut self.memos.negatives, g.clone(), negative.clone())?;
        Ok(negative)
    }

    pub(crate) fn sum(&mut self, g: &Form, h: &Form) -> Result<Form> {
        // In a sum of integers of one sign, every move leads to the same form.
        if self.by_value || sign_of_integer(g).is_some_and(|s| Some(s) == sign_of_integer(h)) {
            let (g, h) = (self.value(g)?, self.value(h)?);
            return self.engine.add(g, h).map(Form::from);
        }
        if *g == Form::ZERO || *h == Form::ZERO {
            return Ok(if *g == Form::ZERO { h } else { g }.clone());
        }
        let key = (g.clone(), h.clone());
        if let Some(sum) = self.memos.sums.get(&key) {
            return Ok(sum.clone());
        }
        let sides = by_sides(|player| {
            let in_g = g.options_to_expand(player)?.into_iter().map(|option| (option, h.clone()));
            let in_h = h.options_to_expand(player)?.into_iter().map(|option| (g.clone(), option));
            in_g.chain(in_h).map(|(g, h)| with_stack(|| self.sum(&g, &h))).collect()
        })?;
        self.engine.meter().advance(1)?;
        let sum = self.make(sides)?;
        self.engine.meter().insert(&mut self.memos.sums, key, sum.clone())?;
        Ok(sum)
    }

    /// `count` copies of `g`.
    pub(super) fn multiple(&mut self, g: &Form, count: &BigInt) -> Result<Form> {
        if self.by_value || sign_of_integer(g).is_some() {
            let value = self.value(g)?;
            return self.engine.times(value, count).map(Form::from);
        }
        let Some(copies) = count.magnitude().to_u32().filter(|&copies| copies <= MAX_CHAIN) else {
            let cause = format!("a literal form can be multiplied by at most {MAX_CHAIN}");
            return Err(Error::too_large(cause));
        };
        let unit = if count.sign() == Sign::Minus { self.negative(g)? } else { g.clone() };
        // Doubling would pair every follower of one half with every follower of the other.
        (0..copies).try_fold(Form::ZERO, |total, _| self.sum(&total, &unit))
    }
}

fn sign_of_integer(g: &Form) -> Option<Sign> {
    Some(g.as_canonical()?.as_integer()?.sign())
}

/// Whether `side`, which has no repeats, is the set of `player`'s options in `value`.
fn are_options(side: &[Form], value: Game, player: Player) -> bool {
    let options: HashSet<Game> = value.raw_options(player).take(side.len() + 1).collect();
    options.len() == side.len()
        && side.iter().all(|form| form.as_canonical().is_some_and(|g| options.contains(&g)))
}
