//! The graph of all positions that can be reached from some. It uses only the rules, and the hooks
//! that keep the game tree.

use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::table::{Listing, PositionTable};
use crate::loopy::LoopyGame;
use crate::loopy::game::{GameGraph, Handle};
use crate::loopy::graph::{Graph, push};
use crate::loopy::stopper::Stopper;
use crate::ruleset::{AnyPosition, Term};
use crate::{Error, Game, Meter, Parts, Player, Result, Ruleset, Sum};

/// One summand, split and normalized.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Value(Handle),
    /// A position, and the player who has Left's moves in it.
    Position(AnyPosition, Player),
}

/// Appends the parts of `sum`, in which `left` has Left's moves.
pub(super) fn split(
    sum: &Sum,
    left: Player,
    parts: &mut Vec<Part>,
    meter: &mut Meter,
) -> Result<()> {
    let mut terms: Vec<Term> = sum.terms().map(|term| term.clone().seen_by(left)).collect();
    while let Some(term) = terms.pop() {
        meter.spend(1)?;
        let value = match term {
            Term::Value(game) => game.into(),
            Term::Position(position, left) => match position.get::<LoopyGame>() {
                Some(&game) if left == Player::Left => game,
                Some(game) => game.neg_within(meter.budget())?,
                None => {
                    let mut pieces = Parts::new();
                    position.split_tree(&mut pieces);
                    terms.extend(pieces.others.drain().map(|term| term.seen_by(left)));
                    for mut piece in pieces.positions {
                        let left = left.under(piece.normalize_tree());
                        push(parts, Part::Position(piece, left), meter)?;
                    }
                    continue;
                }
            },
        };
        if value.as_short() != Some(Game::ZERO) {
            push(parts, Part::Value(value.0), meter)?;
        }
    }
    Ok(())
}

/// The sides of a sum that need not be played out: one solved value, or short games alone.
///
/// Short games beside anything else stay apart. Their sum has other moves than they have, and
/// advice must count the moves that are really made.
pub(super) fn sides_of(parts: &[Part], meter: &Meter) -> Result<Option<[Stopper; 2]>> {
    if let [Part::Value(Handle::Sides(sides))] = parts {
        return Ok(Some(*sides));
    }
    let short = |part: &Part| match part {
        Part::Value(value) => LoopyGame(*value).as_short(),
        Part::Position(..) => None,
    };
    let Some(games) = parts.iter().map(short).collect::<Option<Vec<Game>>>() else {
        return Ok(None);
    };
    let sum = games.into_iter().try_fold(Game::ZERO, |sum, g| sum.add_within(g, meter.budget()))?;
    Ok(Some([Stopper::Short(sum); 2]))
}

/// Numbers positions, and lists their moves.
pub(super) struct Positions {
    pub(super) listing: Listing,
    /// The lone positions of the first type that was met and has a table.
    table: Option<Box<dyn PositionTable>>,
    /// All others, by their parts and by their numbers.
    numbers: HashMap<Arc<[Part]>, u32>,
    sums: HashMap<u32, Arc<[Part]>>,
}

impl Positions {
    pub(super) fn new(meter: Meter) -> Positions {
        let (numbers, sums) = Default::default();
        Positions { listing: Listing::new(meter), table: None, numbers, sums }
    }

    /// The graph of one sum of parts. If it `must_be_impartial`, it is refused at the first position
    /// that is not.
    pub(super) fn graph_of(
        parts: Vec<Part>,
        must_be_impartial: bool,
        meter: &Meter,
    ) -> Result<GameGraph> {
        let mut positions = Positions::new(meter.clone());
        positions.number(parts)?;
        positions.list(must_be_impartial)
    }

    /// The number of a sum of parts. It is a new one if the sum has not been met.
    pub(super) fn number(&mut self, mut parts: Vec<Part>) -> Result<u32> {
        if let [Part::Position(position, left)] = &parts[..] {
            if self.table.is_none() {
                self.table = position.unboxed().position_table();
            }
            if let Some(table) = &mut self.table
                && let Some(number) = table.number(position, *left, &mut self.listing)
            {
                return number;
            }
        }
        parts.sort_by_cached_key(|part| FixedState::default().hash_one(part));
        if let Some(&number) = self.numbers.get(&parts[..]) {
            return Ok(number);
        }
        let (parts, number) = (Arc::<[Part]>::from(parts), self.listing.next_number()?);
        self.listing.meter.insert(&mut self.numbers, Arc::clone(&parts), number)?;
        self.listing.meter.insert(&mut self.sums, number, parts).map(|()| number)
    }

    /// Lists the moves of all positions that have numbers, and of all that they lead to.
    pub(super) fn list(&mut self, must_be_impartial: bool) -> Result<GameGraph> {
        let mut leaves = Vec::new();
        while self.listing.graph.len() < self.listing.count {
            let number = self.listing.graph.len() as u32;
            let sum = self.sums.get(&number).cloned();
            let sides = sum.as_ref().map(|sum| sides_of(sum, &self.listing.meter)).transpose()?;
            for player in Player::BOTH {
                match (&sum, sides.flatten()) {
                    (None, _) => self.expand_lone(number, player)?,
                    (Some(sum), None) => self.expand_sum(sum, player)?,
                    (Some(_), Some(_)) => {}
                }
                self.listing.graph.end_state(&mut self.listing.meter)?;
            }
            if let Some(sides) = sides.flatten() {
                push(&mut leaves, (number, sides), &self.listing.meter)?;
            }
            if must_be_impartial && !self.listing.graph.is_impartial_at(number) {
                return Err(partizan());
            }
        }
        Ok(GameGraph { graph: std::mem::replace(&mut self.listing.graph, Graph::new()), leaves })
    }

    fn add_edge(&mut self, parts: Vec<Part>) -> Result<()> {
        let number = self.number(parts)?;
        self.listing.graph.push_edge(number, &mut self.listing.meter)
    }

    fn expand_lone(&mut self, number: u32, player: Player) -> Result<()> {
        let table = self.table.as_mut().expect("a lone position is in the table");
        let mut others = Vec::new();
        table.expand(number, player, &mut self.listing, &mut |sum, left, listing| {
            let mut parts = Vec::new();
            split(&sum, left, &mut parts, &mut listing.meter)?;
            push(&mut others, parts, &listing.meter)
        })?;
        others.into_iter().try_for_each(|parts| self.add_edge(parts))
    }

    fn expand_sum(&mut self, sum: &[Part], player: Player) -> Result<()> {
        for (at, part) in
            sum.iter().enumerate().filter(|&(at, part)| at == 0 || sum[at - 1] != *part)
        {
            let rest = || [&sum[..at], &sum[at + 1..]].concat();
            match part {
                Part::Value(value) => {
                    let mut options = Vec::new();
                    value.list_options(player, &mut options)?;
                    for option in options {
                        let mut parts = rest();
                        let is_zero = LoopyGame(option).as_short() == Some(Game::ZERO);
                        parts.extend((!is_zero).then_some(Part::Value(option)));
                        self.add_edge(parts)?;
                    }
                }
                Part::Position(position, left) => {
                    let term = Term::Position(position.clone(), *left);
                    for mv in position.moves(player.seen_by(*left)) {
                        let (mut parts, after) = (rest(), Sum::from_terms(term.after(player, &mv)));
                        split(&after, Player::Left, &mut parts, &mut self.listing.meter)?;
                        self.add_edge(parts)?;
                    }
                }
            }
        }
        Ok(())
    }
}

pub(super) fn partizan() -> Error {
    Error::invalid(
        "a Smith value needs an impartial game, but here the players can have different moves",
    )
}
