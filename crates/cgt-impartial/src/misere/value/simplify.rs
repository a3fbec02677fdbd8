//! The rule of Grundy and Smith, and the sums and positions that are built with it.
//!
//! A game `G` with canonical options equals `H` if every option of `H` is one of `G`, and every other
//! option of `G` has `H` as an option; provided that, if `H` is 0, `G` is an N-position.

use cgt_core::misere::{Fold, GameTree, fold};
use cgt_core::{Budget, Error, Meter, Outcome, Player, Result, Ruleset, Sum, with_stack};
use hashbrown::HashMap;

use super::{MAX_NIM_HEAP, large_nim_heap, options};

/// Builds canonical forms. All the trees that it takes and returns are canonical, unless stated.
pub struct Simplifier {
    pub meter: Meter,
    sums: HashMap<(GameTree, GameTree), GameTree>,
    /// The canonical forms of trees that need not be canonical.
    forms: HashMap<GameTree, GameTree>,
}

impl Simplifier {
    pub fn new(budget: &Budget) -> Simplifier {
        Simplifier {
            meter: Meter::new(budget, "forms"),
            sums: HashMap::new(),
            forms: HashMap::new(),
        }
    }

    pub fn make(&mut self, all: Vec<GameTree>) -> Result<GameTree> {
        self.meter.advance(1)?;
        self.meter.spend(all.len() as u64)?;
        let g = GameTree::new(all.clone(), all, self.meter.budget())?;
        if is_large_nim_heap(&g) {
            return Err(large_nim_heap());
        }
        // Options are sorted by birthday, so those of H come first, and H is an option of the last.
        let equals = |h: &&GameTree| {
            let Some(others) = options(&g).strip_prefix(options(h)) else { return false };
            others.iter().all(|other| options(other).contains(h))
                && (h.birthday() > 0 || g.misere_outcome() == Outcome::Next)
        };
        let has_gap = |h: &&GameTree| {
            options(&g).get(options(h).len()).is_some_and(|other| other.birthday() > h.birthday())
        };
        let candidates = options(&g).last().map_or(&[][..], options);
        Ok(candidates.iter().filter(has_gap).find(equals).unwrap_or(&g).clone())
    }

    pub fn sum(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        let (g, h) = if g.birthday() <= h.birthday() { (g, h) } else { (h, g) };
        if g.birthday() == 0 {
            return Ok(h.clone());
        }
        let pair = (g.clone(), h.clone());
        if let Some(sum) = self.sums.get(&pair) {
            return Ok(sum.clone());
        }
        let moves = options(g).iter().map(|x| (x, h)).chain(options(h).iter().map(|x| (g, x)));
        let all = with_stack(|| moves.map(|(g, h)| self.sum(g, h)).collect::<Result<_>>())?;
        let sum = self.make(all)?;
        self.sums.insert(pair, sum.clone());
        Ok(sum)
    }

    /// The canonical form of any tree.
    pub fn of_tree(&mut self, tree: &GameTree) -> Result<GameTree> {
        if let Some(form) = self.forms.get(tree) {
            return Ok(form.clone());
        }
        let each = options(impartial(tree)?).iter().map(|option| self.of_tree(option));
        let all = with_stack(|| each.collect::<Result<_>>())?;
        let form = self.make(all)?;
        self.forms.insert(tree.clone(), form.clone());
        Ok(form)
    }

    pub fn of_sum(&mut self, sum: &Sum) -> Result<GameTree> {
        if sum.is_impartial() {
            return fold(sum, self);
        }
        // Each part of a sum is one of its followers, so the sum is impartial just if all are.
        let parts: Vec<Sum> = (0..sum.len()).filter_map(|index| sum.component(index)).collect();
        let parts = parts.iter().flat_map(|part| (0..part.len()).filter_map(|i| part.component(i)));
        let (declared, others): (Vec<Sum>, Vec<Sum>) = parts.partition(Sum::is_impartial);
        let mut total = self.make(Vec::new())?;
        for part in others.iter().chain(&declared) {
            let form = if part.is_impartial() {
                fold(part, self)?
            } else {
                let tree = fold(part, &mut ImpartialTrees(&mut self.meter))?;
                self.of_tree(&tree)?
            };
            total = self.sum(&total, &form)?;
        }
        Ok(total)
    }
}

fn is_large_nim_heap(g: &GameTree) -> bool {
    let all = options(g);
    all.len() > MAX_NIM_HEAP && all.iter().enumerate().all(|(at, x)| options(x) == &all[..at])
}

fn impartial(tree: &GameTree) -> Result<&GameTree> {
    if tree.is_impartial() {
        return Ok(tree);
    }
    Err(Error::invalid(
        "the position is not impartial: the players have different moves in it, or after some moves",
    ))
}

/// For positions that declare themselves impartial.
impl Fold for Simplifier {
    type Form = GameTree;

    const PLAYERS: &[Player] = &[Player::Left];

    fn meter(&mut self) -> &mut Meter {
        &mut self.meter
    }

    fn make(&mut self, [left, _]: [Vec<GameTree>; 2]) -> Result<GameTree> {
        Simplifier::make(self, left)
    }

    fn sum(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        Simplifier::sum(self, g, h)
    }

    fn conjugate(&mut self, g: &GameTree) -> Result<GameTree> {
        Ok(g.clone())
    }

    fn convert(&mut self, tree: &GameTree) -> Result<GameTree> {
        self.of_tree(tree)
    }
}

/// Builds the exact tree of any position, and stops at the first follower that is not impartial.
struct ImpartialTrees<'a>(&'a mut Meter);

impl Fold for ImpartialTrees<'_> {
    type Form = GameTree;

    fn meter(&mut self) -> &mut Meter {
        self.0
    }

    fn make(&mut self, [left, right]: [Vec<GameTree>; 2]) -> Result<GameTree> {
        self.convert(&GameTree::new(left, right, self.0.budget())?)
    }

    fn sum(&mut self, g: &GameTree, h: &GameTree) -> Result<GameTree> {
        g.sum(h, self.0.budget())
    }

    fn conjugate(&mut self, g: &GameTree) -> Result<GameTree> {
        Ok(g.clone())
    }

    fn convert(&mut self, tree: &GameTree) -> Result<GameTree> {
        impartial(tree).cloned()
    }
}
