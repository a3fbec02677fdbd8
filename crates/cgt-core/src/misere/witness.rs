//! A game that tells two unequal ones apart, from the proof of the comparison theorem.
//!
//! The *adjoint* `G°` is a dicot for which the second player wins `G + G°`: each move in either part
//! is answered by the matching move in the other. A witness is built from adjoints and from the
//! witnesses of the comparisons that failed one level down. Both players have a move in it unless it
//! is an end of the universe, so it lies in the universe.

use hashbrown::HashMap;

use super::order::{Failure, Theory};
use super::{GameTree, Universe};
use crate::form::tree::Side;
use crate::{Player, Result, with_stack};

/// The games born by this day are tried first, as the constructed witness is large.
const SMALL_DAY: usize = 2;

impl Theory<'_> {
    /// A game of the universe beside which `g` and `h` have different outcomes, if there is one.
    pub(super) fn witness(&mut self, g: &GameTree, h: &GameTree) -> Result<Option<GameTree>> {
        let (g, h) = if self.is_as_good(g, h, Player::Left)? { (h, g) } else { (g, h) };
        if self.is_as_good(g, h, Player::Left)? {
            return Ok(None);
        }
        let mut small = self.born_by(SMALL_DAY)?;
        let size = |x: &GameTree| Player::BOTH.map(|p| x.options(p).len()).iter().sum::<usize>();
        small.sort_by_key(|x| (x.birthday(), size(x)));
        for x in small {
            if self.trees.sum(g, &x)?.misere_outcome() != self.trees.sum(h, &x)?.misere_outcome() {
                return Ok(Some(x));
            }
        }
        let (adjoints, witnesses) = Default::default();
        Construction { theory: self, adjoints, witnesses }.witness(g, h, Player::Left).map(Some)
    }
}

struct Construction<'a, 't> {
    theory: &'a mut Theory<'t>,
    adjoints: HashMap<GameTree, GameTree>,
    witnesses: HashMap<(GameTree, GameTree, Player), GameTree>,
}

impl Construction<'_, '_> {
    /// An `X` such that `player`, moving first, loses `g + X` and wins `h + X`. There is one
    /// whenever `g` is not as good for `player` as `h`.
    fn witness(&mut self, g: &GameTree, h: &GameTree, player: Player) -> Result<GameTree> {
        let key = (g.clone(), h.clone(), player);
        if let Some(known) = self.witnesses.get(&key) {
            return Ok(known.clone());
        }
        let witness = with_stack(|| match self.theory.failure(g, h, player)? {
            Some(Failure::Unanswered(option)) => self.for_option(g, option, player),
            Some(Failure::NotStrong) => self.losing_end(g, player),
            None => {
                // The rules fail for the opponent. A move to their witness wins in `h` alone, and
                // each move in `g` is answered by its adjoint.
                let theirs = self.witness(h, g, player.opponent())?;
                let answers = self.adjoints_of(g, player)?;
                self.make(player, vec![theirs], answers)
            }
        })?;
        self.theory.trees.meter.insert(&mut self.witnesses, key, witness.clone())?;
        Ok(witness)
    }

    /// An `X` such that `player` loses `g + X` moving first, and wins `option + X` moving second.
    fn for_option(&mut self, g: &GameTree, option: &GameTree, player: Player) -> Result<GameTree> {
        let other = player.opponent();
        let own = option.options(other).iter().map(|reply| self.witness(reply, g, other));
        let mut own = own.collect::<Result<Vec<_>>>()?;
        let theirs = g.options(player).iter().map(|rival| self.witness(rival, option, player));
        let mut theirs = theirs.collect::<Result<Vec<_>>>()?;
        if own.is_empty() {
            own.push(self.won_moving_first(g, other)?);
        }
        if theirs.is_empty() {
            theirs.push(self.won_moving_first(option, player)?);
        }
        self.make(player, own, theirs)
    }

    /// A dicot `X` such that `player`, moving first, wins `g + X`.
    fn won_moving_first(&mut self, g: &GameTree, player: Player) -> Result<GameTree> {
        let (adjoint, zero) = (self.adjoint(g)?, self.theory.trees.heap(0)?);
        self.make(player, vec![adjoint], vec![zero])
    }

    /// An end for `player` beside which they lose `g`, moving first. `g` must not be strong.
    fn losing_end(&mut self, g: &GameTree, player: Player) -> Result<GameTree> {
        let zero = self.theory.trees.heap(0)?;
        if !g.wins(player) {
            return Ok(zero);
        }
        if self.theory.universe == Universe::All {
            let answers = self.adjoints_of(g, player)?;
            return self.make(player, Vec::new(), answers);
        }
        // The waiting game `{|0,W}`, long enough to outlast `g`.
        (0..=g.birthday()).try_fold(zero.clone(), |wait, _| {
            self.make(player, Vec::new(), vec![zero.clone(), wait])
        })
    }

    fn adjoint(&mut self, g: &GameTree) -> Result<GameTree> {
        if let Some(known) = self.adjoints.get(g) {
            return Ok(known.clone());
        }
        let (left, right) =
            (self.adjoints_of(g, Player::Right)?, self.adjoints_of(g, Player::Left)?);
        let adjoint = self.make(Player::Left, left, right)?;
        self.theory.trees.meter.insert(&mut self.adjoints, g.clone(), adjoint.clone())?;
        Ok(adjoint)
    }

    /// The adjoints of `player`'s options, or 0 if there are none.
    fn adjoints_of(&mut self, g: &GameTree, player: Player) -> Result<Vec<GameTree>> {
        match g.options(player) {
            [] => Ok(vec![self.theory.trees.heap(0)?]),
            options => options.iter().map(|option| with_stack(|| self.adjoint(option))).collect(),
        }
    }

    fn make(
        &mut self,
        player: Player,
        own: Vec<GameTree>,
        other: Vec<GameTree>,
    ) -> Result<GameTree> {
        self.theory.trees.make_for(player, Side::of(own), Side::of(other))
    }
}
