//! Coin-turning games.
//!
//! Coins lie in places 1, 2, …. A move turns a permitted set, whose last coin must go from heads to
//! tails. The value of a row is the nim sum of the values of its heads taken alone.

mod code;
mod moves;
mod values;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::text::Cursor;
use cgt_core::{Budget, Error, Meter, Result};
use code::Code;
use num_bigint::BigUint;
use values::Table;

use crate::heap::{HeapGame, HeapOptions};
use crate::nimber::Nimber;
use crate::sequence::{Cache, Terms};

/// The rules of a coin-turning game, from a code or a function.
///
/// A code says how many coins a move turns: `2`, `1-3` or `1+`. Letters may follow.
///
/// | letter | the coins turned |
/// | --- | --- |
/// | `C` | are consecutive |
/// | `C(5)` | lie within five consecutive places |
/// | `E` | are equally spaced |
/// | `S` | are symmetric about their own middle |
/// | `F` | include the first coin of the row |
///
/// So `1-2` is Turning Turtles, `1-3` Mock Turtles, `1-5` Moebius, `1-7` Mogul, `1+` Motley, `2`
/// Twins, `1+C` Ruler, `3E` Turnips, `4FS` Grunt and `1+S` Sym.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_impartial::Nimber;
/// use cgt_impartial::coins::TurningGame;
///
/// let mock_turtles: TurningGame = "1-3".parse()?;
/// assert_eq!(mock_turtles.values(5, &Budget::new())?, [1, 2, 4, 7, 8].map(Nimber::new));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Cost
/// A code lists no moves: its time and memory follow the size of the values, which must be below 2²⁸
/// unless every large enough set may be turned, as in Motley. A function costs what a [`HeapGame`]
/// does. Values are shared by clones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TurningGame(Rules);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Rules {
    Code(Coded),
    /// A lone head is a heap, and the other coins that a move turns are the heaps that it leaves.
    Function(HeapGame),
}

#[derive(Clone)]
struct Coded {
    code: Code,
    cache: Arc<Cache<Table>>,
}

impl TurningGame {
    /// The most coins in a row.
    pub const MAX_PLACES: usize = 1_000_000;

    /// The game in which `function` gives the moves whose last coin is at a place. For each it pushes
    /// the earlier places that are turned too, so `[]` turns that coin alone.
    ///
    /// The place 0 is ignored, and a coin that is listed twice is turned back. The function must give
    /// the same moves each time.
    ///
    /// ```
    /// # use cgt_impartial::coins::TurningGame;
    /// let twins = TurningGame::new("Twins", |last, moves| (1..last).for_each(|p| moves.push([p])));
    /// assert_eq!(twins.value(4, &cgt_core::Budget::new())?.to_string(), "*3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn new(
        name: impl Into<String>,
        function: impl Fn(usize, &mut HeapOptions) + Send + Sync + 'static,
    ) -> TurningGame {
        TurningGame::try_new(name, crate::heap::infallible(function))
    }

    /// As [`TurningGame::new`], for a function that can fail. Its error ends the query that called it.
    pub fn try_new(
        name: impl Into<String>,
        function: impl Fn(usize, &mut HeapOptions) -> Result<()> + Send + Sync + 'static,
    ) -> TurningGame {
        TurningGame(Rules::Function(HeapGame::with_noun(name.into(), "place", Box::new(function))))
    }

    /// Reads a code from the middle of a text, as [`str::parse`] reads a whole one.
    ///
    /// # Errors
    /// There is no code, its range is empty, or a number in it is 0 or over 1,000,000.
    pub fn read(cursor: &mut Cursor) -> Result<TurningGame> {
        if cursor.clone().eat("\"") {
            return Err(
                cursor.error("a game that was given as a function cannot be read from text")
            );
        }
        Code::read(cursor)
            .map(|code| TurningGame(Rules::Code(Coded { code, cache: Arc::default() })))
    }

    /// The Grundy values of a lone head in places 1 to `count`.
    ///
    /// # Errors
    /// The budget is spent, `count` is over 1,000,000 or a value is [too large](TurningGame#cost);
    /// or the function fails, or turns a coin that is not earlier.
    pub fn values(&self, count: usize, budget: &Budget) -> Result<Vec<Nimber>> {
        let meter = &mut Meter::new(budget, "places");
        let value = self.lookup(count, meter)?;
        // Motley's values have as many bits as their places.
        meter
            .reserve(count as u64 * if count == 0 { 0 } else { value(count).size().bits() / 16 })?;
        meter.collect((0..count).map(|at| value(at + 1)))
    }

    /// The Grundy value of a lone head in `place`, counted from 1.
    ///
    /// # Errors
    /// `place` is 0, or as [`TurningGame::values`].
    pub fn value(&self, place: usize, budget: &Budget) -> Result<Nimber> {
        self.value_of_heads(&[place], budget)
    }

    /// The Grundy value of the row whose heads are at `places`: the nim sum of their values.
    ///
    /// # Errors
    /// As [`TurningGame::value`].
    pub fn value_of_heads(&self, places: &[usize], budget: &Budget) -> Result<Nimber> {
        if places.contains(&0) {
            return Err(Error::invalid("the places of coins are counted from 1"));
        }
        let meter = &mut Meter::new(budget, "places");
        let value = self.lookup(places.iter().copied().max().unwrap_or(0), meter)?;
        places.iter().map(|&place| meter.spend(1).map(|()| value(place))).sum()
    }

    /// The moves whose last coin is at `last`, each as its places in ascending order. A code lists
    /// them lazily. A function is first checked on every place up to `last`.
    ///
    /// # Errors
    /// `last` is over 1,000,000. For a function, as [`TurningGame::values`].
    pub fn moves(
        &self,
        last: usize,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Vec<usize>> + use<>> {
        check_places(last)?;
        let game = match &self.0 {
            _ if last == 0 => return Ok(Box::new(std::iter::empty()) as moves::Moves),
            Rules::Code(coded) => return Ok(moves::ending_at(coded.code, last)),
            Rules::Function(game) => game,
        };
        let budget = &budget.clone().started();
        game.value(last, budget)?;
        let turned = |places: Vec<usize>| {
            let odd = places.chunk_by(PartialEq::eq).filter(|run| run.len() % 2 == 1);
            odd.map(|run| run[0]).chain([last]).collect()
        };
        let moves = game.options(last, budget)?.into_iter().map(turned);
        Ok(Box::new(std::collections::BTreeSet::from_iter(moves).into_iter()))
    }

    /// Whether a move may turn `places`, given in ascending order, if the last shows heads.
    ///
    /// # Errors
    /// As [`TurningGame::moves`].
    pub fn allows_move(&self, places: &[usize], budget: &Budget) -> Result<bool> {
        let Some(&last) = places.last() else { return Ok(false) };
        match &self.0 {
            Rules::Code(coded) => {
                Ok(places.is_sorted_by(|a, b| a < b) && coded.code.allows(places))
            }
            Rules::Function(_) => Ok(self.moves(last, budget)?.any(|turned| turned == places)),
        }
    }

    /// The value of a place from 1 to `count`.
    fn lookup(&self, count: usize, meter: &mut Meter) -> Result<Box<dyn Fn(usize) -> Nimber>> {
        check_places(count)?;
        Ok(match &self.0 {
            Rules::Function(game) => {
                let table = game.table(count + 1, meter)?;
                Box::new(move |place| table.values[place].into())
            }
            // The first `least - 1` places have no move and the value 0, so they can pad any subset of
            // the later ones to a move. Hence each later value is the next power of two.
            Rules::Code(Coded { code, .. }) if is_unrestricted(code, count) => {
                let (least, power) = (code.least, |exponent| BigUint::from(1u8) << exponent);
                Box::new(move |place| {
                    place.checked_sub(least).map(power).unwrap_or_default().into()
                })
            }
            Rules::Code(Coded { code, cache }) => {
                let table = cache.get(
                    |table| table.count() >= count,
                    |table| table.extend(code, count, meter),
                )?;
                Box::new(move |place| table.values[place - 1].into())
            }
        })
    }
}

/// Whether a move among `count` places may turn any set that is large enough.
fn is_unrestricted(code: &Code, count: usize) -> bool {
    let has_letter = code.largest_step().is_some() || code.is_symmetric || code.includes_first;
    !has_letter && code.width >= count && code.most > count.saturating_sub(code.least)
}

fn check_places(count: usize) -> Result<()> {
    let most = TurningGame::MAX_PLACES;
    if count > most {
        return Err(Error::too_large(format_args!("a row may have at most {most} coins")));
    }
    Ok(())
}

impl PartialEq for Coded {
    fn eq(&self, other: &Coded) -> bool {
        self.code == other.code
    }
}

impl Eq for Coded {}

impl Hash for Coded {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

/// Reads a code such as `1-3`, `1+C` or `4FS`.
impl FromStr for TurningGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<TurningGame> {
        Cursor::read_all(text, TurningGame::read)
    }
}

/// The code, or the function's name in quotes.
impl fmt::Display for TurningGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Rules::Code(coded) => coded.code.fmt(f),
            Rules::Function(game) => game.fmt(f),
        }
    }
}

impl fmt::Debug for TurningGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

cgt_core::serde_as_text!(TurningGame);
