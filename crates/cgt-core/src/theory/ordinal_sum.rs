//! The ordinal sum `G : H`, in which a move in the base `G` removes the branch `H`.

use hashbrown::HashMap;
use num_traits::ToPrimitive;

use crate::value::followers::{MAX_CHAIN, by_sides, listed, options_to_expand};
use crate::{Budget, Dyadic, Engine, Error, Game, Result, with_stack};

impl Game {
    /// The ordinal sum `{G^L, G:H^L | G^R, G:H^R}` of this game `G`, taken in its canonical form,
    /// and the branch `H`. It depends on the form of the base, but only on the value of the branch.
    ///
    /// The cost is one canonical form for each follower of the branch. A number-up-star on a number,
    /// and a nimber on a number plus a nimber, have closed forms.
    ///
    /// ```
    /// # use cgt_core::Game;
    /// assert_eq!(Game::ONE.ordinal_sum(-Game::ONE)?.to_string(), "1/2");
    /// assert_eq!(Game::STAR.ordinal_sum(Game::ONE)?.to_string(), "^*");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// It would visit every follower of an integer or a count of ups above 100,000, or of a nimber
    /// above `*4096`.
    pub fn ordinal_sum(self, branch: Game) -> Result<Game> {
        self.ordinal_sum_within(branch, &Budget::new())
    }

    /// [`Game::ordinal_sum`] under a budget.
    ///
    /// # Errors
    /// Those of [`Game::ordinal_sum`], or the budget is spent.
    pub fn ordinal_sum_within(self, branch: Game, budget: &Budget) -> Result<Game> {
        Engine::run(budget, |engine| {
            OrdinalSums { base: self, known: HashMap::new() }.of(branch, engine)
        })
    }
}

/// The ordinal sums with one base.
struct OrdinalSums {
    base: Game,
    known: HashMap<Game, Game>,
}

impl OrdinalSums {
    fn of(&mut self, branch: Game, engine: &mut Engine) -> Result<Game> {
        engine.meter().spend(1)?;
        if let Some(&sum) = self.known.get(&branch) {
            return Ok(sum);
        }
        let sum = match closed_form(self.base, branch)? {
            Some(sum) => sum,
            None => with_stack(|| self.of_options(branch, engine))?,
        };
        self.known.insert(branch, sum);
        Ok(sum)
    }

    fn of_options(&mut self, branch: Game, engine: &mut Engine) -> Result<Game> {
        let [left, right] = by_sides(|player| {
            let in_base = listed(self.base, player)?.into_iter().map(Ok);
            in_base
                .chain(options_to_expand(branch, player)?.into_iter().map(|h| self.of(h, engine)))
                .collect()
        })?;
        engine.make(&left, &right)
    }
}

fn closed_form(base: Game, branch: Game) -> Result<Option<Game>> {
    if base == Game::ZERO || branch == Game::ZERO {
        return Ok(Some(base + branch));
    }
    let (x, above_x) = base.centred();
    if above_x == Game::ZERO && branch.height() == 0 {
        // The options of a number are dominated by any move that stays in the branch.
        let (y, infinitesimal) = branch.centred();
        return Ok(Some(Game::from(join_signs(x, y)?) + infinitesimal));
    }
    let heaps = above_x.as_nimber().zip(branch.as_nimber());
    Ok(heaps.map(|(m, n)| Game::from(x) + Game::nimber(m + n)))
}

/// The number whose sign expansion is that of `x`, which is not 0, followed by that of `y`.
fn join_signs(x: Dyadic, y: Dyadic) -> Result<Dyadic> {
    if y < Dyadic::ZERO {
        return Ok(-join_signs(-x, -y)?);
    }
    if x.is_integer() && x > Dyadic::ZERO {
        return Ok(x + y);
    }
    let Some(n) = y.floor().to_u64().filter(|&n| n <= MAX_CHAIN.into()) else {
        let cause = format!("the ordinal sum would have more than {MAX_CHAIN} binary places");
        return Err(Error::too_large(cause));
    };
    // Each further sign counts half as much as the one before. The whole part of `y` gives `n`
    // pluses, and its fraction goes that share of the way to one more.
    let last = x.exponent() + n;
    let pluses = Dyadic::new(1, x.exponent()) - Dyadic::new(1, last);
    Ok(x + pluses + (y - Dyadic::from(n)) * Dyadic::new(1, last + 1))
}
