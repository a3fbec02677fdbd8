//! Take-and-break games: octal codes extended to three heaps, unequal heaps and repeating digits.

mod code;
mod moves;
mod period;
mod values;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::text::Cursor;
use cgt_core::{Budget, Error, ErrorKind, Meter, Result};
use code::Code;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
pub use period::SaltusPeriod;
use values::Table;

use crate::heap::{HeapGame, OctalGame, heaps, unproved};
use crate::nimber::Nimber;
use crate::sequence::{Cache, Period, Sequence, check_terms};

/// The most heaps that are computed one by one.
const MAX_HEAPS: usize = 10_000_000;
/// The same for a code that leaves three heaps, whose memory can grow as the square: 1 GB here.
const MAX_HEAPS_WITH_TRIPLES: usize = 100_000;

/// A game of taking from a heap and breaking the rest, given by its break code.
///
/// In `d₀.d₁d₂…`, in hexadecimal, the bits 1, 2, 4 and 8 of digit `j` allow taking `j` tokens and
/// leaving no, one, two and three heaps. `!` after a digit demands unequal heaps. Digits in brackets
/// at the end repeat for ever. So `0.[3]` is Nim, `4.[3]` Lasker's Nim and `4!.0` Grundy's game.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::heap::BreakGame;
///
/// let game: BreakGame = "0.89".parse()?;
/// assert_eq!(game.values(8, &Budget::new())?, [0, 0, 1, 0, 1, 2, 2, 2]);
/// assert_eq!(game.period(&Budget::new())?.to_string(), "[3, 4, 2]");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// `n` values take about `n²` steps, and up to `n³/1000` if a move can leave three heaps. They are
/// shared by clones, and are kept when the budget is spent. Give a search for a period a time limit.
/// Until a period is proved, a heap must be below 10⁷, or 10⁵ if a move can leave three heaps. A code
/// that is an [`OctalGame`] has that type's method and limits.
#[derive(Clone)]
pub struct BreakGame(Arc<Shared>);

struct Shared {
    code: Code,
    octal: Option<OctalGame>,
    cache: Cache<Table>,
}

impl BreakGame {
    /// Reads a code from the middle of a text, as [`str::parse`] reads a whole one.
    ///
    /// # Errors
    /// There is no code, or it has more than 1,000 digits.
    pub fn read(cursor: &mut Cursor) -> Result<BreakGame> {
        let code = Code::read(cursor)?;
        let octal = match code.to_string().as_str() {
            "4!.0" => Some(OctalGame::grundys_game()),
            text => text.parse().ok(),
        };
        Ok(BreakGame(Arc::new(Shared { code, octal, cache: Cache::default() })))
    }

    /// The Grundy values of the first `count` heaps.
    ///
    /// # Errors
    /// The budget is spent, or `count` is past the [limits](BreakGame#cost) or over 2·10⁹.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<u32>> {
        if let Some(octal) = &self.0.octal {
            return octal.values(count, budget);
        }
        let meter = &mut heaps(budget);
        let table = self.table(check_terms(count)?, meter)?;
        let (mut values, too_large) = (Vec::new(), |_| Error::too_large("a value passes 2^32"));
        meter.reserve_for(&mut values, count)?;
        for heap in 0..count as u64 {
            meter.spend(1)?;
            values.push(table.value(heap).try_into().map_err(too_large)?);
        }
        Ok(values)
    }

    /// The least preperiod and period, and the saltus, proved by the theorem of Guy and Smith or by
    /// Austin's. For a period that these cannot prove, see [`Sequence::predict`].
    ///
    /// # Errors
    /// The code has a `!` or brackets, which the theorems do not cover; the budget is spent; or
    /// nothing is proved within the [limits](BreakGame#cost).
    pub fn period(&self, budget: &Budget) -> Result<SaltusPeriod> {
        if !self.0.code.is_plain() {
            let cause = "no theorem proves a period of a code with `!` or repeating digits";
            return Err(Error::new(ErrorKind::NotSettled, cause));
        }
        if let Some(octal) = &self.0.octal {
            return octal.period(budget).map(SaltusPeriod::from);
        }
        Ok(self
            .table(usize::MAX, &mut heaps(budget))?
            .period
            .expect("only a period covers all heaps"))
    }

    /// All Grundy values: those of the preperiod, one period, and the saltus.
    ///
    /// # Errors
    /// As [`BreakGame::period`].
    pub fn sequence(&self, budget: &Budget) -> Result<Sequence> {
        let meter = &mut heaps(budget);
        let period = self.period(meter.budget())?;
        let head = period.preperiod() as usize;
        let values = self.values(head + period.period() as usize, meter.budget())?;
        let terms = meter.collect(values.into_iter().map(u64::from))?;
        Ok(Sequence::from_parts(head, terms, vec![period.saltus()]))
    }

    /// The Grundy value of a heap of any size, by the period or directly, whichever comes first.
    ///
    /// # Errors
    /// The budget is spent, or the heap is past the [limits](BreakGame#cost).
    pub fn value(&self, heap: &BigUint, budget: &Budget) -> Result<Nimber> {
        if let Some(octal) = &self.0.octal {
            return octal.value(heap, budget).map(Nimber::from);
        }
        let table = self.table_for(heap, &mut heaps(budget))?;
        Ok(match table.period {
            Some(period) => {
                let least = period.without_saltus().reduce(heap);
                ((heap - least) / period.period() * period.saltus() + table.value(least)).into()
            }
            None => table.value(heap.to_u64().expect("the table covers it")).into(),
        })
    }

    /// All moves on `heap`, lazily. A move is the ascending list of the heaps that it leaves.
    pub fn moves(&self, heap: &BigUint) -> impl Iterator<Item = Vec<BigUint>> + use<'_> {
        moves::all(&self.0.code, heap.clone())
    }

    /// Whether `left` is one of the [moves](BreakGame::moves) on `heap`.
    pub fn allows_move(&self, heap: &BigUint, left: &[BigUint]) -> bool {
        moves::is_legal(&self.0.code, heap, left)
    }

    /// The first `most` of the [moves](BreakGame::moves) from `heap` to the value `target`. Those to
    /// 0 are the winning moves. It may try every move, unless there is a period with no saltus.
    ///
    /// # Errors
    /// As [`BreakGame::value`], or the period has a saltus and the heap is 10⁷ or more.
    pub fn moves_to(
        &self,
        heap: &BigUint,
        target: &Nimber,
        most: usize,
        budget: &Budget,
    ) -> Result<Vec<Vec<BigUint>>> {
        if let Some(octal) = &self.0.octal {
            let Ok(target) = target.size().try_into() else { return Ok(Vec::new()) };
            let moves = octal.moves_to(heap, target, most, budget)?.into_iter().map(|mv| {
                let rest = heap - mv.taken - &mv.split_off;
                [mv.split_off, rest].into_iter().filter(|size| !size.is_zero()).collect()
            });
            return Ok(moves.collect());
        }
        let meter = &mut heaps(budget);
        let table = &*self.table_for(heap, meter)?;
        // A large heap is replaced by one in the same phase. Its largest part gets the difference.
        const LARGE_HEAP: u64 = 1 << 62;
        let word = match table.period.filter(|period| period.saltus() == 0) {
            Some(period) => Period::new(LARGE_HEAP, period.period()).reduce(heap),
            None => heap.to_u64().filter(|&heap| heap < MAX_HEAPS as u64).ok_or_else(|| {
                Error::too_large(format_args!(
                    "with a saltus, moves to a value are found only on heaps below {MAX_HEAPS}"
                ))
            })?,
        };
        let Some(target) = target.to_u64() else { return Ok(Vec::new()) };
        let mut search = moves::Search { table, most, meter, found: Vec::new() };
        search.run(&self.0.code, word, target)?;
        let restore = |left: Vec<u64>| {
            let mut left: Vec<BigUint> = left.into_iter().map(BigUint::from).collect();
            if let Some(largest) = left.last_mut() {
                *largest += heap - word;
            }
            left
        };
        Ok(search.found.into_iter().map(restore).collect())
    }

    fn table_for(&self, heap: &BigUint, meter: &mut Meter) -> Result<Arc<Table>> {
        self.table(heap.to_usize().map_or(usize::MAX, |heap| heap.saturating_add(1)), meter)
    }

    /// A table that covers `count` heaps.
    fn table(&self, count: usize, meter: &mut Meter) -> Result<Arc<Table>> {
        let Shared { code, cache, .. } = &*self.0;
        let limit = if code.most_heaps() == 3 { MAX_HEAPS_WITH_TRIPLES } else { MAX_HEAPS };
        if count > limit && !code.is_plain() {
            return Err(Error::too_large(format_args!(
                "no theorem proves a period of {code}, so its heaps must be below {limit}"
            )));
        }
        let reach = count.min(limit);
        let table =
            cache.get(|table| table.covers(reach), |table| table.extend(code, reach, meter));
        let table = if count > limit { table.map_err(unproved) } else { table }?;
        if !table.covers(count) {
            let cause = format!("no period of {code} could be proved from its first {limit} heaps");
            return Err(Error::new(ErrorKind::NotSettled, cause));
        }
        Ok(table)
    }
}

/// The same game as a function, which lists every move.
impl From<&BreakGame> for HeapGame {
    fn from(game: &BreakGame) -> HeapGame {
        let game = game.clone();
        HeapGame::new(game.to_string(), move |heap, options| {
            for left in game.moves(&heap.into()) {
                options.push(Vec::from_iter(left.iter().filter_map(BigUint::to_usize)));
            }
        })
    }
}

impl PartialEq for BreakGame {
    fn eq(&self, other: &BreakGame) -> bool {
        self.0.code == other.0.code
    }
}

impl Eq for BreakGame {}

impl Hash for BreakGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.code.hash(state);
    }
}

/// Reads `0.3F`, `.3f`, `4!.0` or `0.0[C!1]`.
impl FromStr for BreakGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<BreakGame> {
        Cursor::read_all(text, BreakGame::read)
    }
}

impl fmt::Display for BreakGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.code.fmt(f)
    }
}

impl fmt::Debug for BreakGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

cgt_core::serde_as_text!(BreakGame, SaltusPeriod);
