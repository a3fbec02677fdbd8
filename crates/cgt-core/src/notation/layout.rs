//! A value laid out for printing: each of its shapes once, with its name or its sorted options.
//!
//! Followers that differ by a number share a shape, so the table is no larger than what is stored.

use hashbrown::HashMap;
use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, ToPrimitive};

use super::uptimal::Uptimals;
use crate::value::game::Sorter;
use crate::{Dyadic, Game, Meter, NumberUpStar, Player, Result, with_stack};

/// A number plus a shape of the table.
pub(super) struct Entry {
    pub(super) offset: Dyadic,
    pub(super) shape: usize,
}

/// A game whose stops lie symmetrically about 0.
pub(super) enum Shape {
    /// Arrows and a star. The name of 0 is empty.
    Named(String),
    /// A tiny for Left, or a miny for Right. Adding a number does not move the subscript.
    Tiny {
        player: Player,
        subscript: Entry,
    },
    Braces {
        sides: [Vec<Entry>; 2],
        is_switch: bool,
    },
}

impl Shape {
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let (left, right): (&[Entry], &[Entry]) = match self {
            Shape::Named(_) => (&[], &[]),
            Shape::Tiny { subscript, .. } => (std::slice::from_ref(subscript), &[]),
            Shape::Braces { sides: [left, right], .. } => (left, right),
        };
        left.iter().chain(right)
    }
}

/// The shapes of a value, each after all that it refers to.
pub(super) struct Layout {
    pub(super) shapes: Vec<Shape>,
    pub(super) root: Entry,
}

impl Layout {
    pub(super) fn of(game: Game, meter: &mut Meter) -> Result<Layout> {
        let mut walk = Walk::default();
        let root = walk.entry(game, meter)?;
        Ok(Layout { shapes: walk.shapes, root })
    }

    /// About how long the text is with every follower written out. It takes no switch to be
    /// abbreviated, and every number to be as wide as the widest offset above or beside it.
    pub(super) fn expanded_length(&self) -> f64 {
        #[derive(Default)]
        struct Size {
            numbers: f64,
            width: f64,
            rest: f64,
        }
        let mut sizes: Vec<Size> = Vec::with_capacity(self.shapes.len());
        for shape in &self.shapes {
            let mut size = match shape {
                Shape::Named(name) => Size { numbers: 1.0, width: 0.0, rest: name.len() as f64 },
                Shape::Tiny { .. } => Size { numbers: 1.0, width: 0.0, rest: 5.0 },
                Shape::Braces { .. } => Size { rest: 1.0, ..Size::default() },
            };
            for entry in shape.entries() {
                let below = &sizes[entry.shape];
                size.numbers += below.numbers;
                size.width = size.width.max(below.width).max(width(&entry.offset));
                size.rest += below.rest + 1.0;
            }
            sizes.push(size);
        }
        let size = &sizes[self.root.shape];
        size.numbers * size.width.max(width(&self.root.offset)) + size.rest
    }
}

/// About the number of characters in `x`, and at least 1.
pub(super) fn width(x: &Dyadic) -> f64 {
    let digits = |bits: u64| (bits as f64 * std::f64::consts::LOG10_2).ceil();
    let denominator = if x.is_integer() { 0.0 } else { 1.0 + digits(x.exponent()) };
    digits(x.numerator().bits()).max(1.0) + denominator
}

#[derive(Default)]
struct Walk {
    shapes: Vec<Shape>,
    seen: HashMap<Game, usize>,
    sorter: Sorter,
    uptimals: Uptimals,
}

impl Walk {
    fn entry(&mut self, game: Game, meter: &mut Meter) -> Result<Entry> {
        meter.spend(1)?;
        let (offset, centred) = game.centred();
        if let Some(&shape) = self.seen.get(&centred) {
            return Ok(Entry { offset, shape });
        }
        let shape = with_stack(|| self.shape(centred, meter))?;
        self.seen.insert(centred, self.shapes.len());
        self.shapes.push(shape);
        Ok(Entry { offset, shape: self.shapes.len() - 1 })
    }

    fn shape(&mut self, game: Game, meter: &mut Meter) -> Result<Shape> {
        if let Some(parts) = game.as_number_up_star() {
            return Ok(Shape::Named(up_star_text(&parts)));
        }
        if game.stop(Player::Left) == Dyadic::ZERO {
            for player in Player::BOTH {
                let subscript = player.pick(game, -game).as_tiny();
                if let Some(g) = subscript.filter(|g| g.stop(Player::Right) > Dyadic::ZERO) {
                    return Ok(Shape::Tiny { player, subscript: self.entry(g, meter)? });
                }
            }
            if let Some(uptimal) = self.uptimals.name(game) {
                return Ok(Shape::Named(uptimal.to_string()));
            }
        }
        let mut side = |player| -> Result<Vec<Entry>> {
            let options = self.sorter.options(game, player);
            options.into_iter().map(|option| self.entry(option, meter)).collect()
        };
        let sides = [side(Player::Left)?, side(Player::Right)?];
        Ok(Shape::Braces { sides, is_switch: game == -game })
    }
}

/// The text behind the number.
pub(super) fn up_star_text(parts: &NumberUpStar) -> String {
    arrows_text(&parts.ups) + &star_text(&parts.nimber)
}

fn arrows_text(ups: &BigInt) -> String {
    let arrow = if ups.is_positive() { "^" } else { "v" };
    match ups.magnitude().to_usize() {
        Some(count @ ..=2) => arrow.repeat(count),
        _ => format!("{arrow}{}", ups.magnitude()),
    }
}

pub(super) fn star_text(nimber: &BigUint) -> String {
    match nimber.to_usize() {
        Some(count @ ..=1) => "*".repeat(count),
        _ => format!("*{nimber}"),
    }
}
