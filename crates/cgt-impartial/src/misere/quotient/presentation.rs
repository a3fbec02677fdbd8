//! A quotient as generators and relations, and as text.

use std::fmt;

use cgt_core::typeset::Latex;

use super::engine::{Element, Monoid};
use super::{Quotient, QuotientElement};

#[derive(Clone, Copy)]
enum Style {
    Plain,
    Latex,
}

impl Quotient {
    /// The least word of `x`, such as `ab^2`. The [generators](Quotient::generators) are `a`, `b`, `c`
    /// and so on, or `x1`, `x2`, `x3` and so on if there are more than 26.
    ///
    /// # Panics
    /// It may, if `x` is of another quotient.
    pub fn name(&self, x: QuotientElement) -> String {
        self.spell(self.monoid.word(x.0), Style::Plain)
    }

    /// Generators and relations that define the monoid, such as `<a, b | a^2 = 1, b^3 = b>`.
    ///
    /// There is a relation for each word that is not the least of its element, while all its proper
    /// divisors are. So applying them from left to right, in any order, gives the least word.
    pub fn presentation(&self) -> String {
        let (generators, relations) = self.spell_presentation(Style::Plain);
        format!("<{generators} | {relations}>")
    }

    fn spell_presentation(&self, style: Style) -> (String, String) {
        let (monoid, mut relations) = (&self.monoid, Vec::new());
        for (letter, generator) in monoid.generators.iter().enumerate() {
            for x in (0..generator.elements.end as Element).filter(|&x| is_rule(monoid, letter, x))
            {
                let word = self.spell([letter].into_iter().chain(monoid.word(x)), style);
                let least = self.spell(monoid.word(monoid.times_generator(x, letter)), style);
                relations.push(format!("{word} = {least}"));
            }
        }
        let letters = (0..monoid.generators.len()).map(|letter| self.spell([letter], style));
        (letters.collect::<Vec<_>>().join(", "), relations.join(", "))
    }

    /// `word` lists its generators largest first.
    fn spell(&self, word: impl IntoIterator<Item = usize>, style: Style) -> String {
        let word: Vec<usize> = word.into_iter().collect();
        let script = |sign: &str, number: usize| match style {
            Style::Plain => format!("{}{number}", sign.trim_start_matches('_')),
            Style::Latex => format!("{sign}{{{number}}}"),
        };
        let power = |run: &[usize]| {
            let letter = match self.monoid.generators.len() {
                ..=26 => char::from(b'a' + run[0] as u8).to_string(),
                _ => format!("x{}", script("_", run[0] + 1)),
            };
            if run.len() == 1 { letter } else { letter + &script("^", run.len()) }
        };
        if word.is_empty() {
            "1".into()
        } else {
            word.chunk_by(usize::eq).rev().map(power).collect()
        }
    }

    fn spell_all(&self, elements: impl IntoIterator<Item = Element>, style: Style) -> String {
        let names = elements.into_iter().map(|x| self.spell(self.monoid.word(x), style));
        names.collect::<Vec<_>>().join(", ")
    }

    fn spell_p_portion(&self, style: Style) -> String {
        self.spell_all(self.p_portion().into_iter().map(|x| x.0), style)
    }
}

/// Whether `letter` and the least word of `x`, which has no later letter, make a least word.
fn is_least(monoid: &Monoid, letter: usize, x: Element) -> bool {
    let product = usize::from(monoid.times_generator(x, letter));
    monoid.generators[letter].elements.contains(&product) && monoid.parents[product] == x
}

/// Whether that word is not least, while it is once any one letter is left out.
fn is_rule(monoid: &Monoid, letter: usize, x: Element) -> bool {
    let without = |skipped: usize| {
        let others = monoid.word(x).enumerate().filter(|&(at, _)| at != skipped);
        others.fold(0, |rest, (_, other)| monoid.times_generator(rest, other))
    };
    !is_least(monoid, letter, x)
        && (0..monoid.word(x).count()).all(|at| is_least(monoid, letter, without(at)))
}

/// Prints the presentation, the P-portion and the image of each heap, on lines of their own.
impl fmt::Display for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Q = {}, of order {}", self.presentation(), self.order())?;
        write!(f, "P = {{{}}}", self.spell_p_portion(Style::Plain))?;
        let names = |images: &[Element]| self.spell_all(images.iter().copied(), Style::Plain);
        let start = self.period.map_or(self.images.len(), |period| period.preperiod() as usize);
        if start > 0 {
            write!(f, "\nheaps 0 to {}: {}", start - 1, names(&self.images[..start]))?;
        }
        let Some(period) = self.period else { return Ok(()) };
        let cycle = &self.images[start..][..period.period() as usize];
        write!(f, "\nheaps from {start}, with period {}: {}", cycle.len(), names(cycle))
    }
}

/// The presentation and the P-portion.
impl Latex for Quotient {
    fn to_latex(&self) -> String {
        let (generators, relations) = self.spell_presentation(Style::Latex);
        let p_portion = self.spell_p_portion(Style::Latex);
        format!(
            r"\mathcal{{Q}} \cong \langle {generators} \mid {relations} \rangle,\quad \mathcal{{P}} = \{{{p_portion}\}}"
        )
    }
}
