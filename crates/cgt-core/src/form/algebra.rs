//! Negatives, sums and products of forms.

use std::ops::{Add, Neg, Sub};

use hashbrown::HashMap;
use num_bigint::BigInt;

use super::{Builder, Form};
use crate::value::followers::{by_sides, short_text, unlimited};
use crate::{Budget, Error, Game, Player, Result, with_stack};

impl Form {
    /// `-self` under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn neg_within(&self, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| builder.negative(self))
    }

    /// The disjunctive sum, with every move kept. It has up to one follower for each pair of
    /// followers of the parts.
    ///
    /// ```
    /// # use cgt_core::{Form, Game};
    /// let star = Form::from(Game::STAR);
    /// assert_eq!(star.sum(&star)?.to_string(), "{*|*}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// It would visit every follower of an integer or a count of ups above 100,000, or of a nimber
    /// above `*4096`.
    pub fn sum(&self, other: &Form) -> Result<Form> {
        self.sum_within(other, &Budget::new())
    }

    /// [`Form::sum`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::sum`], or the budget is spent.
    pub fn sum_within(&self, other: &Form, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| builder.sum(self, other))
    }

    /// The sum of `count` copies of the form, or of `-count` copies of its negative.
    ///
    /// # Errors
    /// Those of [`Form::sum`], or there are more than 100,000 copies of a form that is no integer.
    pub fn times(&self, count: impl Into<BigInt>) -> Result<Form> {
        self.times_within(count, &Budget::new())
    }

    /// [`Form::times`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::times`], or the budget is spent.
    pub fn times_within(&self, count: impl Into<BigInt>, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| builder.multiple(self, &count.into()))
    }

    /// The ordinal sum `G : H = {G^L, G:H^L | G^R, G:H^R}`, in which a move in this form `G` removes
    /// the branch `H`. It has one more follower than `G` for each follower of `H`.
    ///
    /// ```
    /// # use cgt_core::{Form, Game};
    /// let one = Form::from(Game::ONE);
    /// assert_eq!(Form::ZERO.ordinal_sum(&one)?.value().to_string(), "1");
    /// assert_eq!("{-1|1}".parse::<Form>()?.ordinal_sum(&one)?.value().to_string(), "1/2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Form::sum`].
    pub fn ordinal_sum(&self, branch: &Form) -> Result<Form> {
        self.ordinal_sum_within(branch, &Budget::new())
    }

    /// [`Form::ordinal_sum`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::sum`], or the budget is spent.
    pub fn ordinal_sum_within(&self, branch: &Form, budget: &Budget) -> Result<Form> {
        if *self == Form::ZERO || *branch == Form::ZERO {
            return self.sum_within(branch, budget);
        }
        Builder::run(budget, |builder| {
            let base = by_sides(|player| self.listed(player))?;
            let mut sums: HashMap<Form, Form> = HashMap::new();
            for follower in branch.followers_within(builder.engine.meter().budget())? {
                let sum = builder.make(Player::BOTH.map(|player| {
                    let in_branch = follower.options(player).map(|option| sums[&option].clone());
                    in_branch.chain(base[player as usize].iter().cloned()).collect()
                }))?;
                builder.engine.meter().insert(&mut sums, follower, sum)?;
            }
            Ok(sums[branch].clone())
        })
    }

    /// Conway's product. Its options are the forms `G'H + GH' - G'H'`: Left's where the options `G'`
    /// and `H'` are the same player's, and Right's where they are not.
    ///
    /// The result grows very fast with the factors. [`Form::product_value`] handles much larger ones.
    ///
    /// # Errors
    /// Those of [`Form::sum`].
    pub fn product(&self, other: &Form) -> Result<Form> {
        self.product_within(other, &Budget::new())
    }

    /// [`Form::product`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::sum`], or the budget is spent.
    pub fn product_within(&self, other: &Form, budget: &Budget) -> Result<Form> {
        Builder::run(budget, |builder| builder.product(self, other))
    }

    /// The value of [`Form::product`], at the cost of one canonical form for each pair of followers.
    ///
    /// Unless both factors are numbers in every follower, it depends on their forms:
    ///
    /// ```
    /// # use cgt_core::{Form, Game};
    /// let star = Form::from(Game::STAR);
    /// let (two, also_two): (Form, Form) = ("{1|}".parse()?, "{0,1|}".parse()?);
    /// assert_eq!(two.product_value(&star)?.to_string(), "0");
    /// assert_eq!(also_two.product_value(&star)?.to_string(), "*2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Form::sum`].
    pub fn product_value(&self, other: &Form) -> Result<Game> {
        self.product_value_within(other, &Budget::new())
    }

    /// [`Form::product_value`] under a budget.
    ///
    /// # Errors
    /// Those of [`Form::sum`], or the budget is spent.
    pub fn product_value_within(&self, other: &Form, budget: &Budget) -> Result<Game> {
        Builder::run(budget, |builder| {
            builder.by_value = true;
            let product = builder.product(self, other)?;
            builder.value(&product)
        })
    }
}

impl Builder<'_> {
    fn product(&mut self, g: &Form, h: &Form) -> Result<Form> {
        self.engine.meter().spend(1)?;
        if let Some(product) = self.trivial_product(g, h) {
            return Ok(product);
        }
        let key = (g.clone(), h.clone());
        if let Some(product) = self.memos.products.get(&key) {
            return Ok(product.clone());
        }
        let mut sides = [Vec::new(), Vec::new()];
        for (p, q) in Player::BOTH.into_iter().flat_map(|p| Player::BOTH.map(|q| (p, q))) {
            let in_h = h.options_to_expand(q)?;
            for g1 in g.options_to_expand(p)? {
                for h1 in &in_h {
                    let mut times = |g, h| with_stack(|| self.product(g, h));
                    let (first, second, both) = (times(&g1, h)?, times(g, h1)?, times(&g1, h1)?);
                    let (gains, loss) = (self.sum(&first, &second)?, self.negative(&both)?);
                    sides[usize::from(p != q)].push(self.sum(&gains, &loss)?);
                }
            }
        }
        let product = self.make(sides)?;
        self.engine.meter().insert(&mut self.memos.products, key, product.clone())?;
        Ok(product)
    }

    fn trivial_product(&self, g: &Form, h: &Form) -> Option<Form> {
        let by_unit = |unit: &Form, other: &Form| match unit.as_canonical()? {
            Game::ZERO => Some(Form::ZERO),
            Game::ONE => Some(other.clone()),
            _ => None,
        };
        let number = |form: &Form| form.as_canonical().filter(|_| self.by_value)?.as_number();
        (by_unit(g, h).or_else(|| by_unit(h, g)))
            .or_else(|| Some(Game::from(number(g)? * number(h)?).into()))
    }
}

/// [`Form::sum`].
///
/// # Panics
/// If that returns an error.
impl Add for &Form {
    type Output = Form;

    fn add(self, other: &Form) -> Form {
        self.sum(other).unwrap_or_else(|error| panic!("{error}"))
    }
}

/// The sum with the negative. It panics where `+` does.
impl Sub for &Form {
    type Output = Form;

    fn sub(self, other: &Form) -> Form {
        self + &-other
    }
}

/// The form in which the players have changed roles. It visits each follower once.
///
/// # Panics
/// If memory runs out.
impl Neg for &Form {
    type Output = Form;

    fn neg(self) -> Form {
        unlimited(|budget| self.neg_within(budget))
    }
}

impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        -&self
    }
}

impl Game {
    /// The product of two numbers.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!("3/2".parse::<Game>()?.product(Game::from(-3))?.to_string(), "-9/2");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// A factor is not a number. The product then depends on forms: see [`Form::product`].
    pub fn product(self, other: Game) -> Result<Game> {
        let number = |g: Game| {
            g.as_number().ok_or_else(|| {
                Error::invalid(format_args!(
                    "{} is not a number, so its product depends on its form; use `Form::product`",
                    short_text(g)
                ))
            })
        };
        Ok((number(self)? * number(other)?).into())
    }
}
