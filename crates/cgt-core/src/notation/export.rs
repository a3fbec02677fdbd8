//! A value as text for other programs: LaTeX and CGSuite.

use num_bigint::BigUint;
use num_traits::Zero;

use super::layout::{Layout, arrows_text, star_text};
use crate::base::cursor::MAX_LENGTH;
use crate::typeset::Latex;
use crate::value::game::Sorter;
use crate::{Budget, Dyadic, Error, Game, Meter, NumberUpStar, Player, Result, with_stack};

impl Latex for Game {}

impl Game {
    /// The canonical form as input for CGSuite, which does not read all that it prints: to it `2*3`
    /// is 6. Each sum has its `+`, and all else is written with braces and single bars.
    ///
    /// ```
    /// # use cgt_core::{Budget, Game};
    /// let g: Game = "{1*2|Tiny(1)}".parse()?;
    /// assert_eq!(g.to_cgsuite(&Budget::new())?, "{1+*2|{0|{0|-1}}}");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The text would be longer than about [`MAX_LENGTH`], or the budget is spent.
    pub fn to_cgsuite(self, budget: &Budget) -> Result<String> {
        let mut meter = Meter::new(budget, "games");
        if Layout::of(self, &mut meter)?.expanded_length() > MAX_LENGTH as f64 {
            return Err(too_long());
        }
        let mut writer = PlainWriter { text: String::new(), sorter: Sorter::default(), meter };
        writer.game(self).map(|()| writer.text)
    }
}

fn too_long() -> Error {
    Error::too_large(format_args!("the text of this value would pass {MAX_LENGTH} characters"))
}

struct PlainWriter {
    text: String,
    sorter: Sorter,
    meter: Meter,
}

impl PlainWriter {
    fn game(&mut self, game: Game) -> Result<()> {
        self.meter.advance(1)?;
        if self.text.len() > MAX_LENGTH {
            return Err(too_long());
        }
        if let Some(parts) = game.as_number_up_star() {
            self.text.push_str(&terms(&parts).join("+"));
            return Ok(());
        }
        for player in Player::BOTH {
            self.text.push(player.pick('{', '|'));
            for (index, option) in self.sorter.options(game, player).into_iter().enumerate() {
                self.text.push_str(if index == 0 { "" } else { "," });
                with_stack(|| self.game(option))?;
            }
        }
        self.text.push('}');
        Ok(())
    }
}

/// Those of the number, the ups and the nimber that are not 0; or else the number 0.
fn terms(NumberUpStar { number, ups, nimber }: &NumberUpStar) -> Vec<String> {
    let has_number = *number != Dyadic::ZERO || ups.is_zero() && *nimber == BigUint::ZERO;
    let number = if has_number { number.to_string() } else { String::new() };
    [number, arrows_text(ups), star_text(nimber)].into_iter().filter(|t| !t.is_empty()).collect()
}
