//! The tables of one computation with stoppers.
//!
//! Stored values get small numbers here, and what is learnt about them lasts for the computation.
//! The positions of the component that is being simplified are *fresh*, and are forgotten with it.

use hashbrown::HashMap;
use smallvec::SmallVec;

use super::order::Comparisons;
use super::{Cut, Stopper};
use crate::loopy::graph::{next_position, push};
use crate::{Budget, Engine, Game, Meter, Player, Result};

/// A stored value, or a fresh position if [`FRESH`] is set.
pub(in crate::loopy) type Id = u32;
pub(super) const FRESH: Id = 1 << 31;
/// In place of a value that has not been found yet.
pub(in crate::loopy) const UNKNOWN: Id = Id::MAX;

/// Left's options and Right's.
pub(in crate::loopy) type Options = [SmallVec<[Id; 4]>; 2];

pub(super) struct Position {
    /// The Left stops of the position and of its negative.
    pub(super) stops: [Cut; 2],
    /// Those of a stored value are listed when they are first needed.
    pub(super) options: Options,
    /// For a fresh position its stored value, or else [`UNKNOWN`]. For a stored one, its own
    /// number once its options are listed.
    pub(super) value: Id,
}

pub(in crate::loopy) struct Workspace<'e> {
    pub(in crate::loopy) engine: &'e mut Engine,
    pub(in crate::loopy) meter: Meter,
    ids: HashMap<Stopper, Id>,
    stoppers: Vec<Stopper>,
    stored: Vec<Position>,
    pub(super) fresh: Vec<Position>,
    pub(super) comparisons: Comparisons,
    /// The value of each list of stored options that has been simplified.
    pub(super) simplified: HashMap<Options, Id>,
    /// The simplest number between each pair of stops.
    pub(super) numbers: HashMap<[Cut; 2], Game>,
}

#[inline]
pub(super) fn is_fresh(id: Id) -> bool {
    id & FRESH != 0
}

impl Workspace<'_> {
    pub(in crate::loopy) fn run<T>(
        budget: &Budget,
        work: impl FnOnce(&mut Workspace<'_>) -> Result<T>,
    ) -> Result<T> {
        let meter = Meter::new(budget, "positions");
        Engine::run(meter.budget(), |engine| {
            let (ids, stoppers, stored, fresh, comparisons, simplified, numbers) =
                Default::default();
            let meter = meter.clone();
            work(&mut Workspace {
                engine,
                meter,
                ids,
                stoppers,
                stored,
                fresh,
                comparisons,
                simplified,
                numbers,
            })
        })
    }

    pub(in crate::loopy) fn id(&mut self, stopper: Stopper) -> Result<Id> {
        if let Some(&id) = self.ids.get(&stopper) {
            return Ok(id);
        }
        let id = next_position(self.stored.len())?;
        let position =
            Position { stops: stopper.stops(), options: Options::default(), value: UNKNOWN };
        push(&mut self.stored, position, &self.meter)?;
        push(&mut self.stoppers, stopper, &self.meter)?;
        self.meter.insert(&mut self.ids, stopper, id).map(|()| id)
    }

    /// The handle of a stored value.
    #[inline]
    pub(in crate::loopy) fn stopper(&self, id: Id) -> Stopper {
        self.stoppers[id as usize]
    }

    #[inline]
    pub(super) fn as_short(&self, id: Id) -> Option<Game> {
        self.stoppers.get(id as usize)?.as_short()
    }

    #[inline]
    pub(super) fn position(&self, id: Id) -> &Position {
        if is_fresh(id) { &self.fresh[(id ^ FRESH) as usize] } else { &self.stored[id as usize] }
    }

    #[inline]
    pub(super) fn fresh_mut(&mut self, id: Id) -> &mut Position {
        &mut self.fresh[(id ^ FRESH) as usize]
    }

    /// The option of `player` at `index`, if there are that many.
    #[inline]
    pub(super) fn option(&mut self, id: Id, player: Player, index: usize) -> Result<Option<Id>> {
        if !is_fresh(id) && self.stored[id as usize].value == UNKNOWN {
            self.list_options(id)?;
        }
        Ok(self.position(id).options[player as usize].get(index).copied())
    }

    #[cold]
    fn list_options(&mut self, id: Id) -> Result<()> {
        // Stops decide every comparison with a number, so nothing goes on to all its followers.
        if !self.as_short(id).is_some_and(Game::is_number) {
            self.stopper(id).check_expandable()?;
        }
        for player in Player::BOTH {
            for option in self.stopper(id).raw_options(player) {
                self.meter.spend(1)?;
                let option = self.id(option)?;
                self.stored[id as usize].options[player as usize].push(option);
            }
        }
        self.stored[id as usize].value = id;
        Ok(())
    }

    pub(super) fn push_fresh(&mut self, options: Options, stops: [Cut; 2]) -> Result<Id> {
        let id = next_position(self.fresh.len())? | FRESH;
        push(&mut self.fresh, Position { stops, options, value: UNKNOWN }, &self.meter).map(|()| id)
    }

    pub(super) fn forget_fresh(&mut self) {
        self.fresh.clear();
        self.comparisons.forget_fresh();
    }
}
