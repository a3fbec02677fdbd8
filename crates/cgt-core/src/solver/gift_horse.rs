//! The value of a position by search, with most options never evaluated.
//!
//! Let `H` be the game made of some of the options. By the gift horse principle a further Left
//! option `O` leaves the value as it is if `O ⧏ H`, that is, if Left wins `H - O` moving first.
//! That is a question for the search, which needs one good move where the value needs them all.
//! So `H` starts with the options whose values are known, and gains only those that fail the test.

use std::cmp::Reverse;

use super::Worker;
use super::search::{RankedMove, Searcher};
use super::state::{Part, State};
use crate::table::hash;
use crate::{Game, Parts, Player, Result, Ruleset};

/// One player's options, as that player sees them.
struct Side<P> {
    known: Vec<Game>,
    /// The negatives of the others, and the order to test them in.
    replies: Vec<State<P>>,
    open: Vec<RankedMove>,
    /// How many of `open` are shown to be gift horses.
    passed: usize,
}

impl<P: Ruleset> Searcher<P> {
    /// The value of a position that is not yet split.
    #[inline(never)]
    pub(super) fn value_of_unsplit(&mut self, position: &P, worker: &mut Worker) -> Result<Game> {
        let mut parts = Parts::new();
        position.clone().split(&mut parts);
        let mut total = worker.value_of_terms(parts.others.drain())?;
        while let Some(mut piece) = parts.positions.pop() {
            let viewer = Player::Left.under(piece.normalize());
            let value = match piece.closed_form(worker.meter())? {
                Some(value) => value,
                None => self.value_of_piece(&piece, worker)?,
            };
            total = worker.engine.add(total, value.seen_by(viewer))?;
        }
        Ok(total)
    }

    #[inline(never)]
    fn value_of_piece(&mut self, piece: &P, worker: &mut Worker) -> Result<Game> {
        let hash = hash(piece);
        if let Some(value) = self.enumerator.known(piece, hash) {
            return Ok(value);
        }
        if piece.is_small() {
            return self.enumerator.solve(piece, hash, worker);
        }
        let (value, cost) = match piece.is_impartial() {
            true => (self.nimber(piece, worker)?, 1),
            false => worker.visit(piece, |worker| self.by_gift_horses(piece, worker))?,
        };
        self.enumerator.remember(piece, hash, value, cost, worker)?;
        Ok(value)
    }

    #[inline(never)]
    fn value_of_state(&mut self, state: &State<P>, worker: &mut Worker) -> Result<Game> {
        let mut total = state.value;
        for part in &state.parts {
            let value = self.value_of_piece(&part.position, worker)?;
            total = worker.engine.add(total, value.seen_by(part.left()))?;
        }
        Ok(total)
    }

    #[inline(never)]
    fn by_gift_horses(&mut self, piece: &P, worker: &mut Worker) -> Result<Game> {
        let mut sides =
            [self.side(piece, Player::Left, worker)?, self.side(piece, Player::Right, worker)?];
        'guesses: loop {
            let guess = worker.engine.simplify([&sides[0].known, &sides[1].known])?;
            // The sides alternate, as a failure on one invalidates the other's tests.
            while let Some(at) = (0..2)
                .filter(|&at| sides[at].passed < sides[at].open.len())
                .min_by_key(|&at| sides[at].passed)
            {
                let side = &mut sides[at];
                if self.next_is_gift_horse(side, guess.seen_by(Player::BOTH[at]), worker)? {
                    side.passed += 1;
                    continue;
                }
                let (_, failed) = side.open.remove(side.passed);
                side.known.push(-self.value_of_state(&side.replies[failed], worker)?);
                // The guess moves in this player's favour, so her own gift horses stay gift horses.
                sides[1 - at].passed = 0;
                continue 'guesses;
            }
            return Ok(guess);
        }
    }

    /// Tests the next open option. While another thread is on it, this one tests later options.
    #[inline(never)]
    fn next_is_gift_horse(
        &mut self,
        side: &Side<P>,
        guess: Game,
        worker: &mut Worker,
    ) -> Result<bool> {
        let mut test = |at: usize, may_defer: bool, worker: &mut Worker| {
            let mut state = side.replies[side.open[at].1].clone();
            state.value = worker.engine.add(state.value, guess)?;
            self.wins_unless_busy(state, may_defer, worker)
        };
        // The first test is the likeliest to fail, and would invalidate the others.
        if worker.is_shared && side.passed > 0 {
            for ahead in side.passed + 1..side.open.len() {
                if let Some(wins) = test(side.passed, true, worker)? {
                    return Ok(wins);
                }
                if test(ahead, true, worker)? == Some(false) {
                    break;
                }
            }
        }
        Ok(test(side.passed, false, worker)? == Some(true))
    }

    #[inline(never)]
    fn side(&mut self, piece: &P, player: Player, worker: &mut Worker) -> Result<Side<P>> {
        let mut side = Side { known: Vec::new(), replies: Vec::new(), open: Vec::new(), passed: 0 };
        let mut state = State::new(Game::ZERO);
        state.add(Part::new(piece.clone(), player));
        let rank = piece.ranker(player);
        for mv in piece.sensible_moves(player) {
            let (mut reply, others) = self.reply(&state, 0, &mv, worker)?;
            let others = worker.value_of_terms(others.into_iter())?;
            reply.value = worker.engine.add(reply.value, others)?;
            let is_known = |part: &Part<P>| {
                part.position.is_small()
                    || self.enumerator.known(&part.position, hash(&part.position)).is_some()
            };
            if reply.parts.iter().all(is_known) {
                side.known.push(-self.value_of_state(&reply, worker)?);
            } else {
                side.open.push((Reverse(rank(&mv)), side.replies.len()));
                side.replies.push(reply);
            }
        }
        side.open.sort_unstable();
        Ok(side)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::time::Duration;

    use super::super::schedule::Method;
    use super::super::tables::Tables;
    use super::*;
    use crate::{Budget, Meter};

    /// A heap under random rules. A move leaves up to two smaller heaps, and a value.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    struct Heap {
        seed: u64,
        size: usize,
    }

    impl Ruleset for Heap {
        type Move = (Vec<usize>, Game);

        fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move> {
            let mut random = fastrand::Rng::with_seed(hash(&(self, player)));
            let gifts = [Game::ZERO, Game::STAR, Game::UP, Game::ONE, -Game::ONE];
            let (size, kinds) = (self.size, 1 + self.seed as usize % gifts.len());
            (0..random.usize(..=size.min(6))).map(move |_| {
                let first = random.usize(..size);
                let heaps = [first, random.usize(..size - first)];
                (heaps[..random.usize(..=2)].to_vec(), gifts[random.usize(..kinds)])
            })
        }

        fn play(&self, _: Player, (heaps, gift): &Self::Move, parts: &mut Parts<Heap>) {
            heaps.iter().for_each(|&size| parts.push(Heap { size, ..*self }));
            parts.push_value(*gift);
        }

        fn is_small(&self) -> bool {
            self.size < self.seed as usize % 3
        }
    }

    /// Which method answers a solver's question depends on the clock, so this test chooses.
    #[test]
    fn the_search_finds_the_value_of_the_definition() {
        for seed in 0..300 {
            let mut values: Vec<Game> = Vec::new();
            for size in 0..12 {
                let heap = Heap { seed, size };
                let [left, right] = Player::BOTH.map(|player| {
                    let value = |(heaps, gift): (Vec<usize>, Game)| {
                        heaps.iter().fold(gift, |sum, &size| sum + values[size])
                    };
                    heap.moves(player).map(value).collect::<Vec<_>>()
                });
                values.push(Game::new(left, right));

                let meter = Meter::new(&Budget::new(), "positions");
                let tables = Arc::new(Tables::new(usize::MAX));
                let mut worker = Worker::new(&tables, meter.clone()).unwrap();
                worker.start(meter, Method::Search, Duration::MAX, seed % 2 == 0);
                assert_eq!(worker.value_of_position(&heap), Ok(values[size]), "{heap:?}");
            }
        }
    }
}
