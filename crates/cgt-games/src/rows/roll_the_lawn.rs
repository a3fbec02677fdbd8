//! Roll the Lawn.

use std::fmt;
use std::str::FromStr;

use cgt_core::picture::{Anchor, Rgb, Scene};
use cgt_core::text::Cursor;
use cgt_core::{
    BigUint, Draw, Error, Game, Meter, NameMoves, Parts, Player, Result, Ruleset, Symmetry,
};

use crate::support::drawing::{
    CELL, MAX_DRAWN, TOKEN, cut_note, outlined, text_picture, thick_line, with_note,
};
use crate::support::notation::{by_text, joined, read_list};
use crate::support::{Colour, whole_numbers};

/// A row of bumps with a roller between two of them. Left rolls it leftwards and Right rightwards,
/// over any number of bumps. Each that is not flat loses 1, and at least one must.
///
/// It is written `[5], [1, 2]`: the bumps on each side of the roller, in board order. A move is the
/// number of bumps rolled over. The value is an integer, and takes linear time.
///
/// ```
/// use cgt_games::prelude::*;
///
/// assert_eq!(RollTheLawn::new([3, 2, 1], [4, 3]).value()?, Game::ONE);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RollTheLawn {
    bumps: Vec<BigUint>,
    /// The number of bumps left of the roller.
    roller: usize,
}

impl RollTheLawn {
    /// The lawn with bumps of these heights left and right of the roller, in board order.
    ///
    /// # Panics
    /// If a height is negative. An unsigned argument never panics.
    #[track_caller]
    pub fn new<N: TryInto<BigUint>>(
        left: impl IntoIterator<Item = N>,
        right: impl IntoIterator<Item = N>,
    ) -> RollTheLawn {
        let mut bumps = whole_numbers(left, "the height of a bump");
        let roller = bumps.len();
        bumps.extend(whole_numbers(right, "the height of a bump"));
        RollTheLawn { bumps, roller }
    }

    /// The bumps that `player` rolls towards, in board order.
    pub fn bumps(&self, player: Player) -> &[BigUint] {
        let (left, right) = self.bumps.split_at(self.roller);
        player.pick(left, right)
    }

    /// The index of the bump that `player` rolls over last, in a roll over `count` of them.
    fn reached(&self, player: Player, count: usize) -> usize {
        match player {
            Player::Left => self.roller - count,
            Player::Right => self.roller + count - 1,
        }
    }

    /// The bumps nearest to the roller, which is `None`.
    fn shown(&self) -> impl Iterator<Item = Option<&BigUint>> {
        let first = self
            .roller
            .saturating_sub(MAX_DRAWN / 2)
            .min(self.bumps.len().saturating_sub(MAX_DRAWN));
        let [left, right] = Player::BOTH.map(|player| self.bumps(player).iter().map(Some));
        left.chain([None]).chain(right).skip(first).take(MAX_DRAWN + 1)
    }
}

impl Ruleset for RollTheLawn {
    type Move = usize;

    crate::support::public_ruleset!(Self);

    fn moves(&self, player: Player) -> impl Iterator<Item = usize> {
        let is_flat =
            move |&count: &usize| self.bumps[self.reached(player, count)] == BigUint::ZERO;
        (1..=self.bumps(player).len()).skip_while(is_flat)
    }

    fn play(&self, player: Player, &count: &usize, parts: &mut Parts<RollTheLawn>) {
        let mut lawn = self.clone();
        for index in (1..=count).map(|count| self.reached(player, count)) {
            if lawn.bumps[index] != BigUint::ZERO {
                lawn.bumps[index] -= 1u8;
            }
        }
        lawn.roller = self.reached(player, count) + player.pick(0, 1);
        parts.push(lawn);
    }

    /// A flat bump only gives the roller two places to stop that play alike.
    fn normalize_tree(&mut self) -> Symmetry {
        let is_raised = |bump: &BigUint| *bump != BigUint::ZERO;
        self.roller = self.bumps(Player::Left).iter().filter(|bump| is_raised(bump)).count();
        self.bumps.retain(is_raised);
        Symmetry::Same
    }

    /// The odd bumps on the left less those on the right. Each bump that Left lowers, odd or even,
    /// takes 1 from that count, and she can lower just one if it is positive.
    fn closed_form(&self, _: &mut Meter) -> Result<Option<Game>> {
        let odd = |player| {
            Colour::from(player).heap(self.bumps(player).iter().filter(|bump| bump.bit(0)).count())
        };
        Ok(Some(odd(Player::Left) + odd(Player::Right)))
    }
}

impl NameMoves for RollTheLawn {
    fn name_move(&self, player: Player, &count: &usize) -> String {
        let plural = if count == 1 { "" } else { "s" };
        format!("roll {} over {count} bump{plural}", player.pick("leftwards", "rightwards"))
    }
}

impl Draw for RollTheLawn {
    fn to_text(&self) -> String {
        let items = self.shown().map(|bump| bump.map_or("(O)".into(), BigUint::to_string));
        text_picture([joined(items, " ")], cut_note(self.bumps.len(), "bumps"))
    }

    fn scene(&self) -> Scene {
        let (mut scene, mut x) = (Scene::new(), 0.0);
        for bump in self.shown() {
            let text = bump.map(BigUint::to_string).unwrap_or_default();
            let width = (Scene::text_width(&text) + 12.0).max(CELL);
            let centre = x + width / 2.0;
            if let Some(bump) = bump {
                // Only the label tells heights above 8 apart.
                let height = 10.0 * f64::from(u8::try_from(bump).unwrap_or(u8::MAX).min(8));
                scene.rectangle(
                    (centre - 13.0, -height),
                    (centre + 13.0, 0.0),
                    outlined(Rgb::GREEN),
                );
                scene.text((centre, 14.0), Anchor::Middle, &text, Rgb::BLACK);
            } else {
                scene.circle((centre, -16.0), 16.0, TOKEN);
            }
            x += width;
        }
        scene.path([(0.0, 0.0), (x, 0.0)], thick_line(Rgb::BLACK));
        with_note(scene, cut_note(self.bumps.len(), "bumps"))
    }
}

impl FromStr for RollTheLawn {
    type Err = Error;

    fn from_str(text: &str) -> Result<RollTheLawn> {
        Cursor::read_all(text, |cursor| {
            let left = read_list(cursor)?;
            cursor.expect(",")?;
            Ok(RollTheLawn::new(left, read_list(cursor)?))
        })
    }
}

impl fmt::Display for RollTheLawn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = Player::BOTH.map(|player| joined(self.bumps(player), ", "));
        write!(f, "[{left}], [{right}]")
    }
}

by_text!(RollTheLawn);
