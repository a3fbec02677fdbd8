//! A model: a monoid, a P-portion and an image for each heap, which may be wrong about some sums.
//!
//! A *context* of a heap is the image of the rest of a position. A model is right just if no
//! position breaks one of two rules, and the least that breaks one is the least that it gets wrong:
//!
//! 1. No move leads from `P` to `P`. That is checked here, as each heap is added.
//! 2. Every other position that has a move has one to `P`. That takes the search in `verify`.

use cgt_core::{Meter, Result};
use hashbrown::HashMap;

use super::bits::Bits;
use super::heaps::{Options, Splits};
use super::monoid::{Element, Monoid};
use super::table::Table;
use super::verify::Suspect;

/// A sum of heaps, largest first.
pub type Position = Vec<usize>;

pub struct Model {
    pub table: Table,
    pub images: Vec<Element>,
    /// The heaps that can occur in the least position that breaks rule 2, in order.
    pub suspects: Vec<Suspect>,
    /// For each image, the N-contexts in which all heaps with that image have a winning move.
    pub always_won: HashMap<Element, Bits>,
    /// The contexts in which some split of each total wins, or a set of no capacity if not yet known.
    split_wins: Vec<Bits>,
}

impl Model {
    /// A model of no heaps.
    pub fn new(monoid: Monoid) -> Model {
        Model {
            table: Table::new(monoid),
            images: Vec::new(),
            suspects: Vec::new(),
            always_won: HashMap::new(),
            split_wins: Vec::new(),
        }
    }

    /// The model of `heaps` with these images, and the least position that breaks rule 1.
    pub fn of(
        monoid: Monoid,
        heaps: &[Options],
        images: &[Element],
        meter: &mut Meter,
    ) -> Result<(Model, Option<Position>)> {
        let (mut model, mut least) = (Model::new(monoid), None);
        for (heap, (options, &image)) in heaps.iter().zip(images).enumerate() {
            if options.is_empty() {
                model.push_finished();
                continue;
            }
            let wins = model.winning_contexts(options, meter)?;
            if let Some(context) = model.table.losing_contexts(image, meter)?.least_common(&wins) {
                let mut position: Position =
                    model.monoid().least_position(context as Element).collect();
                position.insert(position.partition_point(|&other| other > heap), heap);
                least = least.into_iter().chain([position]).min();
            }
            let suspect = model.suspect(image, &wins, meter)?;
            model.suspects.extend(suspect);
            model.push(image, &wins, meter)?;
        }
        Ok((model, least))
    }

    pub fn monoid(&self) -> &Monoid {
        &self.table.monoid
    }

    /// Adds a heap with no moves.
    pub fn push_finished(&mut self) {
        self.images.push(0);
    }

    /// Adds a heap that has a winning move in the contexts `wins`.
    pub fn push(&mut self, image: Element, wins: &Bits, meter: &mut Meter) -> Result<()> {
        let unanswered = self.unanswered(image, wins, meter)?;
        self.always_won.entry(image).and_modify(|won| won.remove_all(&unanswered));
        self.images.push(image);
        Ok(())
    }

    /// The next heap as a suspect, unless it cannot occur in the least position that breaks rule 2.
    pub fn suspect(
        &mut self,
        image: Element,
        wins: &Bits,
        meter: &mut Meter,
    ) -> Result<Option<Suspect>> {
        let (contexts, heap) = (self.unanswered(image, wins, meter)?, self.images.len());
        let order = self.monoid().order_up_to(heap);
        Ok((!contexts.is_empty()).then(|| Suspect::new(heap, image, contexts, order)))
    }

    /// The N-contexts in which the next heap is the first with its image to have no winning move.
    /// In any other, an earlier heap could replace it in a position that breaks rule 2.
    fn unanswered(&mut self, image: Element, wins: &Bits, meter: &mut Meter) -> Result<Bits> {
        if !self.always_won.contains_key(&image) {
            self.table.row(image, meter)?;
            let is_n = |product| !self.monoid().is_p[usize::from(product)];
            self.always_won.insert(image, Bits::select(self.table.known_row(image), is_n));
        }
        let mut contexts = self.always_won[&image].clone();
        contexts.remove_all(wins);
        Ok(contexts)
    }

    /// The contexts in which a heap with these options has a move to `P`.
    pub fn winning_contexts(&mut self, options: &Options, meter: &mut Meter) -> Result<Bits> {
        let mut wins = Bits::empty(self.monoid().order());
        meter.spend(1 + options.sums.len() as u64)?;
        for sum in &options.sums {
            let times = |x, &heap: &usize| self.table.known_row(self.images[heap])[usize::from(x)];
            let image = sum.iter().fold(0, times);
            wins.union_with(self.table.losing_contexts(image, meter)?);
        }
        for &splits in &options.splits {
            wins.union_with(self.split_wins(splits, meter)?);
        }
        Ok(wins)
    }

    fn split_wins(&mut self, splits: Splits, meter: &mut Meter) -> Result<&Bits> {
        let Splits { total, last } = splits;
        self.split_wins.resize(self.split_wins.len().max(total + 1), Bits::default());
        if self.split_wins[total].0.is_empty() {
            meter.spend(1 + last as u64 / 256)?;
            self.table.steps += last as u64;
            let order = self.monoid().order();
            let (mut is_option, mut wins) = (vec![false; order], Bits::empty(order));
            let parts =
                self.images.iter().skip(1).zip(self.images[total - last..total].iter().rev());
            for (&smaller, &larger) in parts {
                is_option[usize::from(self.table.known_row(smaller)[usize::from(larger)])] = true;
            }
            for image in (0..order).filter(|&image| is_option[image]) {
                wins.union_with(self.table.losing_contexts(image as Element, meter)?);
            }
            self.split_wins[total] = wins;
        }
        Ok(&self.split_wins[total])
    }
}
