//! Who wins under misère play: a depth-first search with a transposition table.
//!
//! A player moving first wins if they have no move in any part, or a move after which the opponent
//! loses. No shortcut of normal play is sound here: parts neither cancel nor become values.
//!
//! Threads share only the table. Each marks the state that it works on, and the others leave that
//! for last.

use hashbrown::HashSet;

use super::fold::repeats;
use super::state::{Pieces, State};
use crate::table::{Entry, Table, hash};
use crate::{Error, ErrorKind, Meter, Player, Result, Sum, threads, with_stack};

/// The states that one thread visits before the others start: some milliseconds of work.
const VISITS_ALONE: u64 = 500;
/// The options that a thread caches, at about 200 bytes each.
const CACHED_OPTIONS: usize = 1 << 16;
/// How often the table and the caches are halved before a lack of memory is an error.
const MAX_HALVINGS: usize = 6;
/// Most games end before this depth, and so are never checked for loops.
const FIRST_CHECKED_DEPTH: usize = 64;
/// The longest play. Each move of it holds about a kilobyte.
const MAX_DEPTH: usize = 1_000_000;

/// The search behind `cgt_games::misere::MisereSolver`, which supplies the theorems on heaps.
pub struct Search<T> {
    pub(super) theorems: T,
    /// As the user asked: 0 is all cores.
    threads: usize,
    max_len: usize,
    /// The calling thread's, kept after a call that succeeds.
    cache: Option<Pieces>,
    table: Option<Table<State, bool>>,
}

impl<T: Default> Search<T> {
    /// A search on `threads` threads, whose table has at most `max_len` entries.
    pub fn new(threads: usize, max_len: usize) -> Search<T> {
        Search { theorems: T::default(), threads, max_len, cache: None, table: None }
    }
}

impl<T> Search<T> {
    /// Whether `first` wins `sum` moving first. When memory runs out, it evicts and tries again.
    pub(super) fn search(&mut self, sum: &Sum, first: Player, meter: &mut Meter) -> Result<bool> {
        let mut table = self.table.take().map_or_else(|| Table::new(self.max_len), Ok)?;
        let mut halvings = 0;
        loop {
            match self.attempt(sum, first, &table, CACHED_OPTIONS >> halvings, meter) {
                Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                    halvings += 1;
                    if halvings > MAX_HALVINGS {
                        return Err(error);
                    }
                    table.halve(&mut meter.without_memory_limit())?;
                    // The old view would keep the evicted entries alive.
                    table = table.clone();
                }
                result => {
                    self.table.insert(table.clone()).set_max_len(self.max_len);
                    return result;
                }
            }
        }
    }

    fn attempt(
        &mut self,
        sum: &Sum,
        first: Player,
        table: &Table<State, bool>,
        cached: usize,
        meter: &mut Meter,
    ) -> Result<bool> {
        let mut pieces = self.cache.take().unwrap_or_else(|| Pieces::new(cached));
        let root = State::new(pieces.parts(sum.terms().cloned().collect(), meter)?.iter(), first);
        let work = |pieces: &mut Pieces, meter: &mut Meter, is_shared, max_visits| {
            let (table, line) = (table.clone(), HashSet::new());
            let mut worker =
                Worker { table, pieces, meter, line, depth: 0, visits: 0, max_visits, is_shared };
            match worker.wins(&root, hash(&root)) {
                Err(_) if worker.visits > max_visits => Ok(None),
                result => result.map(Some),
            }
        };
        let max_visits = if self.threads == 1 { u64::MAX } else { VISITS_ALONE };
        let mut answer = work(&mut pieces, meter, false, max_visits)?;
        if answer.is_none() {
            let count = threads::count(self.threads);
            let own = |meter: &mut Meter| work(&mut pieces, meter, count > 1, u64::MAX);
            let help = |_, meter: &mut Meter| {
                work(&mut Pieces::new(cached / count), meter, true, u64::MAX).map(Some)
            };
            answer = threads::first_answer(count, meter, own, help)?;
        }
        self.cache = Some(pieces);
        Ok(answer.expect("a search with no limit on its visits ends with an answer"))
    }
}

impl<T> std::fmt::Debug for Search<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search").field("threads", &self.threads).finish_non_exhaustive()
    }
}

struct Worker<'a> {
    table: Table<State, bool>,
    pieces: &'a mut Pieces,
    meter: &'a mut Meter,
    /// The states on the current line of play, from [`FIRST_CHECKED_DEPTH`] on.
    line: HashSet<State>,
    depth: usize,
    visits: u64,
    max_visits: u64,
    /// Whether other threads work on the same question.
    is_shared: bool,
}

impl Worker<'_> {
    /// Whether Left wins moving first.
    fn wins(&mut self, state: &State, key: u64) -> Result<bool> {
        if let Entry::Known(wins) = self.look_up(state, key) {
            return Ok(wins);
        }
        let start = self.visits;
        self.visits += 1;
        self.meter.advance(1)?;
        if self.visits > self.max_visits {
            return Err(Error::new(ErrorKind::Cancelled, "the search goes on with more threads"));
        }
        if self.depth == MAX_DEPTH {
            let cause = format!("a play lasts more than {MAX_DEPTH} moves, too many to search");
            return Err(Error::too_large(cause));
        }
        if self.is_shared {
            self.table.mark_pending(key, state, self.meter)?;
        }
        let is_checked = self.depth >= FIRST_CHECKED_DEPTH;
        if is_checked && !self.line.insert(state.clone()) {
            return Err(repeats(state));
        }
        self.depth += 1;
        let wins = with_stack(|| self.has_winning_move(state))?;
        self.depth -= 1;
        if is_checked {
            self.line.remove(state);
        }
        self.table.insert(key, state, wins, self.visits - start, self.meter)?;
        Ok(wins)
    }

    fn look_up(&self, state: &State, key: u64) -> Entry<bool> {
        state.evident_result().map_or_else(|| self.table.get(key, state), Entry::Known)
    }

    fn has_winning_move(&mut self, state: &State) -> Result<bool> {
        let (parts, mut open) = (state.parts(), Vec::new());
        for (at, part) in parts.iter().enumerate() {
            if at > 0 && parts[at - 1] == *part {
                continue;
            }
            for option in self.pieces.options(part, self.meter)?.iter() {
                self.meter.spend(1 + parts.len() as u64 / 4)?;
                let after = parts[..at].iter().chain(&parts[at + 1..]).chain(option);
                let reply = State::new(after, Player::Right);
                let key = hash(&reply);
                match self.look_up(&reply, key) {
                    Entry::Known(false) => return Ok(true),
                    Entry::Known(true) => {}
                    _ => open.push((reply, key)),
                }
            }
        }
        // A move is a burden: keep few, and leave the opponent many. Then prefer the smaller game.
        open.sort_by_cached_key(|(reply, _)| {
            let [theirs, own] = Player::BOTH.map(|player| reply.moves(player) as i64);
            (own - theirs, theirs)
        });
        let mut deferred = Vec::new();
        for (reply, key) in open {
            if self.is_shared && self.table.get(key, &reply) == Entry::Pending {
                deferred.push((reply, key));
            } else if !self.wins(&reply, key)? {
                return Ok(true);
            }
        }
        deferred.iter().try_fold(false, |won, (reply, key)| Ok(won || !self.wins(reply, *key)?))
    }
}
