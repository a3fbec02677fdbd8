//! What the search is asked: a sorted list of parts, with Left to move.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::GameTree;
use super::fold::{count_moves, pieces};
use crate::ruleset::{AnyPosition, Term};
use crate::table::hash;
use crate::{Meter, Player, Result, Ruleset};

/// A position that is split and normalized, with what the search asks of it often.
struct Piece {
    position: AnyPosition,
    hash: u64,
    moves: [usize; 2],
    /// Whether each player has no move, or a tombstone.
    is_end: [bool; 2],
}

/// A piece, and the player who has Left's moves in it.
#[derive(Clone)]
pub(super) struct Part(Arc<Piece>, Player);

/// What a move leaves of one part.
type Remains = SmallVec<[Part; 2]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct State(Box<[Part]>);

impl Part {
    fn key(&self) -> (u64, Player) {
        (self.0.hash, self.1)
    }

    fn role(&self, player: Player) -> usize {
        player.seen_by(self.1) as usize
    }
}

impl State {
    /// The sum of `parts` in which `first` plays Left.
    pub(super) fn new<'a>(parts: impl Iterator<Item = &'a Part>, first: Player) -> State {
        let mut parts: Box<[Part]> = parts.map(|p| Part(p.0.clone(), p.1.seen_by(first))).collect();
        parts.sort_unstable_by_key(Part::key);
        State(parts)
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.0
    }

    pub(super) fn moves(&self, player: Player) -> usize {
        self.0.iter().map(|part| part.0.moves[part.role(player)]).sum()
    }

    /// Whether Left wins, if that is known without a search.
    pub(super) fn evident_result(&self) -> Option<bool> {
        if let [Part(piece, left)] = &*self.0
            && let Some(tree) = piece.position.get::<GameTree>()
        {
            return Some(tree.wins(*left));
        }
        self.0.iter().all(|part| part.0.is_end[part.role(Player::Left)]).then_some(true)
    }
}

/// One thread's cache of pieces and their options. In a sum the same part recurs in many states.
pub(super) struct Pieces {
    known: HashMap<AnyPosition, Arc<Piece>>,
    options: HashMap<Part, Arc<[Remains]>>,
    /// The options that have been listed since the cache was cleared, and the most allowed.
    listed: usize,
    capacity: usize,
}

impl Pieces {
    pub(super) fn new(capacity: usize) -> Pieces {
        Pieces { known: HashMap::new(), options: HashMap::new(), listed: 0, capacity }
    }

    /// The parts of a sum, in order, without those in which nobody can move.
    pub(super) fn parts(&mut self, terms: Vec<Term>, meter: &mut Meter) -> Result<Remains> {
        let mut parts = Remains::new();
        for (position, left) in pieces(terms, meter)? {
            let piece = self.piece(position, meter)?;
            if piece.moves != [0, 0] {
                parts.push(Part(piece, left));
            }
        }
        parts.sort_unstable_by_key(Part::key);
        Ok(parts)
    }

    fn piece(&mut self, position: AnyPosition, meter: &mut Meter) -> Result<Arc<Piece>> {
        if let Some(piece) = self.known.get(&position) {
            return Ok(piece.clone());
        }
        let mut count = |player| count_moves(&position, player, meter);
        let moves = [count(Player::Left)?, count(Player::Right)?];
        let is_end = match position.get::<GameTree>() {
            Some(tree) => Player::BOTH.map(|player| tree.is_end(player)),
            None => moves.map(|count| count == 0),
        };
        let piece = Arc::new(Piece { hash: hash(&position), position, moves, is_end });
        meter.insert(&mut self.known, piece.position.clone(), piece.clone())?;
        Ok(piece)
    }

    /// What each of Left's moves leaves of `part`, without repeats.
    pub(super) fn options(&mut self, part: &Part, meter: &mut Meter) -> Result<Arc<[Remains]>> {
        if let Some(options) = self.options.get(part) {
            return Ok(options.clone());
        }
        if self.listed > self.capacity {
            *self = Pieces::new(self.capacity);
        }
        let term = Term::Position(part.0.position.clone(), part.1);
        let after = |mv| self.parts(term.after(Player::Left, &mv), meter);
        let mut options = part.0.position.moves(part.1).map(after).collect::<Result<Vec<_>>>()?;
        options.sort_by(|a, b| a.iter().map(Part::key).cmp(b.iter().map(Part::key)));
        options.dedup();
        self.listed += 1 + options.len();
        let options: Arc<[Remains]> = options.into();
        meter.insert(&mut self.options, part.clone(), options.clone())?;
        Ok(options)
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Part) -> bool {
        self.key() == other.key()
            && (Arc::ptr_eq(&self.0, &other.0) || self.0.position == other.0.position)
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash ^ self.1 as u64);
    }
}

/// The positions alone, for an error message.
impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<String> = self.0.iter().map(|p| format!("{:?}", p.0.position)).collect();
        f.write_str(&texts.join(" + "))
    }
}
