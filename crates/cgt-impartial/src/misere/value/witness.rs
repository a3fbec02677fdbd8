//! A game that tells two unequal values apart, by Conway's proof that canonical forms are unique.
//!
//! `T` *links* `G` and `H` if `G + T` and `H + T` are both `P`. Canonical games are linked just if
//! neither is an option of the other. If they differ and have the same outcome, then one is linked to
//! an option of the other, and the link tells them apart.

use cgt_core::misere::GameTree;
use cgt_core::{Budget, Outcome, Result, with_stack};
use hashbrown::HashMap;

use super::simplify::Simplifier;
use super::{ImpartialValue, options};

/// Tried first, as they are easier to read than what the proof builds.
const SIMPLE_WITNESSES: [&str; 6] = ["0", "*", "*2", "*3", "{*2}", "{*2,*3}"];

impl ImpartialValue {
    /// A game beside which this value and `other` have different outcomes, or `None` if they are equal.
    ///
    /// It need not be the simplest. It visits each pair of followers at most twice.
    ///
    /// ```
    /// use cgt_core::Budget;
    /// use cgt_impartial::misere::ImpartialValue;
    ///
    /// let (g, h): (ImpartialValue, ImpartialValue) = ("*4 + *2".parse()?, "*6".parse()?);
    /// let witness = g.witness(&h, &Budget::new())?.expect("they differ");
    /// assert_ne!((&g + &witness).outcome(), (&h + &witness).outcome());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The budget is spent.
    pub fn witness(&self, other: &ImpartialValue, budget: &Budget) -> Result<Option<Self>> {
        if self == other {
            return Ok(None);
        }
        let mut builder = Witnesses {
            forms: Simplifier::new(budget),
            separators: HashMap::new(),
            mates: HashMap::new(),
        };
        for text in SIMPLE_WITNESSES {
            let simple = text.parse()?;
            let mut outcome = |g| builder.forms.sum(g, &simple).map(|sum| sum.misere_outcome());
            if outcome(&self.0)? != outcome(&other.0)? {
                return Ok(Some(ImpartialValue(simple)));
            }
        }
        builder.witness(&self.0, &other.0).map(|(witness, _)| Some(ImpartialValue(witness)))
    }
}

struct Witnesses {
    forms: Simplifier,
    separators: HashMap<(GameTree, GameTree), GameTree>,
    mates: HashMap<GameTree, GameTree>,
}

impl Witnesses {
    /// A `T` for which just one of `g + T` and `h + T` is `P`, and whether that is the first.
    fn witness(&mut self, g: &GameTree, h: &GameTree) -> Result<(GameTree, bool)> {
        if g.misere_outcome() != h.misere_outcome() {
            return Ok((self.forms.make(Vec::new())?, g.misere_outcome() == Outcome::Previous));
        }
        let is_linked = |g: &GameTree, h| !options(g).contains(h) && !options(h).contains(g);
        let mut pairs =
            [(g, h, true), (h, g, false)].into_iter().flat_map(|(lost, won, is_first)| {
                options(won).iter().map(move |option| (lost, option, is_first))
            });
        let (lost, option, is_first) = pairs
            .find(|&(lost, option, _)| is_linked(lost, option))
            .expect("different canonical forms are unequal");
        Ok((self.link(lost, option)?, is_first))
    }

    /// A `T` for which `g + T` is `P` and `h + T` is `N`.
    fn separator(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        let pair = (g.clone(), h.clone());
        if let Some(known) = self.separators.get(&pair) {
            return Ok(known.clone());
        }
        let (mut separator, is_g_lost) = with_stack(|| self.witness(g, h))?;
        if !is_g_lost {
            // Beside h, the move to the witness wins. Beside g, each move is answered by a mate.
            let mut all = self.mates_of_options(g)?;
            all.push(separator);
            separator = self.forms.make(all)?;
        }
        self.separators.insert(pair, separator.clone());
        Ok(separator)
    }

    /// A `T` for which `g + T` and `h + T` are `P`. Each move in either game has a reply in `T`,
    /// which is no winning move beside the other.
    fn link(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        if g == h {
            return self.mate(g);
        }
        let moves = options(g).iter().map(|x| (x, h)).chain(options(h).iter().map(|x| (x, g)));
        let replies = moves.map(|(option, other)| self.separator(option, other));
        let replies = replies.collect::<Result<_>>()?;
        self.forms.make(replies)
    }

    /// `g` with `*` in place of 0, so that `g` plus its mate is `P`.
    fn mate(&mut self, g: &GameTree) -> Result<GameTree> {
        if let Some(known) = self.mates.get(g) {
            return Ok(known.clone());
        }
        let all = if g.birthday() == 0 { vec![g.clone()] } else { self.mates_of_options(g)? };
        let mate = self.forms.make(all)?;
        self.mates.insert(g.clone(), mate.clone());
        Ok(mate)
    }

    fn mates_of_options(&mut self, g: &GameTree) -> Result<Vec<GameTree>> {
        with_stack(|| options(g).iter().map(|option| self.mate(option)).collect())
    }
}
