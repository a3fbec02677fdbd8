//! Positions of any ruleset, kept as they are until a value is wanted.

use std::ops::Neg;
use std::rc::Rc;

use cgt_games::loopy::LoopyGame;
use cgt_games::{BigInt, Budget, Draw, Error, Game, Meter, Player, Result, Ruleset, Sum};

use super::Value;
use crate::functions::{call_of, is_loopy};

/// The most summands in a sum of positions. With names, each query can double their number.
const MAX_SUMMANDS: usize = 1_000_000;
/// Up to this many summands, `n.P` stays a sum of positions. Past it, doubling the value is faster.
const FEW_SUMMANDS: usize = 16;

/// Positions and bare games as they were typed: each a `Sum` of one, with the player who has Left's
/// moves in it. One `Sum` of them all would print `-(P + 1)` as `-P + -1`.
#[derive(Clone, Default)]
pub struct Position(Vec<(Rc<Sum>, Player)>);

impl Neg for Position {
    type Output = Position;

    fn neg(self) -> Position {
        Position(self.0.into_iter().map(|(summand, left)| (summand, left.opponent())).collect())
    }
}

impl Position {
    pub fn of(position: impl Ruleset) -> Position {
        Position(vec![(Rc::new(Sum::of(position)), Player::Left)])
    }

    /// A bare game.
    pub fn of_value(game: LoopyGame) -> Position {
        game.as_short().map_or_else(|| Position::of(game), Position::of)
    }

    /// The sum of `parts`, each of which is one game, one position, or the negative of a position.
    pub fn from_parts(parts: impl Iterator<Item = Sum>) -> Position {
        let is_known = |part: &Sum| is_loopy(part) || call_of(part).is_some();
        let signed = |part: Sum| {
            let (summand, left) = match !is_known(&part) && is_known(&-&part) {
                true => (-part, Player::Right),
                false => (part, Player::Left),
            };
            let short = summand.get(0).copied().and_then(LoopyGame::as_short);
            (Rc::new(short.map_or(summand, Sum::of)), left)
        };
        Position(parts.map(signed).collect())
    }

    /// Two games or positions as the solver takes them, unless both are bare games or one is loopy.
    pub fn pair(g: &Value, h: &Value) -> Option<[Sum; 2]> {
        let sum = |value: &Value| match value {
            Value::Game(game) => Some(Sum::of(*game)),
            Value::Position(position) if !position.is_loopy() => Some(position.sum()),
            _ => None,
        };
        let are_bare = matches!((g, h), (Value::Game(_), Value::Game(_)));
        if are_bare { None } else { Some([sum(g)?, sum(h)?]) }
    }

    /// The position as the solver takes it.
    pub fn sum(&self) -> Sum {
        let signed = |(summand, left): &(Rc<Sum>, Player)| seen_by(*left, Sum::clone(summand));
        self.0.iter().map(signed).collect()
    }

    /// Whether it is for the loopy solver.
    pub fn is_loopy(&self) -> bool {
        self.0.iter().any(|(summand, _)| is_loopy(summand))
    }

    /// The summands that are `wanted`, and the others.
    pub(super) fn partition(&self, wanted: impl Fn(&Sum) -> bool) -> [Position; 2] {
        let (chosen, others) = self.0.iter().cloned().partition(|(summand, _)| wanted(summand));
        [Position(chosen), Position(others)]
    }

    pub fn plus(mut self, other: Position) -> Result<Position> {
        if self.0.len() + other.0.len() > MAX_SUMMANDS {
            let cause = format!("a sum may have at most {MAX_SUMMANDS} positions");
            return Err(Error::too_large(cause));
        }
        self.0.extend(other.0);
        Ok(self)
    }

    pub(super) fn few_copies(&self, count: &BigInt) -> Option<Position> {
        let length = usize::try_from(count.magnitude()).ok()?.checked_mul(self.0.len())?;
        let copies = || Position(self.0.iter().cycle().take(length).cloned().collect());
        let copies = (length <= FEW_SUMMANDS).then(copies)?;
        Some(if *count < BigInt::ZERO { -copies } else { copies })
    }

    /// The text that gives this position when it is typed in.
    pub fn query(&self, budget: &Budget) -> Result<String> {
        self.query_avoiding(&|_| false, budget)
    }

    /// The same, without the names of loopy games that are `hidden`.
    pub(super) fn query_avoiding(
        &self,
        hidden: &dyn Fn(&str) -> bool,
        budget: &Budget,
    ) -> Result<String> {
        let mut meter = Meter::new(budget, "positions");
        let mut text = String::from(if self.0.is_empty() { "0" } else { "" });
        for (index, (summand, left)) in self.0.iter().enumerate() {
            let query = match summand.get::<LoopyGame>(0) {
                Some(game) => game.to_string_avoiding(hidden, budget)?,
                None => text_of(summand, budget, call_of)?,
            };
            let sign = left.pick("", "-");
            text += if index == 0 { sign } else { left.pick(" + ", " - ") };
            // `-1^` is not the negative of `1^`, and `@1 = …` stands only at the start of a group.
            let is_bare = query.starts_with(char::is_alphabetic)
                && !query.starts_with('v')
                && !query.contains('&')
                || sign.is_empty() && !query.starts_with('@');
            text += &if is_bare { query } else { format!("({query})") };
            meter.check()?;
        }
        Ok(text)
    }

    /// The summands, drawn one below the other.
    pub fn drawing(&self, budget: &Budget) -> Result<String> {
        let mut meter = Meter::new(budget, "positions");
        let mut lines = Vec::new();
        for (summand, left) in &self.0 {
            if !lines.is_empty() || *left == Player::Right {
                lines.push(left.pick("plus", "minus").into());
            }
            lines.push(text_of(summand, budget, |position| Some(position.to_text()))?);
            meter.check()?;
        }
        Ok(if lines.is_empty() { "0".into() } else { lines.join("\n") })
    }
}

fn seen_by(player: Player, game: Sum) -> Sum {
    if player == Player::Left { game } else { -game }
}

/// The text of a bare game within the budget, or else what `write` makes of the position.
fn text_of(summand: &Sum, budget: &Budget, write: fn(&Sum) -> Option<String>) -> Result<String> {
    match summand.get::<Game>(0) {
        Some(game) => game.to_string_within(budget),
        None => write(summand)
            .ok_or_else(|| Error::invalid(format_args!("no function makes `{summand:.40}`"))),
    }
}
