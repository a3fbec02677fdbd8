//! The language: a query is parsed, evaluated and printed, under one budget.

mod argument;
mod call;
mod caret;
mod evaluate;
mod form;
mod large_nimbers;
mod loopy;
mod position;
mod print;
mod syntax;
mod unadded;
mod value;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use cgt_games::text::Cursor;
use cgt_games::{Budget, ErrorKind, Result, Solver, SolverBuilder};

pub use crate::functions::Function;
pub use call::Call;
use evaluate::Evaluator;
pub use position::Position;
use print::Positions;
use syntax::Query;
pub use value::Value;

/// What lasts from one query to the next: the names, and the solver's tables.
pub struct Session {
    names: HashMap<String, Value>,
    solver: RefCell<Solver>,
    /// Whether the solver has been asked anything since its tables were last cleared.
    has_tables: Cell<bool>,
    threads: usize,
    /// How a doubtful part of the last query was read.
    note: RefCell<Option<String>>,
}

impl Session {
    /// A session with this `solver`, on `threads` threads. 0 means all cores.
    pub fn new(threads: usize, solver: SolverBuilder) -> Session {
        let solver = solver.threads(threads).build().into();
        Session {
            names: HashMap::new(),
            solver,
            has_tables: Cell::new(false),
            threads,
            note: RefCell::default(),
        }
    }

    /// The text that answers a line, or `None` for a blank line or a comment.
    pub fn answer(&mut self, line: &str, budget: &Budget) -> Result<Option<String>> {
        let mut cursor = Cursor::new(line);
        if cursor.at_end() || cursor.eat("#") {
            return Ok(None);
        }
        let budget = budget.clone().started();
        let had_tables = self.has_tables.get();
        let mut answer = self.run(line, &budget);
        if lacks_memory(&answer) && had_tables {
            // The tables of earlier queries must not be what makes this one fail.
            self.forget();
            answer = self.run(line, &budget);
        }
        if lacks_memory(&answer) {
            self.forget();
        }
        answer.map(Some)
    }

    /// A remark on the last query, for standard error.
    pub fn take_note(&mut self) -> Option<String> {
        self.note.take()
    }

    fn run(&mut self, line: &str, budget: &Budget) -> Result<String> {
        let query = &Query::parse(&mut Cursor::new(line), &self.names, budget)?;
        let evaluator = Evaluator::new(self, query, budget);
        let value = evaluator.item(query.root)?;
        let Some(name) = &query.name else { return evaluator.print(&value, Positions::AsValues) };
        let text = evaluator.print(&value, Positions::AsTheyAre);
        // A value that is too long to print can still be worked with.
        if text.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::TooLarge) {
            self.names.insert(name.clone(), value);
            return text.map_err(|error| error.with_note(format_args!("`{name}` now names it")));
        }
        text
    }

    fn forget(&mut self) {
        self.solver.get_mut().forget();
        self.has_tables.set(false);
    }
}

fn lacks_memory<T>(result: &Result<T>) -> bool {
    let kind = result.as_ref().err().map(cgt_games::Error::kind);
    matches!(kind, Some(ErrorKind::OutOfMemory | ErrorKind::StoreFull))
}
