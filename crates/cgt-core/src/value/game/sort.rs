//! A total order on values that depends on their structure, never on their handles.

use std::cmp::Ordering;
use std::rc::Rc;

use hashbrown::HashMap;

use super::Game;
use crate::value::store::Shape;
use crate::{Player, with_stack};

pub(crate) fn sort_structurally(games: &mut [Game]) {
    Sorter::default().sort(games);
}

/// Sorts options, and caches the result for each shape.
///
/// Numbers plus ups plus nimbers come first. The rest go by height, then by their stops, then by
/// their sorted options. Adding a number to all of them keeps the order.
#[derive(Default)]
pub(crate) struct Sorter {
    sorted: HashMap<(Shape, Player), Rc<[Game]>>,
}

impl Sorter {
    /// All options of `player`, sorted. Do not call it on a large nimber.
    pub(crate) fn options(&mut self, g: Game, player: Player) -> Vec<Game> {
        if g.is_number() {
            return g.raw_options(player).collect();
        }
        let shifted = |option: &Game| Game { offset: option.offset + g.offset, ..*option };
        self.shape_options(g.shape, player).iter().map(shifted).collect()
    }

    fn shape_options(&mut self, shape: Shape, player: Player) -> Rc<[Game]> {
        if let Some(sorted) = self.sorted.get(&(shape, player)) {
            return Rc::clone(sorted);
        }
        let mut options: Vec<Game> = Game::from_shape(shape).raw_options(player).collect();
        self.sort(&mut options);
        Rc::clone(self.sorted.entry((shape, player)).or_insert(options.into()))
    }

    pub(crate) fn sort(&mut self, games: &mut [Game]) {
        games.sort_unstable_by(|&g, &h| self.compare(g, h));
    }

    fn compare(&mut self, g: Game, h: Game) -> Ordering {
        if g == h {
            return Ordering::Equal;
        }
        let summary = |g: Game| {
            let leaf = g
                .shape
                .as_up_star()
                .map(|leaf| (leaf.ups.magnitude().clone(), -leaf.ups, leaf.nimber));
            (g.height(), g.offset.number(), g.shape.left_stop().number(), leaf)
        };
        summary(g)
            .cmp(&summary(h))
            .then_with(|| with_stack(|| self.compare_options(g.shape, h.shape)))
    }

    /// Follows only the first pair of options that differ, so it descends along one path.
    fn compare_options(&mut self, a: Shape, b: Shape) -> Ordering {
        for player in Player::BOTH {
            let (these, those) = (self.shape_options(a, player), self.shape_options(b, player));
            if these.len() != those.len() {
                return these.len().cmp(&those.len());
            }
            if let Some((&g, &h)) = these.iter().zip(&*those).find(|(g, h)| g != h) {
                return self.compare(g, h);
            }
        }
        Ordering::Equal
    }
}
