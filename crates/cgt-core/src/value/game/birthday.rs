//! The birthday: the height of the canonical form.

use hashbrown::HashMap;
use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::{Game, NumberUpStar};
use crate::value::followers::unlimited;
use crate::{Budget, Meter, Player, Result, with_stack};

impl Game {
    /// The day on which the value is born: the height of its canonical form. Visits each follower once.
    ///
    /// ```
    /// # use cgt_core::{Dyadic, Game};
    /// assert_eq!(Game::from(Dyadic::new(3, 2)).birthday(), 3u8.into());
    /// ```
    ///
    /// # Panics
    /// If memory runs out.
    pub fn birthday(self) -> BigUint {
        unlimited(|budget| self.birthday_within(budget))
    }

    /// [`Game::birthday`] under a budget.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn birthday_within(self, budget: &Budget) -> Result<BigUint> {
        birthday(self, &mut HashMap::new(), &mut Meter::new(budget, "followers"))
    }
}

fn birthday(g: Game, known: &mut HashMap<Game, BigUint>, meter: &mut Meter) -> Result<BigUint> {
    if let Some(NumberUpStar { number, ups, nimber }) = g.as_number_up_star() {
        let of_number =
            number.floor().magnitude().max(number.ceil().magnitude()) + number.exponent();
        if ups.is_zero() {
            return Ok(of_number + nimber);
        }
        // Each move in ups removes one and adds a star; the chain ends in a nonzero nimber or in ^*.
        let last = nimber ^ BigUint::from(ups.bit(0));
        return Ok(of_number + ups.magnitude() + last.max(BigUint::one()));
    }
    if let Some(day) = known.get(&g) {
        return Ok(day.clone());
    }
    meter.advance(1)?;
    let mut day = BigUint::ZERO;
    for option in Player::BOTH.into_iter().flat_map(|player| g.raw_options(player)) {
        day = day.max(with_stack(|| birthday(option, known, meter))? + 1u8);
    }
    meter.insert(known, g, day.clone())?;
    Ok(day)
}
