//! The genus, and tame and wild games.

use std::fmt;

use cgt_core::typeset::Latex;
use cgt_core::{Budget, Meter, Result};

use super::ImpartialValue;
use crate::mex;

/// The Grundy value of a game, and the misère Grundy values of it plus 0, 1, 2 … copies of `*2`.
///
/// The misère Grundy value is the mex of those of the options, but is 1 if there are none. It is 0
/// just for P-positions. A genus prints as in *Winning Ways*: the Grundy value, and as its
/// superscript the misère values, up to the two that then alternate for ever.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::misere::ImpartialValue;
///
/// let five_pins: ImpartialValue = "{*, *2, *3, *2 + *2}".parse()?;
/// let genus = five_pins.genus(&Budget::new())?;
/// assert_eq!((genus.grundy_value(), genus.superscript()), (4, &[1, 4, 6][..]));
/// assert_eq!((genus.to_string(), genus.misere_value(100)), ("4^146".to_owned(), 6));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    grundy_value: u64,
    superscript: Vec<u64>,
}

impl Genus {
    /// The Grundy value in normal play.
    pub fn grundy_value(&self) -> u64 {
        self.grundy_value
    }

    /// The shortest list of misère values, at least two, whose last two alternate for ever.
    pub fn superscript(&self) -> &[u64] {
        &self.superscript
    }

    /// The misère Grundy value of the game plus `copies` Nim heaps of 2.
    pub fn misere_value(&self, copies: usize) -> u64 {
        let cycle = self.superscript.len() - 2;
        self.superscript[copies.checked_sub(cycle).map_or(copies, |past| cycle + past % 2)]
    }

    /// Whether the two Grundy values are those of a position of Nim.
    fn is_of_nim(&self) -> bool {
        self.grundy_value == self.superscript[0] || self.grundy_value + self.superscript[0] == 1
    }

    fn of_options(options: &[&Genus]) -> Genus {
        let at = |copies| options.iter().map(move |option| option.misere_value(copies));
        let longest = options.iter().map(|option| option.superscript.len()).max().unwrap_or(1);
        let mut terms = vec![if options.is_empty() { 1 } else { mex(at(0)) }];
        let repeats = |terms: &[u64]| matches!(terms, [.., before, _, last] if before == last);
        // A move in *2 leaves 0 or *, and adding * changes the last bit of a misère Grundy value.
        while terms.len() < longest + 2 || !repeats(&terms) {
            let last = terms[terms.len() - 1];
            terms.push(mex(at(terms.len()).chain([last, last ^ 1])));
        }
        while repeats(&terms) {
            terms.pop();
        }
        let grundy_value = mex(options.iter().map(|option| option.grundy_value));
        Genus { grundy_value, superscript: terms }
    }

    /// The terms as digits, or with commas if one has two digits.
    fn superscript_text(&self) -> String {
        let terms: Vec<String> = self.superscript.iter().map(u64::to_string).collect();
        terms.join(if terms.iter().all(|term| term.len() == 1) { "" } else { "," })
    }
}

/// Prints `4^146`, or `13^(13,15)` if a term has two digits.
impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.superscript_text();
        let terms = if terms.contains(',') { format!("({terms})") } else { terms };
        f.pad(&format!("{}^{terms}", self.grundy_value))
    }
}

impl Latex for Genus {
    fn to_latex(&self) -> String {
        format!("{}^{{{}}}", self.grundy_value, self.superscript_text())
    }
}

impl ImpartialValue {
    /// The [`Genus`]. It visits each follower once.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn genus(&self, budget: &Budget) -> Result<Genus> {
        let mut genera = self.genera(budget)?;
        Ok(genera.swap_remove(genera.len() - 1))
    }

    /// Whether each follower of the canonical form has the Grundy value and the misère Grundy value
    /// of a position of Nim: 0 and 1, 1 and 0, or the same number twice. Otherwise it is *wild*.
    ///
    /// Sums of tame games are tame, and are played as Nim is.
    ///
    /// # Errors
    /// The budget is spent.
    pub fn is_tame(&self, budget: &Budget) -> Result<bool> {
        Ok(self.genera(budget)?.iter().all(Genus::is_of_nim))
    }

    /// The genus of each follower, this one last.
    fn genera(&self, budget: &Budget) -> Result<Vec<Genus>> {
        let (mut meter, mut genera) = (Meter::new(budget, "followers"), Vec::<Genus>::new());
        for options in self.follower_graph(meter.budget())? {
            let options: Vec<&Genus> = options.iter().map(|&option| &genera[option]).collect();
            let genus = Genus::of_options(&options);
            meter.advance(1)?;
            meter.spend((options.len() * genus.superscript.len() / 16) as u64)?;
            genera.push(genus);
        }
        Ok(genera)
    }
}
