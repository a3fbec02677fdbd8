//! The order of stoppers: `G <= H` exactly when Left survives `H - G` moving second.
//!
//! That is the greatest solution of
//!
//! ```text
//! le(G,H) = every lf(GL,H) and every lf(G,HR)
//! lf(G,H) = some le(GR,H)  or  some le(G,HL)
//! ```
//!
//! The search takes a pair that is on its stack to be true. A false result is final. A true one that
//! relied on such a pair waits on a trail: it is confirmed when the oldest pair that it relied on
//! ends true, and forgotten when a pair beneath it ends false.

use hashbrown::HashMap;

use super::workspace::is_fresh;
use super::{Id, Workspace};
use crate::{Player, Result, with_stack};

/// A table of fresh pairs that has grown past this is dropped, as clearing it would be slow.
const MAX_KEPT_CAPACITY: usize = 256;

#[derive(Clone, Copy)]
enum Known {
    Final(bool),
    /// True for now, at this place on the trail.
    Assumed(u32),
}

#[derive(Default)]
pub(super) struct Comparisons {
    /// Pairs of stored values, and pairs with a fresh position.
    known: [HashMap<(Id, Id), Known>; 2],
    trail: Vec<(Id, Id)>,
    /// The lowest place on the trail that the innermost comparison has relied on.
    relied_on: u32,
}

impl Comparisons {
    #[inline]
    fn table(&mut self, (g, h): (Id, Id)) -> &mut HashMap<(Id, Id), Known> {
        &mut self.known[usize::from(is_fresh(g | h))]
    }

    pub(super) fn forget_fresh(&mut self) {
        match self.known[1].capacity() {
            ..=MAX_KEPT_CAPACITY => self.known[1].clear(),
            _ => self.known[1] = HashMap::new(),
        }
    }

    /// Ends the comparison at `place` on the trail.
    fn finish(&mut self, place: u32, holds: bool) {
        if holds && self.relied_on < place {
            return;
        }
        self.relied_on = u32::MAX;
        while self.trail.len() > place as usize {
            let pair = self.trail.pop().expect("the trail is not empty");
            if holds || self.trail.len() == place as usize {
                self.table(pair).insert(pair, Known::Final(holds));
            } else {
                self.table(pair).remove(&pair);
            }
        }
    }
}

impl Workspace<'_> {
    /// Whether `h` is at least as good as `g` for `player`.
    #[inline]
    pub(in crate::loopy) fn prefers(&mut self, player: Player, h: Id, g: Id) -> Result<bool> {
        self.le(player.pick(g, h), player.pick(h, g))
    }

    /// Whether `g <= h`, if the stops decide it. They do whenever one of the two is a number.
    #[inline]
    fn le_by_stops(&self, g: Id, h: Id) -> Option<bool> {
        let (g, h) = (&self.position(g).stops, &self.position(h).stops);
        if g[0] > h[0] || h[1] > g[1] { Some(false) } else { (g[0] < -h[1]).then_some(true) }
    }

    pub(in crate::loopy) fn le(&mut self, g: Id, h: Id) -> Result<bool> {
        if let Some(holds) = if g == h { Some(true) } else { self.le_by_stops(g, h) } {
            return Ok(holds);
        }
        if let (Some(g), Some(h)) = (self.as_short(g), self.as_short(h)) {
            return self.engine.le(g, h);
        }
        let comparisons = &mut self.comparisons;
        match comparisons.table((g, h)).get(&(g, h)).copied() {
            Some(Known::Final(holds)) => return Ok(holds),
            Some(Known::Assumed(place)) => {
                comparisons.relied_on = comparisons.relied_on.min(place);
                return Ok(true);
            }
            None => {}
        }
        let place = comparisons.trail.len() as u32;
        self.meter.insert(comparisons.table((g, h)), (g, h), Known::Assumed(place))?;
        comparisons.trail.push((g, h));
        let outer = std::mem::replace(&mut comparisons.relied_on, u32::MAX);
        let holds = with_stack(|| self.survives_every_move(g, h))?;
        self.comparisons.finish(place, holds);
        self.comparisons.relied_on = self.comparisons.relied_on.min(outer);
        Ok(holds)
    }

    fn survives_every_move(&mut self, g: Id, h: Id) -> Result<bool> {
        Ok(!self.any_option(g, Player::Left, |this, option| Ok(!this.lf(option, h)?))?
            && !self.any_option(h, Player::Right, |this, option| Ok(!this.lf(g, option)?))?)
    }

    /// Whether Left survives `h - g` moving first. Unlike in short games, `h <= g` may hold too.
    fn lf(&mut self, g: Id, h: Id) -> Result<bool> {
        // If a number lies between the two, Right wins in finitely many moves.
        if let Some(is_lost) = self.le_by_stops(h, g) {
            return Ok(!is_lost);
        }
        if let (Some(g), Some(h)) = (self.as_short(g), self.as_short(h)) {
            return Ok(!self.engine.le(h, g)?);
        }
        Ok(self.any_option(g, Player::Right, |this, option| this.le(option, h))?
            || self.any_option(h, Player::Left, |this, option| this.le(g, option))?)
    }

    #[inline]
    fn any_option(
        &mut self,
        id: Id,
        player: Player,
        is_it: impl Fn(&mut Self, Id) -> Result<bool>,
    ) -> Result<bool> {
        Ok(self.find_option(id, player, is_it)?.is_some())
    }

    #[inline]
    pub(super) fn find_option(
        &mut self,
        id: Id,
        player: Player,
        is_it: impl Fn(&mut Self, Id) -> Result<bool>,
    ) -> Result<Option<Id>> {
        let mut index = 0;
        while let Some(option) = self.option(id, player, index)? {
            self.meter.spend(1)?;
            if is_it(self, option)? {
                return Ok(Some(option));
            }
            index += 1;
        }
        Ok(None)
    }
}
