//! Positions of any ruleset, kept as they are until a value is wanted.

use std::ops::Neg;
use std::rc::Rc;

use cgt_games::{
    BigInt, Budget, Draw, Error, Game, Meter, NameMoves, Play, Player, Result, Solver, Sum,
};

use super::Value;

/// The most summands in a sum of positions. Names can double it with each query.
const MAX_SUMMANDS: usize = 1_000_000;
/// Up to this many summands, `n.P` stays a sum of positions. Past it, doubling the value is faster.
const FEW_SUMMANDS: usize = 16;

/// A sum of positions and bare games, each with the player who has Left's moves in it.
#[derive(Clone)]
pub struct Position(Vec<(Rc<dyn Summand>, Player)>);

/// A winning move in words, and what it leaves of the position that it was made in.
pub struct BestMove {
    pub words: String,
    pub after: Position,
}

impl Value {
    /// A position of a ruleset. `query` writes one as it is typed, such as `domineering("..|..")`.
    pub fn position<P: NameMoves + Draw>(position: P, query: fn(&P) -> String) -> Value {
        Position(vec![(Rc::new(Typed { position, query }), Player::Left)]).into()
    }
}

impl From<Game> for Position {
    fn from(game: Game) -> Position {
        Position(vec![(Rc::new(game), Player::Left)])
    }
}

impl Neg for Position {
    type Output = Position;

    fn neg(self) -> Position {
        Position(self.0.into_iter().map(|(summand, left)| (summand, left.opponent())).collect())
    }
}

impl Position {
    /// The position as the solver takes it.
    pub fn sum(&self) -> Sum {
        let signed = |(summand, left): &(Rc<dyn Summand>, Player)| seen_by(*left, summand.sum());
        self.0.iter().map(signed).collect()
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
        let mut meter = Meter::new(budget, "positions");
        let mut text = String::from(if self.0.is_empty() { "0" } else { "" });
        for (index, (summand, left)) in self.0.iter().enumerate() {
            let (sign, query) = (left.pick("", "-"), summand.query(budget)?);
            text += if index == 0 { sign } else { left.pick(" + ", " - ") };
            // `-1^` is not the negative of `1^`, and `@1 = …` stands only at the start of a group.
            let is_bare = query.starts_with(char::is_alphabetic) && !query.starts_with('v')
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
            lines.push(summand.drawing(budget)?.trim_end().to_owned());
            meter.check()?;
        }
        Ok(if lines.is_empty() { "0".into() } else { lines.join("\n") })
    }

    /// The moves in this position with which `player` wins it beside `rest`.
    pub fn best_moves(
        &self,
        rest: &Sum,
        player: Player,
        solver: &mut Solver,
    ) -> Result<Vec<BestMove>> {
        let mut all = Vec::new();
        for (index, (summand, left)) in self.0.iter().enumerate() {
            let replaced = |by: Position| {
                Position([&self.0[..index], &by.0[..], &self.0[index + 1..]].concat())
            };
            // In a negated summand the opponent's moves are played, against the negated rest.
            let rest = seen_by(*left, replaced(Position(Vec::new())).sum() + rest.clone());
            let mover = left.pick(player, player.opponent());
            for BestMove { words, after } in summand.best_moves(&rest, mover, solver)? {
                all.push(BestMove { words, after: replaced(seen_by(*left, after)) });
            }
        }
        Ok(all)
    }
}

fn seen_by<T: Neg<Output = T>>(player: Player, game: T) -> T {
    if player == Player::Left { game } else { -game }
}

trait Summand {
    fn sum(&self) -> Sum;
    fn query(&self, budget: &Budget) -> Result<String>;
    fn drawing(&self, budget: &Budget) -> Result<String>;
    fn best_moves(&self, rest: &Sum, player: Player, solver: &mut Solver) -> Result<Vec<BestMove>>;
}

impl Summand for Game {
    fn sum(&self) -> Sum {
        Sum::of(*self)
    }

    fn query(&self, budget: &Budget) -> Result<String> {
        self.to_string_within(budget)
    }

    fn drawing(&self, budget: &Budget) -> Result<String> {
        self.to_string_within(budget)
    }

    fn best_moves(&self, rest: &Sum, player: Player, solver: &mut Solver) -> Result<Vec<BestMove>> {
        let describe = |play: &Play<Game>| BestMove {
            words: format!("move to {:.40}", play.mv()),
            after: Position::from(*play.mv()),
        };
        Ok(solver.winning_moves_beside(self, rest, player)?.iter().map(describe).collect())
    }
}

struct Typed<P> {
    position: P,
    query: fn(&P) -> String,
}

impl<P: NameMoves + Draw> Summand for Typed<P> {
    fn sum(&self) -> Sum {
        Sum::of(self.position.clone())
    }

    fn query(&self, _: &Budget) -> Result<String> {
        Ok((self.query)(&self.position))
    }

    fn drawing(&self, _: &Budget) -> Result<String> {
        Ok(self.position.to_text())
    }

    fn best_moves(&self, rest: &Sum, player: Player, solver: &mut Solver) -> Result<Vec<BestMove>> {
        let plays = solver.winning_moves_beside(&self.position, rest, player)?;
        let describe = |play: &Play<P>| {
            let typed = |position: &P| -> (Rc<dyn Summand>, Player) {
                (Rc::new(Typed { position: position.clone(), query: self.query }), Player::Left)
            };
            let mut after = Position(play.after().positions().iter().map(typed).collect());
            if !play.after().others().is_empty() {
                after = after.plus(solver.value(play.after().others())?.into())?;
            }
            Ok(BestMove { words: self.position.name_move(player, play.mv()), after })
        };
        plays.iter().map(describe).collect()
    }
}
