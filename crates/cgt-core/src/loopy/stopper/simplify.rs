//! Dropping dominated options and bypassing reversible ones.
//!
//! In a stopper each step keeps every position's value, and keeps the game a stopper. So remembered
//! comparisons stay true while the graph changes.

use super::{Cut, Id, Options, Stopper, Workspace, store};
use crate::{Game, Player, Result};

impl Workspace<'_> {
    /// The value of a position whose options are stored values.
    pub(in crate::loopy) fn make(&mut self, mut options: Options) -> Result<Id> {
        self.meter.spend(1)?;
        let stops = Player::BOTH.map(|player| self.stop(&options, player));
        if let Some(value) = self.number_between(stops)?.map(Stopper::Short).or(extreme(stops)) {
            return self.id(value);
        }
        self.drop_by_stops(&mut options, stops);
        if let Some(&value) = self.simplified.get(&options) {
            return Ok(value);
        }
        let mut canonical = options.clone();
        if options.iter().flatten().any(|&option| self.as_short(option).is_none()) {
            let is_alone = self.fresh.is_empty();
            let id = self.push_fresh(canonical, stops)?;
            self.simplify(id)?;
            canonical = std::mem::take(&mut self.fresh_mut(id).options);
            if is_alone {
                self.forget_fresh();
            }
        }
        let short =
            |side: &[Id]| side.iter().map(|&id| self.as_short(id)).collect::<Option<Vec<_>>>();
        let value = match (short(&canonical[0]), short(&canonical[1])) {
            (Some(left), Some(right)) => Stopper::Short(self.engine.make(&left, &right)?),
            _ => {
                let handles =
                    canonical.map(|side| side.iter().map(|&id| self.stopper(id)).collect());
                self.meter.check_store()?;
                store::intern(handles, stops)
            }
        };
        let value = self.id(value)?;
        self.meter.insert(&mut self.simplified, options, value).map(|()| value)
    }

    /// The best stop that `player` can secure by moving, as seen by that player.
    #[inline]
    pub(super) fn stop(&self, options: &Options, player: Player) -> Cut {
        let secured = |&option| -self.position(option).stops[player.opponent() as usize];
        options[player as usize].iter().map(secured).max().unwrap_or(Cut::BOTTOM)
    }

    /// The simplest number between the stops that the players can secure, if any fits. By the
    /// simplicity theorem it is the value.
    #[inline]
    pub(super) fn number_between(&mut self, stops: [Cut; 2]) -> Result<Option<Game>> {
        if stops[0] >= -stops[1] {
            return Ok(None);
        }
        if let Some(&number) = self.numbers.get(&stops) {
            return Ok(Some(number));
        }
        let [left, right] = stops.map(Cut::option);
        let number = self.engine.simplify([left.as_slice(), right.as_slice()])?;
        self.meter.insert(&mut self.numbers, stops, number).map(|()| Some(number))
    }

    /// Drops the options that a number separates from the best one, and sorts the rest.
    pub(super) fn drop_by_stops(&self, options: &mut Options, stops: [Cut; 2]) {
        for (side, options) in options.iter_mut().enumerate() {
            options.retain(|&mut option| {
                let own = self.position(option).stops;
                own[side] >= stops[side] || -own[1 - side] == stops[side]
            });
            options.sort_unstable();
            options.dedup();
        }
    }

    /// Simplifies the options of a fresh position that is not a number. Returns whether one was
    /// bypassed.
    pub(super) fn simplify(&mut self, id: Id) -> Result<bool> {
        let mut has_bypassed = false;
        for player in Player::BOTH {
            self.drop_dominated(id, player)?;
            while self.bypass_one(id, player)? {
                self.drop_dominated(id, player)?;
                has_bypassed = true;
            }
        }
        Ok(has_bypassed)
    }

    fn drop_dominated(&mut self, id: Id, player: Player) -> Result<()> {
        let side = player as usize;
        for at in (0..self.position(id).options[side].len()).rev() {
            let option = self.position(id).options[side][at];
            let dominates = |this: &mut Self, other| {
                Ok(other != option && this.prefers(player, other, option)?)
            };
            if self.find_option(id, player, dominates)?.is_some() {
                self.fresh_mut(id).options[side].swap_remove(at);
            }
        }
        Ok(())
    }

    fn bypass_one(&mut self, id: Id, player: Player) -> Result<bool> {
        let side = player as usize;
        for at in 0..self.position(id).options[side].len() {
            let option = self.position(id).options[side][at];
            let reverses = |this: &mut Self, reply| this.prefers(player, id, reply);
            let Some(reply) = self.find_option(option, player.opponent(), reverses)? else {
                continue;
            };
            self.fresh_mut(id).options[side].swap_remove(at);
            let mut index = 0;
            while let Some(replacement) = self.option(reply, player, index)? {
                let options = &mut self.fresh_mut(id).options[side];
                if !options.contains(&replacement) {
                    options.push(replacement);
                }
                index += 1;
            }
            return Ok(true);
        }
        Ok(false)
    }
}

/// `on` or `off`, if a position that is not a number has these stops.
pub(super) fn extreme(stops: [Cut; 2]) -> Option<Stopper> {
    let is_helpless = |player: &Player| stops[player.opponent() as usize] == Cut::BOTTOM;
    Player::BOTH.into_iter().find(is_helpless).map(Stopper::best_for)
}
