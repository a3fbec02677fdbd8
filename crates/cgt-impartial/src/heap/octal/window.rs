//! A proof of the period that holds only a window of values, after Flammenkamp.
//!
//! Let `W` be the most tokens that a move takes, plus a bound on the rare heaps and on the smaller
//! part of each split that has shown a value to be an option. Suppose that `W` successive values
//! recur `p` heaps later, with no rare heap among or between them. A common value is an option only
//! through a rare part, and each smaller value has been found with a part of at most `W`. So each
//! of those `p` values follows from the `W` before it, and by induction they repeat for ever.
//!
//! The search saves its window at checkpoints, and looks for them with a rolling hash. The first to
//! recur gives the least period. Two replays, a period apart, then find the preperiod.

use cgt_core::{Error, ErrorKind, Meter, Result};

use super::values::Values;
use crate::sequence::{Period, rolling_hash};

/// The heaps that are tried. The longest known period, that of 0.106, takes 8·10¹¹.
const MAX_HEAPS: u64 = 1_000_000_000_000;
/// The values that are computed between two slides of the window, unless it is longer.
const SEGMENT: usize = if cfg!(test) { 1 << 12 } else { 1 << 21 };
/// The Bloom filter of the saved hashes has `2^FILTER_BITS` entries.
const FILTER_BITS: u32 = 14;

/// The first and the last values of a game. Those between are dropped.
#[derive(Clone)]
struct Window {
    values: Values,
    length: usize,
    dropped: u64,
}

struct Checkpoint {
    window: Window,
    hash: u64,
}

pub(super) struct WindowSearch {
    live: Window,
    saved: Vec<Checkpoint>,
    /// The index of the checkpoint that has recurred, and the period.
    found: Option<(usize, u64)>,
}

pub(super) enum Verdict {
    Proved(Period),
    /// The heap has a value that the window cannot settle: it is rare, or needs a deeper split.
    Unsettled(u64),
}

impl Window {
    fn end(&self) -> u64 {
        self.dropped + self.values.all().len() as u64
    }

    /// The last `count` values, and the window before them.
    fn last(&self, count: usize) -> &[u16] {
        let all = self.values.all();
        &all[all.len() - count - self.length..]
    }

    /// The ends of `values`, from which `dropped` values are already missing.
    fn of(values: &Values, length: usize, dropped: u64, meter: &mut Meter) -> Result<Window> {
        let ends = values.ends(length, meter)?;
        let dropped = dropped + (values.all().len() - ends.all().len()) as u64;
        Ok(Window { values: ends, length, dropped })
    }

    fn shortened(&self, meter: &mut Meter) -> Result<Window> {
        Window::of(&self.values, self.length, self.dropped, meter)
    }

    /// Computes `count` more values, and says whether all of them are settled.
    fn advance(&mut self, count: usize, meter: &mut Meter) -> Result<bool> {
        *self = self.shortened(meter)?;
        let end = self.values.all().len() + count;
        self.values.reserve(end, meter)?;
        Ok(self.values.extend_while_usual(end, meter)?.is_none())
    }
}

impl WindowSearch {
    /// Goes on from `values`, if the window that they need is short beside them.
    pub(super) fn after(values: &Values, meter: &mut Meter) -> Result<Option<WindowSearch>> {
        // The deepest split grows with the logarithm of the heap, so twice the window will last.
        let Some(window) = values.window() else { return Ok(None) };
        let live = Window::of(values, 2 * window, 0, meter)?;
        Ok(Some(WindowSearch { live, saved: Vec::new(), found: None }))
    }

    /// The number of values that it started from.
    pub(super) fn start(&self) -> u64 {
        self.saved.first().map_or(self.end(), |first| first.window.end())
    }

    fn end(&self) -> u64 {
        self.live.end()
    }

    /// Stays consistent when it runs out of budget. `first` are the values that it started from.
    pub(super) fn run(&mut self, first: &[u16], meter: &mut Meter) -> Result<Verdict> {
        loop {
            if let Some((checkpoint, period)) = self.found {
                let preperiod = self.preperiod(checkpoint, period, first, meter)?;
                return Ok(Verdict::Proved(Period::new(preperiod, period)));
            }
            let end = self.end();
            if end > MAX_HEAPS {
                let cause = format!("no period is proved by the first {MAX_HEAPS} heaps");
                return Err(Error::new(ErrorKind::NotSettled, cause));
            }
            let hash = self.live.last(0).iter().fold(0, |h, &v| rolling_hash::append(h, v.into()));
            // The search overshoots the preperiod by one gap at most, and replays about three.
            if self.saved.last().is_none_or(|last| last.window.end() < end - end / 24) {
                self.saved.push(Checkpoint { window: self.live.shortened(meter)?, hash });
            }
            // The values before an error are searched too: to miss a recurrence would double the period.
            let is_settled = self.live.advance(SEGMENT.max(self.live.length), meter);
            self.found = self.first_recurrence(hash, (self.end() - end) as usize);
            if !is_settled? && self.found.is_none() {
                return Ok(Verdict::Unsettled(self.end()));
            }
        }
    }

    /// Looks for a saved window among those that end at the last `count` heaps. `hash` is that of
    /// the window before them.
    fn first_recurrence(&self, mut hash: u64, count: usize) -> Option<(usize, u64)> {
        let slot = |hash: u64| (hash >> (64 - FILTER_BITS)) as usize;
        let mut filter = [false; 1 << FILTER_BITS];
        self.saved.iter().for_each(|saved| filter[slot(saved.hash)] = true);
        let (values, length) = (self.live.last(count), self.live.length);
        let weight = rolling_hash::weight(length);
        for (at, (&leaving, &entering)) in values.iter().zip(&values[length..]).enumerate() {
            hash = rolling_hash::roll(hash, entering.into(), leaving.into(), weight);
            let is_equal = |saved: &Checkpoint| {
                saved.hash == hash && *saved.window.last(0) == values[at + 1..][..length]
            };
            if filter[slot(hash)]
                && let Some(index) = self.saved.iter().position(is_equal)
            {
                let end = self.end() - (count - at - 1) as u64;
                return Some((index, end - self.saved[index].window.end()));
            }
        }
        None
    }

    /// One more than the last heap that differs from the one a period later. The window of
    /// `checkpoint` is the first saved one that repeats.
    fn preperiod(
        &self,
        checkpoint: usize,
        period: u64,
        first: &[u16],
        meter: &mut Meter,
    ) -> Result<u64> {
        let end = self.saved[checkpoint].window.end();
        // The window of the checkpoint before has not recurred, so it holds a difference or precedes one.
        let start = checkpoint
            .checked_sub(1)
            .map_or(0, |before| self.saved[before].window.end() - self.live.length as u64);
        let [mut behind, mut ahead] =
            [(); 2].map(|()| Replay { search: self, first, window: None });
        let mut preperiod = 0;
        for from in (start..end).step_by(SEGMENT) {
            let count = SEGMENT.min((end - from) as usize);
            let (a, b) =
                (behind.read(from, count, meter)?, ahead.read(from + period, count, meter)?);
            if let Some(at) = a.iter().zip(&b).rposition(|(a, b)| a != b) {
                preperiod = from + at as u64 + 1;
            }
        }
        Ok(preperiod)
    }
}

/// Gives again, in increasing order, values that the search has computed and dropped.
struct Replay<'a> {
    search: &'a WindowSearch,
    first: &'a [u16],
    window: Option<Window>,
}

impl Replay<'_> {
    fn read(&mut self, from: u64, count: usize, meter: &mut Meter) -> Result<Vec<u16>> {
        let (end, kept) = (from + count as u64, self.first.len() as u64);
        let mut values = self.first[from.min(kept) as usize..end.min(kept) as usize].to_vec();
        if end <= kept {
            return Ok(values);
        }
        let from = from.max(kept);
        let window = self.window.get_or_insert_with(|| {
            let saved = &self.search.saved;
            let covers =
                |saved: &&Checkpoint| saved.window.end() <= from + saved.window.length as u64;
            saved.iter().rfind(covers).unwrap_or(&saved[0]).window.clone()
        });
        let mut advance = |window: &mut Window, count: u64| -> Result<()> {
            let is_settled = window.advance(count as usize, meter)?;
            assert!(is_settled, "the search has settled these heaps with the same window");
            Ok(())
        };
        while window.end() < from {
            advance(window, (from - window.end()).min(SEGMENT as u64))?;
        }
        if window.end() < end {
            advance(window, end - window.end())?;
        }
        let all = window.values.all();
        values.extend(&all[(from - window.dropped) as usize..(end - window.dropped) as usize]);
        Ok(values)
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::{Budget, Cancel};

    use super::super::cache::ValueCache;
    use super::*;
    use crate::heap::OctalGame;

    /// The periods of Gangolli and Plambeck, of Flammenkamp, and of *Winning Ways*.
    const PUBLISHED: [(&str, u64, u64); 7] = [
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
        ("0.127", 46_578, 4),
        ("0.156", 3479, 349),
        ("0.165", 5181, 1550),
        ("0.356", 7315, 142),
        ("0.644", 3256, 442),
    ];

    /// The verdict of a search that starts after `heaps` heaps, if one can.
    fn verdict(game: &OctalGame, heaps: u64, budget: &Budget) -> Option<Verdict> {
        let meter = &mut Meter::new(budget, "heaps");
        let mut cache = ValueCache::new(game.0.rules.clone());
        cache.cover(heaps, meter).unwrap();
        let mut search = WindowSearch::after(cache.values(), meter).unwrap()?;
        Some(search.run(cache.values().all(), meter).unwrap())
    }

    #[test]
    fn a_window_proves_the_published_periods_from_any_start() {
        let mut proofs = 0;
        for (code, preperiod, period) in PUBLISHED {
            let (game, expected) = (code.parse().unwrap(), Period::new(preperiod, period));
            for (heaps, threads) in [(3000, 1), (20_001, 2), (120_000, 1), (300_000, 2)] {
                let budget = Budget::new().threads(threads);
                if let Some(Verdict::Proved(found)) = verdict(&game, heaps, &budget) {
                    assert_eq!(found, expected, "{code} from {heaps}");
                    proofs += 1;
                }
            }
            assert_eq!(game.period(&Budget::new()), Ok(expected), "{code}");
        }
        assert!(proofs >= 4, "{proofs}");
    }

    #[test]
    fn every_short_code_has_the_period_that_guy_and_smith_prove() {
        let mut proofs = 0;
        for code in (0..1024).map(|code| format!("{}.{:03o}", code / 512 * 4, code % 512)) {
            let (game, meter) =
                (code.parse::<OctalGame>().unwrap(), &mut Meter::new(&Budget::new(), ""));
            let mut cache = ValueCache::new(game.0.rules.clone());
            cache.cover(1500, meter).unwrap();
            let (Some(period), Some(_)) = (cache.period(), cache.values().window()) else {
                continue;
            };
            let (start, length) = (period.preperiod() as usize, period.period() as usize);
            let mut values = Values::new(game.0.rules.clone());
            values.extend(2 * (start + 1 + length) + 3, meter).unwrap();
            assert!(values.all()[start..].starts_with(&values.all()[start + length..]), "{code}");
            proofs += 1;
        }
        assert!(proofs > 0);
    }

    #[test]
    fn a_search_that_is_often_interrupted_finds_the_least_period() {
        let meter = &mut Meter::new(&Budget::new(), "heaps");
        let mut values = Values::new("0.644".parse::<OctalGame>().unwrap().0.rules.clone());
        values.extend(2000, meter).unwrap();
        values.recolour(meter).unwrap();
        values.extend(30_000, meter).unwrap();
        let mut search = WindowSearch::after(&values, meter).unwrap().unwrap();

        // A new meter allows a few steps before it first looks at the flag.
        let cancel = Cancel::new();
        cancel.raise();
        let budget = Budget::new().threads(1).cancel(cancel);
        let interruptions = (0..442).take_while(|_| {
            search.run(values.all(), &mut Meter::new(&budget, "")).is_err()
                && search.found.is_none()
        });
        assert!((1..442).contains(&interruptions.count()));
        let verdict = search.run(values.all(), meter).unwrap();
        assert!(matches!(verdict, Verdict::Proved(period) if period == Period::new(3256, 442)));
    }
}
