//! The multiplication table of a monoid, filled in on demand.
//!
//! Most models are refuted early, by a search that reads a small part of the table.

use cgt_core::{Meter, Result};

use super::bits::Bits;
use super::monoid::{Element, Monoid};

pub struct Table {
    pub monoid: Monoid,
    /// A prefix of each row.
    rows: Vec<Vec<Element>>,
    /// For each `x`, the `z` for which `xz` is in `P`, or a set of no capacity if not yet known.
    losing: Vec<Bits>,
    /// The work that was done with this table, counted in products.
    pub steps: u64,
}

impl Table {
    pub fn new(monoid: Monoid) -> Table {
        let order = monoid.order();
        let mut rows = vec![Vec::new(); order];
        rows[0].extend(0..order as Element);
        Table { monoid, rows, losing: vec![Bits::default(); order], steps: 0 }
    }

    /// The products of `x` and at least the first `len` elements.
    #[inline]
    pub fn row_up_to(&mut self, x: Element, len: usize, meter: &mut Meter) -> Result<&[Element]> {
        let row = &mut self.rows[usize::from(x)];
        if row.len() < len {
            meter.spend(1 + len as u64 / 256)?;
            self.steps += (len - row.len()) as u64;
            row.reserve_exact(len - row.len());
            if row.is_empty() {
                row.push(x);
            }
            self.monoid.extend_row(row, len);
        }
        Ok(row)
    }

    #[inline]
    pub fn row(&mut self, x: Element, meter: &mut Meter) -> Result<&[Element]> {
        self.row_up_to(x, self.monoid.order(), meter)
    }

    /// As much of a row as has been asked for.
    #[inline]
    pub fn known_row(&self, x: Element) -> &[Element] {
        &self.rows[usize::from(x)]
    }

    /// The contexts in which `x` is a P-position.
    #[inline]
    pub fn losing_contexts(&mut self, x: Element, meter: &mut Meter) -> Result<&Bits> {
        if self.losing[usize::from(x)].0.is_empty() {
            self.row(x, meter)?;
            let is_p = |product| self.monoid.is_p[usize::from(product)];
            self.losing[usize::from(x)] = Bits::select(self.known_row(x), is_p);
        }
        Ok(&self.losing[usize::from(x)])
    }

    /// Whether `x` is a P-position in one of the `contexts`. It stops at the first, and keeps no row.
    pub fn loses_in_any(&self, x: Element, contexts: &Bits, row: &mut Vec<Element>) -> bool {
        row.clear();
        row.push(x);
        contexts.0.iter().enumerate().any(|(at, &word)| {
            self.monoid.extend_row(row, self.monoid.order().min(64 * (at + 1)));
            super::bits::ones(at, word).any(|z| self.monoid.is_p[usize::from(row[z])])
        })
    }
}
